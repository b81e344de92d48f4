import fs from 'node:fs';
import { emptyAnswer } from '../../shared/answer';

export function addChat({ turns }, chatId, text, folder = '/notes') {
  const answer = { ...emptyAnswer(), status: 'not_found', ending: 'complete', text };
  turns.begin(folder, chatId, 'turn', { question: `About ${chatId}?`, within: [] }, answer);
}

function zero(file, start, end) {
  const bytes = fs.readFileSync(file);
  bytes.subarray(start, end).fill(0);
  fs.writeFileSync(file, bytes);
}

/** What disks and sync tools do to a file. */
export const damage = {
  'cut short': (file) => fs.truncateSync(file, fs.statSync(file).size - 2000),
  halved: (file) => fs.truncateSync(file, fs.statSync(file).size / 2),
  emptied: (file) => fs.truncateSync(file, 0),
  'zeroed at its end': (file) => zero(file, -8192),
  'zeroed at its start': (file) => zero(file, 0, 4096),
};
