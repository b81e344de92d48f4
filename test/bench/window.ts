import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { printRow } from '../eval/workbench';
import { emptied, envFor, kept, root, shown, withFootnote } from './measure';

const SENTENCE = 'The gate code is **7305**, as the note on the allotment says [1]. ';

/** Speaks just enough of Ollama's API to stream at a chosen pace. */
async function streamer(pace) {
  const server = http.createServer(async (request, response) => {
    if (request.url !== '/api/chat') return response.end('{"models":[{"name":"streamer"}]}');
    for (const content of SENTENCE.repeat(pace.sentences).split(/(?<= )/)) {
      response.write(`${JSON.stringify({ message: { content } })}\n`);
      if (pace.ms > 0) await sleep(pace.ms);
    }
    response.end('{"done":true}\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function longTasks(page, label, work) {
  await page.evaluate(() => {
    window.tasks = [];
    window.observer ??= new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    );
    window.observer.observe({ type: 'longtask' });
  });
  await work();
  await sleep(500);
  const tasks = await page.evaluate(() => window.tasks);
  printRow([
    `Tasks over 50 ms: ${label}`,
    tasks.length > 0 ? `${tasks.length}, the longest ${shown(Math.max(...tasks))}` : 'none',
    '',
    '',
  ]);
}

export async function windowTasks() {
  const notes = emptied(path.join(emptied(kept('window')), 'notes'));
  const pace = { sentences: 3, ms: 0 };
  const server = await streamer(pace);
  const env = envFor(kept('window/data'), { OLLAMA_HOST: `127.0.0.1:${server.address().port}` });
  const rows = 'Nothing *much* happened on this day, and so the log says little.\n\n'.repeat(40_000);
  fs.writeFileSync(path.join(notes, 'gate.md'), 'The gate code is 7305, as the note on the allotment says.');
  await withFootnote(notes, env, async ({ call }) => {
    await call('index');
    for (let i = 0; i < 250; i++)
      await call('send', { chatId: 'long', turnId: String(i), question: 'What is the gate code?' });
  });
  for (let i = 0; i < 50_000; i++) {
    fs.mkdirSync(path.join(notes, String(i % 100)), { recursive: true });
    fs.writeFileSync(path.join(notes, String(i % 100), `${i}.md`), `Row ${i} of the orchard was pruned.`);
  }
  fs.writeFileSync(path.join(notes, 'log.md'), `${rows}The zeppelin landed at noon.\n\n${rows}`);
  Object.assign(pace, { sentences: 25, ms: 25 });

  const app = await _electron.launch({ args: [root, '--no-sandbox'], env });
  const page = await app.firstWindow();
  page.setDefaultTimeout(300_000);
  // Plain selectors: a search by role runs in the page, and would be a long task itself.
  const box = page.locator('.composer textarea');
  await page.locator('.index-status progress[value]').first().waitFor();
  await longTasks(page, 'indexing 50,000 files', () => sleep(15_000));
  await longTasks(page, 'opening a chat of 500 messages', () => page.locator('.chat-list .row').click());
  await longTasks(page, 'streaming into it while indexing', async () => {
    await box.fill('What is the gate code?');
    await box.press('Enter');
    await page.locator('.turn[aria-busy=true]').waitFor();
    await page.locator('.turn[aria-busy=true]').waitFor({ state: 'detached' });
  });
  await page.keyboard.press('ControlOrMeta+k');
  await page.locator('.search > input').fill('zeppelin landed');
  await page.locator('.options mark').first().waitFor();
  await longTasks(page, 'opening a 5 MB note', () =>
    page.keyboard.press('Enter').then(() => page.locator('.source mark').first().waitFor()),
  );
  await app.close();
  server.close();
}
