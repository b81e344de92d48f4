import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { MAX_QUESTION_CHARS } from '../../shared/contract';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import type { Chats } from './use-chats';

export function Composer({ chatId, send, stop }: Pick<Chats, 'chatId' | 'send' | 'stop'>): ReactNode {
  const [text, setText] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const tooLong = text.length > MAX_QUESTION_CHARS;

  useEffect(() => box.current?.focus(), [chatId]);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = '0';
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  function submit(): void {
    if (stop || tooLong || text.trim() === '') return;
    send(text.trim());
    setText('');
  }

  return (
    <div className="composer">
      {tooLong && (
        <Failure>{`A question can have at most ${MAX_QUESTION_CHARS.toLocaleString('en')} characters.`}</Failure>
      )}
      <div className="composer-box">
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label="Ask your notes"
          placeholder="Ask your notes"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            submit();
          }}
        />
        <IconButton icon={stop ? 'stop' : 'send'} label={stop ? 'Stop' : 'Send'} onClick={stop ?? submit} />
      </div>
    </div>
  );
}
