import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Asked } from '../../shared/chat';
import { MAX_QUESTION_CHARS } from '../../shared/contract/fields';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import { useOptions } from '../controls/options';
import { useCommands } from '../controls/use-commands';
import { useCall, useEngine } from '../engine';
import { QuestionBox } from './question-box';
import { Reach } from './reach';
import { AlsoAsked, PathLabel, Scope } from './scope';
import { singleClick } from './single-click';
import type { Chats } from './use-chats';

interface Props extends Pick<Chats, 'chatId' | 'setDraft' | 'send' | 'stop'> {
  folder: FolderState;
  /** All of them, that one first. */
  folders: FolderState[];
  draft: Asked;
}

// An @ that opens a word, so not that of a mail address, and up to three words after it.
const MENTION = /(?<=^|\s)@((?:[^\s@]+(?: [^\s@]+){0,2} ?)?)$/;
// Ollama keeps a model loaded for five minutes.
const WARM_FOR_MS = 4 * 60_000;

/** The notes and folders to offer for what was typed after an @. */
function usePaths(folder: string, typed: string | undefined): string[] {
  const call = useEngine();
  const [found, setFound] = useState({ typed: '', paths: [] as string[] });
  useEffect(() => {
    if (typed === undefined) return undefined;
    let isCurrent = true;
    const show = (paths: string[]): void => {
      if (isCurrent) setFound({ typed, paths });
    };
    call('findPaths', { folder, text: typed.trim() }).then(show, () => show([]));
    return () => void (isCurrent = false);
  }, [call, folder, typed]);
  if (typed === undefined) return [];
  if (typed === found.typed) return found.paths;
  // Enter must not pick what matched a moment ago, in place of the words typed since.
  const words = typed.toLowerCase().split(' ');
  return found.paths.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
}

function pathRow(path: string): ReactNode {
  return (
    <>
      <PathLabel path={path} />
      <small>{path.replace(/\/?[^/]*\/?$/, '')}</small>
    </>
  );
}

export function Composer({
  folder: { folder, revision },
  folders,
  chatId,
  draft,
  setDraft,
  send,
  stop,
}: Props): ReactNode {
  const call = useEngine();
  const text = draft.question;
  const within = useCall('followScope', { folder, within: draft.within }, revision).value ?? draft.within;
  const [mention, setMention] = useState<RegExpExecArray | null>(null);
  const [wasHeldBack, setHeldBack] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const warmedAt = useRef(-Infinity);
  const setWithin = (paths: string[]): void => setDraft({ ...draft, question: text, within: paths });
  const { also = [] } = draft;
  const setAlso = (others: string[]): void => setDraft({ ...draft, also: others });
  const tooLong = text.length > MAX_QUESTION_CHARS;
  if (wasHeldBack && !stop) setHeldBack(false);
  // The text has changed under the menu, as it does with the chat.
  if (mention && !text.startsWith(mention.input)) setMention(null);

  useEffect(() => box.current?.focus(), [chatId]);
  useCommands({ ask: () => box.current?.focus() });

  function pick(path: string): void {
    const question = mention ? text.slice(0, mention.index) + text.slice(mention.input.length) : text;
    setDraft({ ...draft, question, within: [...new Set([...within, path])] });
    setMention(null);
  }
  const options = useOptions('Notes and folders', text, usePaths(folder, mention?.[1]), pathRow, pick, {
    tabPicks: true,
  });

  function onChange({ value, selectionStart }: HTMLTextAreaElement, time: number): void {
    setDraft({ ...draft, question: value, within });
    setMention(MENTION.exec(value.slice(0, selectionStart)));
    if (time - warmedAt.current < WARM_FOR_MS || stop) return;
    warmedAt.current = time;
    // The question itself will report whatever is wrong with the model.
    call('warmUp', { folder }).catch(() => undefined);
  }

  function onKeyDown(event: KeyboardEvent): boolean {
    if (event.key === 'Escape' && options.list) {
      // This Escape is the menu's, and stops no answer.
      event.preventDefault();
      setMention(null);
    }
    // Holding the key down to clear the text must not clear the scope too.
    if (event.key === 'Backspace' && text === '' && !event.repeat) setWithin(within.slice(0, -1));
    return options.onKeyDown(event);
  }

  function submit(): void {
    if (tooLong || text.trim() === '') return;
    if (stop) setHeldBack(true);
    else send();
  }

  return (
    <div className="composer">
      {tooLong && (
        <Failure>{`A question can have at most ${MAX_QUESTION_CHARS.toLocaleString('en')} characters.`}</Failure>
      )}
      {wasHeldBack && (
        <p className="quiet" role="status">
          An answer is still being written. Wait for it, or press Esc to stop it.
        </p>
      )}
      <div className="composer-box">
        {options.list}
        <Scope within={within} onRemove={(path) => setWithin(within.filter((other) => other !== path))} />
        <AlsoAsked also={also} onRemove={(removed) => setAlso(also.filter((other) => other !== removed))} />
        <QuestionBox
          ref={box}
          {...options.aria}
          aria-label="Ask your notes"
          data-resting-focus
          placeholder={within.length > 0 ? 'Ask these notes' : 'Ask your notes, or type @ to pick some'}
          value={text}
          onChange={({ target, timeStamp }) => onChange(target, timeStamp)}
          onKeyDown={onKeyDown}
          onSubmit={submit}
        />
        <IconButton
          icon={stop ? 'stop' : 'send'}
          label={stop ? 'Stop' : 'Send'}
          onClick={singleClick(stop ?? submit)}
        />
      </div>
      <Reach folders={folders} also={also} onAlso={setAlso} />
    </div>
  );
}
