import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeFilter } from '../../../shared/describe-filter';
import { planSchema } from '../../../shared/plan';
import { openNotes } from '../../support/engine';

const now = Date.parse('2026-03-18T12:00');
const book = (lines) => `---\ntype: book\n${lines.join('\n')}\n---\nWorth a few words.`;
const NOTES = {
  'Books/Emma.md': book(['status: read', 'rating: 5', 'finished: 2025-11-04', 'tags: [novel]']),
  'Books/Walden.md': book(['status: read', 'rating: 3', 'finished: 2026-02-10', 'tags: [essays]']),
  'Books/Ulysses.md': book(['status: to-read', 'tags: [novel]']),
  'People/Marta.md': 'Marta is a cellist. Her birthday is on 4 June.\nShe lives in Trieste.',
  'People/Oskar.md': 'Oskar keeps bees. His birthday is on 19 October.\nHe lives in Tartu.',
  'Home/Garden.md':
    'The gate code is 7305.\n\n- [ ] Prune the quince 📅 2026-03-10\n- [ ] Order seeds 📅 2026-03-25\n- [x] Mend the fence ✅ 2026-02-03',
  'Home/Where things are.md': 'The passports are in the green box.\n\nThe garbage goes out on Tuesdays.',
  'Home/Locks.md': 'The shed padlock opens with 4412.\n\nThe bicycle padlock opens with 9087.',
  'Recipes/Dal.md': 'To make dal, simmer red lentils with turmeric for twenty minutes.',
  '2024/Plans.md': 'Learn to sail.',
  'Diary/2021-05-02.md': '- [ ] Return the ladder',
  'Diary/2024-07-09.md': 'Swam in the quarry.',
  'Diary/2025-03-18.md': 'Saw the first swallow.',
  'Diary/2025-11-12.md': 'Ran 8 km by the canal.',
  'Diary/2026-02-12.md': 'Ran 11 km in the hills.',
  'Diary/2026-03-10.md': 'The train was late due to fog.',
};

/** Asks each question in turn, with the history as the command line would be given it. Gives the last answer. */
async function conversationOn(files = NOTES) {
  const { ask } = await openNotes(files);
  return async (...questions) => {
    const history = [];
    let answer;
    for (const question of questions) {
      answer = await ask(question, { now, history, quotes: true });
      history.push({ role: 'user', text: question }, { role: 'assistant', text: answer.text });
    }
    return answer;
  };
}

const read = ({ plan }) => `${plan.intent}: ${describeFilter(plan.filter)}`;
const items = ({ sentences }) => sentences.map(({ text }) => text.replace(/^\[.\] | [📅✅].*/gu, ''));

/** Checks every case, so that one failure shows them all. */
async function expectEach(cases, outcome) {
  const got = {};
  for (const question of Object.keys(cases)) got[question] = await outcome(question.split(' >> '));
  expect(got).toEqual(cases);
}

describe('a question', () => {
  test('for tasks on a subject that none has gets an empty list', async () => {
    const answer = await (await conversationOn())('open tasks about the piano');
    expect(answer).toMatchObject({ kind: 'list', total: 0, status: 'not_found' });
  });

  test('tells of a mended word that the examples also use', async () => {
    const answer = await (await conversationOn({ 'Boiler.md': 'The boiler was serviced in May.' }))('bolier service');
    expect(answer.notices).toContain('No note has “bolier”. It was read as “boiler”.');
  });

  test('that only looks like a list, a due date or a comparison is a look-up', async () => {
    const asks = await conversationOn();
    const cases = [
      'Why was the train late, was it due to fog?',
      'the contrast ratio and brightness',
      'who wrote the book about the pond',
      'asdf qwer ???',
      '',
    ];
    await expectEach(Object.fromEntries(cases.map((it) => [it, 'look-up: '])), async (it) => read(await asks(...it)));
  });

  test('for a period or a note gets just that', async () => {
    const asks = await conversationOn();
    await expectEach(
      {
        'letzte Woche': 'summarise: from 9 – 15 March 2026',
        'what did I do in 2024': 'summarise: from 1 January – 31 December 2024',
        'notes in the 2024 folder': 'list: in 2024',
        'on this day last year': 'summarise: from 18 March 2025',
        'What did I note about Where things are?': 'summarise: in Where things are',
        'Could you boil Garden down for me?': 'summarise: in Garden',
        'How was November?': 'summarise: from 1 – 30 November 2025',
        'How was the harvest in 2024?': 'look-up: ',
      },
      async (it) => read(await asks(...it)).replace(/\s/g, ' '),
    );
  });

  test('for a list is matched to the folder’s own names, in four languages and with slips', async () => {
    const asks = await conversationOn();
    await expectEach(
      {
        'novels i havent read': ['Ulysses'],
        'books i gave more than 3 stars': ['Emma'],
        'what books did i finish last year': ['Emma'],
        'all my books except the novels': ['Walden'],
        'unread books': ['Ulysses'],
        'opne taks in the home folder': ['Prune the quince', 'Order seeds'],
        'tasks that are not overdue': ['Return the ladder', 'Order seeds'],
        'Welche Aufgaben sind überfällig?': ['Prune the quince'],
        '¿Qué libros he leído?': ['Emma', 'Walden'],
        'quelles tâches pour la semaine prochaine': ['Order seeds'],
      },
      async (it) => items(await asks(...it)),
    );
  });

  test('says whether it wants the newest entry', async () => {
    const asks = await conversationOn();
    await expectEach(
      {
        'What do I weigh now?': 'asked',
        'When did we last bleed the radiators?': 'asked',
        'What rent do I pay?': 'implied',
        'What is my interest rate?': 'implied',
        'What rent did I pay?': undefined,
        'What is my longest run?': undefined,
        'How do I bleed a radiator?': undefined,
        'What is the current in the wire?': 'implied',
      },
      async (it) => (await asks(...it)).plan.newest,
    );
  });

  test('is never an error, and its plan is plain data that gives the same answer again', async () => {
    const { ask } = await openNotes(NOTES, { settings: { optionalModels: false } });
    const word = fc.constantFrom(
      ...'which books tasks not or and than in the 2024 5 last week before links to mention "" #novel Marta no, only compare summarise tag:novel due ’ 31 February letzte le'.split(
        ' ',
      ),
    );
    const text = fc.array(word, { maxLength: 7 }).map((words) => words.join(' '));
    const property = fc.asyncProperty(text, fc.array(text, { maxLength: 2 }), async (question, earlier) => {
      const history = earlier.map((said) => ({ role: 'user', text: said }));
      const answer = await ask(question, { now, history, quotes: true });
      const plan = planSchema.parse(JSON.parse(JSON.stringify(answer.plan)));
      expect((await ask(question, { now, plan, quotes: true })).text).toBe(answer.text);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});

describe('a misspelt word', () => {
  test('is read as the nearest word of the notes, and the answer says so', async () => {
    const answer = await (await conversationOn())('where are the pasports');
    expect(answer.text).toContain('green box');
    expect(answer.notices).toContain('No note has “pasports”. It was read as “passports”.');
  });

  test('is left alone if it is a word, and a name never becomes another', async () => {
    const asks = await conversationOn();
    expect((await asks('what is in the garage')).plan).toMatchObject({ subject: 'what is in the garage' });
    const other = await asks('When is the birthday of Marla?');
    expect(other.plan.subject).toContain('Marla');
    expect(other.notices).toContain('No note has “Marla”. The nearest name is “Marta”, which was not tried.');
  });
});

describe('a follow-up', () => {
  test('narrows a list, or changes one of its conditions', async () => {
    const asks = await conversationOn();
    await expectEach(
      {
        'my open tasks >> only the ones from 2021': ['Return the ladder'],
        'my open tasks >> just the overdue ones': ['Prune the quince'],
        'open garden tasks >> and the done ones?': ['Mend the fence'],
        'list my books >> only the novels >> which of those have i read': ['Emma'],
        'books i finished in february >> same for november': ['Emma'],
      },
      async (it) => items(await asks(...it)),
    );
  });

  test('goes on, takes another subject or period, or is put right', async () => {
    const asks = await conversationOn();
    await expectEach(
      {
        'who keeps bees >> where does he live': expect.stringContaining('Tartu'),
        "when is Marta's birthday >> and oskars": expect.stringContaining('19 October'),
        'how far did i run in february >> and in november': expect.stringContaining('8 km'),
        'what opens the shed padlock >> no, the other one': expect.stringContaining('9087'),
        'summarise february >> and november?': expect.stringContaining('8 km'),
      },
      async (it) => (await asks(...it)).text,
    );
  });

  test('is none just because it holds "that" or "it"', async () => {
    const asks = await conversationOn();
    for (const question of ['How do I make that dal?', 'who is it that keeps bees']) {
      const answer = await asks('What is the gate code?', question);
      expect([answer.status, answer.plan.subject]).toEqual(['answered', question]);
      expect(answer.text).not.toContain('7305');
    }
  });
});
