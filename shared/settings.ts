import { z } from 'zod';
import { isOcrLanguage } from './ocr-languages';

export const embedderNames = [
  'all-MiniLM-L6-v2',
  'all-MiniLM-L6-v2-fp32',
  'e5-small-v2',
  'paraphrase-multilingual-MiniLM-L12-v2',
] as const;
export type EmbedderName = (typeof embedderNames)[number];

// They are read before every answer, and take room from the notes.
export const MAX_INSTRUCTION_CHARS = 1000;

export const settingsSchema = z.object({
  /** Empty means Ollama's usual address. */
  ollamaHost: z.string().trim().max(500),
  /** Empty means that Footnote chooses. */
  chatModel: z.string().trim().max(200),
  /** An OpenAI-compatible server to use in Ollama's place. Its key is no setting, since the page can read these. */
  chatUrl: z.string().trim().max(500),
  /** Empty means that Footnote chooses. */
  serverModel: z.string().trim().max(200),
  /** In tokens. 0 leaves it to the server to say. */
  serverContext: z.int().min(0).max(10_000_000),
  /** The user's word that the server passes no request on to another machine. */
  serverRunsHere: z.boolean(),
  /** For the chat model, in every folder. */
  instructions: z
    .string()
    .max(MAX_INSTRUCTION_CHARS, `are longer than the limit of ${MAX_INSTRUCTION_CHARS} characters`),
  /** Opens the small window from any program, in Electron's syntax. Empty means none. */
  quickShortcut: z.string().max(100),
  /** Whether the app goes on, with an icon in the tray, when its window is closed. */
  tray: z.boolean(),
  theme: z.enum(['system', 'light', 'dark']),
  /** How readily a question is refused as not in the notes. */
  strictness: z.enum(['lenient', 'normal', 'strict']),
  /** Whether the chat model is asked to restate a question of which the built-in planner is unsure. */
  modelHelpsPlan: z.boolean(),
  /** `auto` goes by the languages of each folder. */
  embedder: z.enum(['auto', ...embedderNames]),
  /** Whether to download and use the models that Footnote can do without. */
  optionalModels: z.boolean(),
  /** Whether scans and pictures are read. */
  ocr: z.boolean(),
  /** Those that OCR reads besides English, such as "deu+fra". */
  ocrLanguages: z
    .string()
    .refine(
      (codes) => codes === '' || codes.split('+').every(isOcrLanguage),
      'names a language that OCR does not have',
    ),
  /** Paths to leave out of every folder, in gitignore syntax. */
  ignore: z.string().max(100_000),
  /** Whether links that leave a folder are followed. */
  followLinks: z.boolean(),
  /** Whether files that are only in the cloud are downloaded to be read. */
  fetchCloudFiles: z.boolean(),
  /** The most characters in a passage. */
  passageSize: z.int().min(100).max(2000),
  /** How much of a passage the next one may repeat, in percent, where a paragraph is cut. */
  passageOverlap: z.int().min(0).max(50),
  /** The most tokens of notes and conversation in one prompt. */
  promptBudget: z.int().min(300).max(30_000),
});
export type Settings = z.infer<typeof settingsSchema>;

export const defaultSettings: Settings = {
  ollamaHost: '',
  chatModel: '',
  chatUrl: '',
  serverModel: '',
  serverContext: 0,
  serverRunsHere: false,
  instructions: '',
  quickShortcut: '',
  tray: false,
  theme: 'system',
  strictness: 'normal',
  modelHelpsPlan: false,
  embedder: 'auto',
  optionalModels: true,
  ocr: true,
  ocrLanguages: '',
  ignore: '',
  followLinks: false,
  fetchCloudFiles: false,
  passageSize: 500,
  passageOverlap: 20,
  // Small models answer worse past about 3,000 tokens, and a CPU reads each one before the first word.
  promptBudget: 2000,
};

/** What bears on the settings, and is not chosen in them. */
export interface SettingFacts {
  /** The values of OLLAMA_HOST, OLLAMA_MODEL and FOOTNOTE_CHAT_URL, which come before these settings. */
  overrides: Partial<Pick<Settings, 'ollamaHost' | 'chatModel' | 'chatUrl'>>;
  /** The size of each search model that is still to be downloaded. */
  downloadBytes: Partial<Record<EmbedderName, number>>;
}
