import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { codeOf, toFootnoteError } from '../../../shared/errors';
import { askCommand, indexCommand, readCommand, relatedCommand, searchCommand } from './commands';
import { doctorCommand } from './doctor-command';
import { evalCommand } from './eval-command';
import { restoreCommand } from './restore-command';
import { serveCommand } from './serve-command';
import { printable, warn } from './terminal';

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function isoTime(text: string): number {
  // A bare date means that day here, which Date.parse would take for UTC.
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T12:00` : text) : NaN;
  if (Number.isNaN(time)) throw new InvalidArgumentError('It must be an ISO time, such as 2026-03-18T09:00.');
  return time;
}

function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

const program = new Command('footnote')
  .description('Ask your notes, and read the sentence behind every answer.')
  .version(version)
  // Its errors repeat what was typed.
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .exitOverride();

const onFolder = (name: string, description: string): Command =>
  program.command(name).description(description).argument('<folder>', 'the notes folder');
const json = new Option('--json', 'print the result as JSON');
const now = new Option('--now <iso-time>', 'the clock for words like "yesterday"').argParser(isoTime);
const repeated = (path: string, others?: string[]): string[] => [...(others ?? []), path];
const within = new Option('--within <path>', 'keep to this note or folder; may be repeated').argParser(repeated);
const also = new Option('--also <folder>', 'use this notes folder too; may be repeated').argParser(repeated);
const FROM_INPUT = 'or - to read JSON Lines from standard input';

onFolder('index', 'bring the index up to date').addOption(json).action(indexCommand);
onFolder('search', 'find passages')
  .argument('<query>', `what to look for, ${FROM_INPUT}`)
  .addOption(json)
  .option('--limit <n>', 'the most hits', wholeNumber(1, 1_000_000), 10)
  .addOption(now)
  .addOption(within)
  .addOption(also)
  .action(searchCommand);
onFolder('ask', 'answer a question, with citations')
  .argument('<question>', `the question, ${FROM_INPUT}`, notBlank)
  .addOption(json)
  .option('--model <name>', 'the chat model that writes the answer')
  .addOption(new Option('--quotes', "answer with the notes' own sentences").conflicts('model'))
  .addOption(now)
  .addOption(within)
  .addOption(also)
  .option('--anyway', 'answer even if nothing seems relevant')
  .option('--explain', 'show how the answer was found')
  .action(askCommand);
onFolder('read', 'print the text that offsets point into')
  .argument('<path>', 'the note, relative to the folder')
  .action(readCommand);
onFolder('related', 'find the notes most like one')
  .argument('<path>', 'the note, relative to the folder')
  .addOption(json)
  .action(relatedCommand);
onFolder('eval', 'score Footnote against labelled questions')
  .argument('<questions>', 'a JSON Lines file of questions or claims')
  .addOption(json)
  .addOption(now)
  .action(evalCommand);
program
  .command('serve')
  .description('serve the app to a browser, and the HTTP API, on this machine')
  .argument('[folder]', 'the notes folder')
  .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 0)
  .action(serveCommand);

onFolder('mcp', 'offer search, reading and asking to an MCP client').action(async (path: string) =>
  (await import('../mcp')).serveMcp(path),
);

program
  .command('doctor')
  .description('check the models, the chat server, the index, watch limits and the chats')
  .argument('[folder]', 'the notes folder; without one, those of the app')
  .addOption(json)
  .action(doctorCommand);
program.command('restore').description('restore damaged chats from their automatic copies').action(restoreCommand);

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    warn(toFootnoteError(error).message);
    process.exitCode = 1;
  }
});
