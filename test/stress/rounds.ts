// One round of each kind of work, with a fault at a random moment. Each tells whether the fault met the work.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { openUserData, userFileIn } from '../../electron/engine/store/user-data';
import { connect } from '../../shared/rpc';
import { socketPort } from '../../shared/socket-port';
import { indexFileOf } from '../support/index-file';
import { pictureOf } from '../support/pictures';
import { checkIntegrity, envFor, finish, read, start } from './ordeal';

export const NOTES = 150;
const PICTURES = 4;
const RELEASED = ['user-1-index-1', 'user-2-index-2'];
// Enough for a migration to take a while.
const OLD_TURNS = 1000;
const ANSWERS_MS = 1500;
const stored = path.join(import.meta.dirname, '../fixtures/stored');

export function editNote({ folder, pick }, note) {
  fs.writeFileSync(path.join(folder, `${note}.md`), `# Note ${note}\n\nThe reading was ${pick(10_000)}. #log\n`);
}

/** Gives a function that strikes a run at a random moment. It follows how long a run takes, so that faults fall all through one. */
function striker({ fault, pick }) {
  let wholeMs = 1000;
  return async ({ child, ended }) => {
    const began = performance.now();
    await Promise.race([ended, sleep(pick(wholeMs))]);
    fault.strike(child);
    const wasStruck = fault.struck(await ended);
    fault.mend();
    wholeMs = wasStruck ? wholeMs * 1.03 : performance.now() - began;
    return wasStruck;
  };
}

function indexing(world) {
  const strike = striker(world);
  return () => {
    for (let i = 0; i < 8; i++) editNote(world, world.pick(NOTES));
    fs.rmSync(path.join(world.folder, `${world.pick(NOTES)}.md`), { force: true });
    return strike(start(['index', world.folder], world.env));
  };
}

function ocr(world) {
  const { folder, pick, env } = world;
  const strike = striker(world);
  return () => {
    const picture = pictureOf(['The gas meter in the cellar', `showed ${pick(10_000)} on that morning.`]);
    fs.writeFileSync(path.join(folder, `scan ${pick(PICTURES)}.png`), picture.png);
    return strike(start(['index', folder], env));
  };
}

function migration(world) {
  const data = path.join(world.place, 'upgraded');
  const [env, folder] = [envFor(data), fs.realpathSync(path.join(stored, 'notes'))];
  const strike = striker(world);
  return async () => {
    const release = path.join(stored, RELEASED[world.pick(RELEASED.length)]);
    fs.rmSync(data, { recursive: true, force: true });
    fs.cpSync(path.join(release, 'index.sqlite'), indexFileOf({ env, folder }));
    fs.cpSync(path.join(release, 'user.sqlite'), userFileIn(data));
    const answers = read(userFileIn(data), (db) => {
      db.exec(`WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${OLD_TURNS})
               INSERT INTO turns (chat_id, id, asked_at, question, answer)
               SELECT chat_id, 'more ' || i, asked_at, question, answer FROM n, (SELECT * FROM turns LIMIT 1)`);
      return db.prepare('SELECT answer FROM turns ORDER BY position').pluck().all().map(JSON.parse);
    });
    const vectors = () =>
      read(indexFileOf({ env, folder }), (db) => db.prepare('SELECT id, vector FROM vectors').all());
    const before = vectors();

    const run = start(['index', folder], env);
    // The copy's folder is the first sign of the upgrade.
    while (!fs.existsSync(path.join(data, 'backups')) && run.child.exitCode === null) await sleep(2);
    const wasStruck = await strike(run);
    checkIntegrity(data);
    await finish(['index', folder], env);
    const userData = openUserData(data);
    assert.deepEqual(
      userData.turns.versions('chat').map(({ answer }) => answer),
      answers,
    );
    userData.close();
    assert.deepEqual(vectors(), before);
    return wasStruck;
  };
}

function answering(world) {
  const { folder, pick, env, fault } = world;
  /** The text of each turn that was reported as saved, and nothing for one that was only shown to have begun. */
  const promised = new Map();
  let round = 0;
  return async () => {
    const { child, ended } = start(['serve', folder], env);
    const url = new URL(/http:\S+/.exec((await once(child.stdout, 'data'))[0])[0]);
    const socket = new WebSocket(`ws://${url.host}/engine${url.search}`).on('error', () => undefined);
    await once(socket, 'open');
    const call = connect(socketPort(socket));
    const chatId = `chat ${round++}`;
    const begun = Promise.withResolvers();
    function onProgress(turns) {
      for (const { id } of turns) if (!promised.has(id)) promised.set(id, undefined);
      if (turns.some(({ answer }) => answer.text !== '')) begun.resolve();
    }
    call('watchChat', { chatId }, { onProgress }).catch(() => undefined);

    async function askUntilFault() {
      for (let turn = 0; turn < 50; turn++) {
        const turnId = `${chatId} ${turn}`;
        editNote(world, pick(NOTES));
        const answer = await call('send', { folder, chatId, turnId, question: 'What was the reading?', anyway: true });
        if (answer.notices.some((notice) => notice.includes('not be saved')) || answer.ending !== 'complete')
          return true;
        promised.set(turnId, answer.text);
      }
      return false;
    }
    const asking = askUntilFault().catch(({ code, message }) => {
      assert.ok(['disconnected', 'disk-full'].includes(code), message);
      return true;
    });
    await Promise.race([begun.promise, asking]);
    await sleep(pick(ANSWERS_MS));
    fault.strike(child);
    const wasStruck = await asking;
    // A full disk must not have ended the server.
    if (!child.killed) await call('listChats', { folder });
    child.kill();
    fault.struck(await ended);
    fault.mend();

    const sql = "SELECT t.id, answer ->> 'text' FROM turns t JOIN versions v ON v.id = shown_version";
    const saved = new Map(read(userFileIn(env.FOOTNOTE_DATA), (db) => db.prepare(sql).raw().all()));
    for (const [id, text] of promised)
      assert.ok(saved.has(id) && [undefined, saved.get(id)].includes(text), `${id} is lost.`);
    world.turns = promised.size;
    return wasStruck;
  };
}

export const ROUNDS = { indexing, ocr, migration, answering };
