import type { Answer } from './answer';

export interface Turn {
  id: string;
  question: string;
  /** The notes and folders that it was kept to. */
  within: string[];
  answer: Answer;
}

export interface ChatSummary {
  id: string;
  title: string;
  updatedAt: number;
}
