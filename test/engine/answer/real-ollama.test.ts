import { afterAll, beforeAll, expect, test } from 'vitest';
import { PromptTooLong, streamChat } from '../../../electron/engine/models/chat/chat-model';
import { checkServer } from '../../../electron/engine/models/ollama/check-server';
import { openNotes } from '../../support/engine';
import { sampleNotes } from '../../support/places';
import { CHAT_MODEL, findOllama, startOllama } from '../../support/real-ollama';
import { suiteUnless } from '../../support/suite';

const found = await findOllama();

suiteUnless(found.reason, 'a real Ollama', () => {
  let ollama;
  beforeAll(async () => {
    ollama = await startOllama(found);
  });
  afterAll(() => ollama?.stop());

  test('streams an answer from the notes', async () => {
    const { ask } = await openNotes(sampleNotes, { env: { OLLAMA_HOST: ollama.host } });
    const texts = new Set();
    const answer = await ask('What is the gate padlock code?', {}, { onProgress: ({ text }) => texts.add(text) });
    expect(answer).toMatchObject({ mode: 'model', model: CHAT_MODEL, text: expect.stringContaining('7305') });
    expect(texts.size).toBeGreaterThan(2);
  });

  test('rejects a prompt that does not fit, rather than cutting it', async () => {
    const { signal } = new AbortController();
    const { model } = await checkServer({ address: ollama.host, wanted: '', places: [] }, signal);
    expect(model.contextLength).toBe(8192);
    const messages = [{ role: 'user', content: 'many words '.repeat(3000) }];
    await expect(streamChat(model, messages, { window: 4096, answerTokens: 5 }, signal).next()).rejects.toBeInstanceOf(
      PromptTooLong,
    );
  });
});
