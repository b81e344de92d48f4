import type { Message } from '../../../shared/contract/questions';
import type { Settings } from '../../../shared/settings';
import type { ChatServer } from '../models/chat/chat-model';

/** How the user wants a question answered. Its words are only ever passed on to a chat model. */
export interface Request {
  question: string;
  history: Message[];
  /** As YYYY-MM-DD. */
  today: string;
  instructions?: string;
  /** How an earlier answer to the question should be changed, such as "in French". */
  wish?: string;
  /** Answer even if nothing seems relevant. */
  anyway: boolean;
  strictness: Settings['strictness'];
  /** What a written answer must be about, where that is one person or thing. */
  subject?: string;
  /** Missing where the answer is to be quotes. */
  findServer?: (signal: AbortSignal) => Promise<ChatServer>;
  /** Milliseconds since it was asked. */
  elapsed: () => number;
}
