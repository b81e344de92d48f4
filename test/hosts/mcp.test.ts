import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli';
import { testEnv } from '../support/engine';
import { out, tempFolder, write } from '../support/places';

test("the SDK's client searches, reads and asks, and sees edits", async () => {
  const folder = tempFolder({
    'gate.md': 'The gate code is 7305.',
    'Walks.csv': 'Date,km\n2024-01-15,4\n2024-01-20,6.5',
  });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [path.join(out, 'cli.cjs'), 'mcp', folder],
      env: await testEnv(),
    }),
  );
  onTestFinished(() => client.close());
  const use = (name, args) => client.callTool({ name, arguments: args });

  const { tools } = await client.listTools();
  expect(
    tools.map(({ name, annotations, inputSchema }) => [name, annotations.readOnlyHint, inputSchema.required]),
  ).toEqual([
    ['search', true, ['query']],
    ['read', true, ['path']],
    ['ask', true, ['question']],
  ]);
  const [hit] = (await use('search', { query: 'gate' })).structuredContent.hits;
  expect((await use('read', { path: hit.path, start: 17, end: hit.end })).content).toEqual([
    { type: 'text', text: '{"text":"7305."}' },
  ]);
  write(folder, { 'gate.md': 'The gate code is 8812.' });
  expect((await use('ask', { question: 'What is the gate code?' })).structuredContent).toMatchObject({
    text: 'gate:\nThe gate code is 8812. [1]',
  });
  expect((await use('ask', { question: 'total km of my walks' })).structuredContent).toMatchObject({
    value: 10.5,
    unit: 'km',
  });
  expect(await use('read', { path: '../x.md' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('not a note') }],
  });
  expect(await use('search', { query: 5 })).toMatchObject({ isError: true });
});

test('it ends with its input, and refuses a folder that is not there', async () => {
  const env = await testEnv();
  expect(await runCli(['mcp', tempFolder()], env)).toMatchObject({ status: 0, stdout: '' });
  expect(await runCli(['mcp', path.join(tempFolder(), 'no')], env)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no such folder'),
  });
});

test('a note too long for one message comes in parts', async () => {
  // JSON spells each of these characters with six, and the message holds the text twice.
  const text = `${'\x1b'.repeat(90)} and a word that is long enough. ${'🎉'.repeat(3)}\n`.repeat(9000);
  const env = await testEnv({ FOOTNOTE_MODELS: tempFolder() });
  const args = [path.join(out, 'cli.cjs'), 'mcp', tempFolder({ 'log.txt': text })];
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  onTestFinished(() => client.close());
  const read = async (start) =>
    (await client.callTool({ name: 'read', arguments: { path: 'log.txt', start } })).structuredContent;
  const first = await read(0);
  const rest = await read(first.next);
  expect([first.text + rest.text === text, rest.next]).toEqual([true, undefined]);
});
