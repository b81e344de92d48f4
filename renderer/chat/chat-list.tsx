import { useState, type ReactNode } from 'react';
import type { ChatSummary } from '../../shared/answer';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import type { Chats } from './use-chats';

export function ChatList({ chats }: { chats: Chats }): ReactNode {
  const [doomed, setDoomed] = useState<ChatSummary>();
  return (
    <section className="chat-list">
      <header>
        <h2>Chats</h2>
        <IconButton icon="add" label="New chat" onClick={() => chats.open()} />
      </header>
      <Failure>{chats.error}</Failure>
      <ul>
        {chats.list.map((chat) => (
          <li key={chat.id}>
            <button
              type="button"
              className="row"
              aria-current={chat.id === chats.chatId}
              onClick={() => chats.open(chat.id)}
            >
              <span dir="auto">{chat.title}</span>
            </button>
            <IconButton icon="close" label={`Delete chat: ${chat.title}`} onClick={() => setDoomed(chat)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this chat?" onClose={() => setDoomed(undefined)}>
          <p dir="auto">{doomed.title}</p>
          <button
            type="button"
            className="button primary"
            onClick={() => {
              chats.remove(doomed.id);
              setDoomed(undefined);
            }}
          >
            Delete
          </button>
        </Dialog>
      )}
    </section>
  );
}
