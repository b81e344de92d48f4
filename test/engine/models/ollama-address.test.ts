import { expect, test } from 'vitest';
import { ollamaUrl } from '../../../electron/engine/models/ollama/address';

test.each([
  ['', 'http://127.0.0.1:11434'],
  [':8000', 'http://127.0.0.1:8000'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['[::]:9', 'http://[::1]:9'],
  ['localhost', 'http://localhost:11434'],
  ['localhost:80', 'http://localhost:80'],
  ['http://localhost', 'http://localhost:80'],
  ['https://example.com/ollama/', 'https://example.com:443/ollama'],
])('%j is %s', (given, url) => {
  expect(ollamaUrl(given)).toBe(url);
});

test.each(['file:///etc', 'not an address'])('%j is refused by name', (given) => {
  expect(() => ollamaUrl(given)).toThrow(given);
});
