import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_QUESTION_CHARS } from '../../shared/contract/fields';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import { useOptions } from '../controls/options';
import { useCommands } from '../controls/use-commands';
import { useEngine } from '../engine';
import { QuestionBox } from './question-box';
import { PathLabel, Scope } from './scope';
import type { Chats } from './use-chats';

// An @ that opens a word, so not that of a mail address, and up to three words after it.
const MENTION = /(?<=^|\s)@((?:[^\s@]+(?: [^\s@]+){0,2} ?)?)$/;
// Ollama keeps a model loaded for five minutes.
const WARM_FOR_MS = 4 * 60_000;
const NONE: string[] = [];

function usePaths(folder: string, text: string | undefined): string[] {
  const call = useEngine();
  const [paths, setPaths] = useState(NONE);
  useEffect(() => {
    let isCurrent = true;
    function show(found: string[]): void {
      if (isCurrent) setPaths(found);
    }
    if (text !== undefined) call('findPaths', { folder, text: text.trim() }).then(show, () => show(NONE));
    return () => void (isCurrent = false);
  }, [call, folder, text]);
  return text === undefined ? NONE : paths;
}

export function Composer({
  folder,
  chatId,
  send,
  stop,
}: Pick<Chats, 'chatId' | 'send' | 'stop'> & { folder: string }): ReactNode {
  const call = useEngine();
  const [text, setText] = useState('');
  const [scope, setScope] = useState({ chatId, within: NONE });
  const [mention, setMention] = useState<RegExpExecArray | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const warmedAt = useRef(-Infinity);
  const within = scope.chatId === chatId ? scope.within : NONE;
  const setWithin = (paths: string[]): void => setScope({ chatId, within: [...new Set(paths)] });
  const tooLong = text.length > MAX_QUESTION_CHARS;

  useEffect(() => box.current?.focus(), [chatId]);
  useCommands({ ask: () => box.current?.focus() });

  const row = (path: string): ReactNode => (
    <>
      <PathLabel path={path} />
      <small>{path.replace(/\/?[^/]*\/?$/, '')}</small>
    </>
  );
  const options = useOptions('Notes and folders', text, usePaths(folder, mention?.[1]), row, (path) => {
    if (mention) setText(text.slice(0, mention.index) + text.slice(mention.index + mention[0].length));
    setWithin([...within, path]);
    setMention(null);
  });

  function onChange({ value, selectionStart }: HTMLTextAreaElement, time: number): void {
    setText(value);
    setMention(MENTION.exec(value.slice(0, selectionStart)));
    if (time - warmedAt.current < WARM_FOR_MS || stop) return;
    warmedAt.current = time;
    // The question itself will report whatever is wrong with the model.
    call('warmUp', {}).catch(() => undefined);
  }

  function onKeyDown(event: KeyboardEvent): boolean {
    if (event.key === 'Escape') (mention ? () => setMention(null) : stop)?.();
    if (event.key === 'Backspace' && text === '') setWithin(within.slice(0, -1));
    return options.onKeyDown(event);
  }

  function submit(): void {
    if (stop || tooLong || text.trim() === '') return;
    send({ question: text.trim(), within });
    setText('');
    setMention(null);
  }

  return (
    <div className="composer">
      {tooLong && (
        <Failure>{`A question can have at most ${MAX_QUESTION_CHARS.toLocaleString('en')} characters.`}</Failure>
      )}
      <div className="composer-box">
        {options.list}
        <Scope within={within} onRemove={(path) => setWithin(within.filter((other) => other !== path))} />
        <QuestionBox
          ref={box}
          {...options.aria}
          aria-label="Ask your notes"
          placeholder={within.length > 0 ? 'Ask these notes' : 'Ask your notes, or type @ to pick some'}
          value={text}
          onChange={({ target, timeStamp }) => onChange(target, timeStamp)}
          onKeyDown={onKeyDown}
          onSubmit={submit}
        />
        <IconButton icon={stop ? 'stop' : 'send'} label={stop ? 'Stop' : 'Send'} onClick={stop ?? submit} />
      </div>
    </div>
  );
}
