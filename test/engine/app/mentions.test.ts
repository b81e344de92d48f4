import { expect, test } from 'vitest';
import { readMentions } from '../../../electron/engine/app/chats/mentions';

const NOTES = ['Journal/2026-03-02.md', 'Home/Paint.md', 'Home/Paint colours.md', 'Work/Café/Plan.md', 'Home/Plan.md'];

test.each([
  ['@Journal who has the key?', 'who has the key?', ['Journal/']],
  ['@journal/, who has the key?', 'who has the key?', ['Journal/']],
  ['Who has the key @Journal?', 'Who has the key?', ['Journal/']],
  ['What does @Paint say of the hall?', 'What does Paint say of the hall?', ['Home/Paint.md']],
  ['@Paint colours which is the hall?', 'which is the hall?', ['Home/Paint colours.md']],
  ['@cafe @Home/Paint.md open tasks', 'open tasks', ['Work/Café/', 'Home/Paint.md']],
  ['@Plan when?', 'when?', ['Work/Café/Plan.md', 'Home/Plan.md']],
  ['@Journal', '', ['Journal/']],
  ['Did @Journalist or me@Journal write?', 'Did @Journalist or me@Journal write?', []],
  ['@Home/Nothing here', '@Home/Nothing here', []],
])('%j asks %j within %j', (typed, question, within) => {
  expect(readMentions({ question: typed, within: [] }, NOTES)).toEqual({ question, within });
});
