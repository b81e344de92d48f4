import { useState, type ReactNode } from 'react';
import type { ChatSummary } from '../../shared/chat';
import { Failure } from '../controls/failure';
import { Icon, IconButton } from '../controls/icon';
import { useLongList } from '../controls/long-list';
import { shortcutOf } from '../controls/use-commands';
import { showMenu } from '../desktop';
import { DeletedChats } from './deleted-chats';
import { singleClick } from './single-click';
import type { Chats } from './use-chats';

const selectAll = (input: HTMLInputElement | null): void => input?.select();

function ChatRow({ chat: { id, title }, chats }: { chat: ChatSummary; chats: Chats }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const actions = {
    Rename: () => setRenaming(true),
    'Export…': () => chats.save(id, title),
    Delete: () => chats.remove(id),
  };
  if (isRenaming) {
    return (
      <li>
        <input
          ref={selectAll}
          aria-label="Chat name"
          dir="auto"
          maxLength={200}
          defaultValue={title}
          onBlur={({ target }) => {
            if (target.value.trim() !== '' && target.value !== title) chats.rename(id, target.value);
            setRenaming(false);
          }}
          onKeyDown={({ key, currentTarget, nativeEvent }) => {
            if (key === 'Escape') currentTarget.value = title;
            if (['Enter', 'Escape'].includes(key) && !nativeEvent.isComposing) currentTarget.blur();
          }}
        />
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        className="row"
        aria-current={id === chats.chatId}
        onClick={singleClick(() => chats.open(id))}
        onContextMenu={(event) => showMenu(event, actions)}
      >
        <span dir="auto">{title}</span>
      </button>
      <IconButton icon="edit" label={`Rename chat: ${title}`} title="Rename" onClick={actions.Rename} />
      <IconButton icon="trash" label={`Delete chat: ${title}`} title="Delete" onClick={singleClick(actions.Delete)} />
    </li>
  );
}

export function ChatList({ chats }: { chats: Chats }): ReactNode {
  const { matching: list, deleted, filter, setFilter, error } = chats.lists;
  const [showsDeleted, setShowsDeleted] = useState(false);
  const { shown, more } = useLongList(list, 60);
  return (
    <section className="chat-list">
      <header>
        <h2>Chats</h2>
        <IconButton icon="add" label="New chat" hint={shortcutOf('newChat')} onClick={() => chats.open()} />
      </header>
      {(list.length > 1 || filter !== '') && (
        <input
          type="search"
          aria-label="Search chats"
          placeholder="Search chats"
          dir="auto"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <Failure>{error ?? chats.error}</Failure>
      {list.length === 0 && <p className="quiet">{filter ? 'No chat matches.' : 'Your chats will be kept here.'}</p>}
      <ul>
        {shown.map((chat) => (
          <ChatRow key={chat.id} chat={chat} chats={chats} />
        ))}
        {more && <li>{more}</li>}
      </ul>
      {deleted.length > 0 && (
        <button type="button" className="row" onClick={singleClick(() => setShowsDeleted(true))}>
          <Icon name="trash" />
          <span>Recently deleted</span>
        </button>
      )}
      {showsDeleted && (
        <DeletedChats
          chats={deleted}
          restore={chats.restore}
          erase={chats.erase}
          onClose={() => setShowsDeleted(false)}
        />
      )}
    </section>
  );
}
