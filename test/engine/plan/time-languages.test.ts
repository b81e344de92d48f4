import { describe, expect, test } from 'vitest';
import { readWording } from '../../../electron/engine/plan/wording';

const WEDNESDAY = new Date('2026-03-18T10:00');
const wordingOf = (question) => readWording(question, { now: WEDNESDAY });

/** Every time that is read, so that a phrase that falls into two is seen. */
function read(question) {
  const times = wordingOf(question).tokens.flatMap(({ time }) => (time && !time.isBare ? time : []));
  return times.map(({ ranges: [range] }) => `${range.from} ${range.to}`);
}

const PHRASES = {
  de: [
    ['letzte Woche', '2026-03-09 2026-03-15'],
    ['Was habe ich letzte Woche im Garten gemacht?', '2026-03-09 2026-03-15'],
    ['vorgestern', '2026-03-16 2026-03-16'],
    ['Wer hat heute Morgen angerufen?', '2026-03-18 2026-03-18'],
    ['vor drei Tagen', '2026-03-15 2026-03-15'],
    ['diesen Monat', '2026-03-01 2026-03-31'],
    ['nächste Woche', '2026-03-23 2026-03-29'],
    ['Was war am Wochenende?', '2026-03-14 2026-03-15'],
    ['in den letzten 10 Tagen', '2026-03-08 2026-03-18'],
    ['in den nächsten zwei Wochen', '2026-03-18 2026-04-01'],
    ['im März 2024', '2024-03-01 2024-03-31'],
    ['Was war im November?', '2025-11-01 2025-11-30'],
    ['seit Januar', '2026-01-01 2026-03-18'],
    ['letzten Sommer', '2025-06-01 2025-08-31'],
    ['im Juni letzten Jahres', '2025-06-01 2025-06-30'],
    ['letztes Jahr im März', '2025-03-01 2025-03-31'],
    ['am 5. Januar', '2026-01-05 2026-01-05'],
    ['am Freitag', '2026-03-13 2026-03-13'],
    ['letzten Montag', '2026-03-16 2026-03-16'],
    ['nächsten Freitag', '2026-03-20 2026-03-20'],
    ['vom 3. bis 9. Februar', '2026-02-03 2026-02-09'],
    ['zwischen März und Mai 2024', '2024-03-01 2024-05-31'],
    ['die letzte Woche im Februar', '2026-02-22 2026-02-28'],
    ['im zweiten Halbjahr 2024', '2024-07-01 2024-12-31'],
    ['an diesem Tag letztes Jahr', '2025-03-18 2025-03-18'],
    ['Was war vor 2020?', '0000-01-01 2019-12-31'],
  ],
  es: [
    ['la semana pasada', '2026-03-09 2026-03-15'],
    ['anteayer', '2026-03-16 2026-03-16'],
    ['¿Qué soñé anoche?', '2026-03-17 2026-03-17'],
    ['¿Quién llamó esta mañana?', '2026-03-18 2026-03-18'],
    ['hace dos semanas', '2026-03-02 2026-03-08'],
    ['este mes', '2026-03-01 2026-03-31'],
    ['el fin de semana pasado', '2026-03-14 2026-03-15'],
    ['el fin de semana que viene', '2026-03-28 2026-03-29'],
    ['en los últimos 10 días', '2026-03-08 2026-03-18'],
    ['las próximas dos semanas', '2026-03-18 2026-04-01'],
    ['en marzo de 2024', '2024-03-01 2024-03-31'],
    ['en noviembre', '2025-11-01 2025-11-30'],
    ['desde enero', '2026-01-01 2026-03-18'],
    ['el verano pasado', '2025-06-01 2025-08-31'],
    ['en junio del año pasado', '2025-06-01 2025-06-30'],
    ['el 5 de enero', '2026-01-05 2026-01-05'],
    ['el viernes', '2026-03-13 2026-03-13'],
    ['el lunes pasado', '2026-03-16 2026-03-16'],
    ['el próximo viernes', '2026-03-20 2026-03-20'],
    ['del 3 al 9 de febrero', '2026-02-03 2026-02-09'],
    ['entre marzo y mayo de 2024', '2024-03-01 2024-05-31'],
    ['la última semana de febrero', '2026-02-22 2026-02-28'],
    ['un día como hoy hace un año', '2025-03-18 2025-03-18'],
    ['antes de 2020', '0000-01-01 2019-12-31'],
  ],
  fr: [
    ['la semaine dernière', '2026-03-09 2026-03-15'],
    ['avant-hier', '2026-03-16 2026-03-16'],
    ['Qu’ai-je fait aujourd’hui ?', '2026-03-18 2026-03-18'],
    ['Qui a appelé hier soir ?', '2026-03-17 2026-03-17'],
    ['le mois dernier', '2026-02-01 2026-02-28'],
    ['il y a trois jours', '2026-03-15 2026-03-15'],
    ['ce mois-ci', '2026-03-01 2026-03-31'],
    ['le week-end dernier', '2026-03-14 2026-03-15'],
    ['la semaine prochaine', '2026-03-23 2026-03-29'],
    ['ces 10 derniers jours', '2026-03-08 2026-03-18'],
    ['les deux prochaines semaines', '2026-03-18 2026-04-01'],
    ['en mars 2024', '2024-03-01 2024-03-31'],
    ['en novembre', '2025-11-01 2025-11-30'],
    ['depuis janvier', '2026-01-01 2026-03-18'],
    ["l'été dernier", '2025-06-01 2025-08-31'],
    ['Qui a été élu en 2019 ?', '2019-01-01 2019-12-31'],
    ["en juin de l'année dernière", '2025-06-01 2025-06-30'],
    ['le 1er février', '2026-02-01 2026-02-01'],
    ['lundi dernier', '2026-03-16 2026-03-16'],
    ['vendredi prochain', '2026-03-20 2026-03-20'],
    ['du 3 au 9 février', '2026-02-03 2026-02-09'],
    ['de mars à mai 2024', '2024-03-01 2024-05-31'],
    ['la première semaine de juin 2025', '2025-06-01 2025-06-07'],
    ['il y a un an jour pour jour', '2025-03-18 2025-03-18'],
    ["ce jour-là l'an dernier", '2025-03-18 2025-03-18'],
    ["c'était avant 2020", '0000-01-01 2019-12-31'],
  ],
};

describe.each(Object.entries(PHRASES))('in %s', (_, phrases) => {
  test.each(phrases)('%j is %s', (question, range) => {
    expect(read(question)).toEqual([range]);
  });
});

test.each([
  'Wo wohne ich jetzt?',
  'Welche Tabletten nehme ich am Morgen?',
  'Was hat mir August geliehen?',
  'Wie war der letzte Tag der Reise?',
  '¿Dónde vivo ahora?',
  '¿Qué pastillas tomo por la mañana?',
  '¿A cuánto está el mar?',
  '¿Dónde están los neumáticos de invierno?',
  'Où est-ce que je travaille maintenant ?',
  'Pourquoi le vol a été annulé ?',
  'Quels sont les sept péchés capitaux ?',
  "Où sont les pneus d'hiver ?",
  "Y a-t-il de l'eau sur Mars ?",
])('%j names no time', (question) => {
  expect(read(question)).toEqual([]);
});

test.each([
  ['offene Aufgaben', 'de'],
  ['meine Bücher', 'de'],
  ['Was ist überfällig?', 'de'],
  ['Wo ist der Pass?', 'de'],
  ['tareas pendientes', 'es'],
  ['¿Qué hice ayer?', 'es'],
  ['mis libros', 'es'],
  ['receta de la paella', 'es'],
  ['tâches en retard', 'fr'],
  ['mes livres', 'fr'],
  ["Qu'ai-je fait hier ?", 'fr'],
  ['recette de la quiche', 'fr'],
  ['dal recipe', 'en'],
  ['who lives in Los Angeles', 'en'],
  ['Las Vegas hotel', 'en'],
  ['car pain', 'en'],
  ['son dentist', 'en'],
  ['die cast models', 'en'],
  ['resume template', 'en'],
  ['due date', 'en'],
  ['pain au chocolat recipe', 'en'],
  ['chili con carne', 'en'],
])('%j is taken for %s', (question, language) => {
  expect(wordingOf(question).lexicon.language).toBe(language);
});
