import { useState, type ReactNode } from 'react';
import { DELETED_KEPT_DAYS, type DeletedChat } from '../../shared/chat';
import { Dialog } from '../controls/dialog';
import { useLongList } from '../controls/long-list';
import { singleClick } from './single-click';
import type { Chats } from './use-chats';

type Actions = Pick<Chats, 'restore' | 'erase'>;

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });

function DeletedRow({ chat: { id, title, deletedAt }, restore, erase }: Actions & { chat: DeletedChat }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const button = (label: string, action: () => void): ReactNode => (
    <button type="button" className="button" aria-label={`${label}: ${title}`} onClick={singleClick(action)}>
      {label}
    </button>
  );
  return (
    <li>
      <div>
        <p dir="auto">{title}</p>
        <small className="quiet">{isAsking ? 'This cannot be undone.' : `Deleted on ${DAY.format(deletedAt)}`}</small>
      </div>
      {isAsking ? button('Keep', () => setAsking(false)) : button('Restore', () => restore(id))}
      {isAsking ? button('Yes, delete', () => erase(id)) : button('Delete for good', () => setAsking(true))}
    </li>
  );
}

export function DeletedChats({
  chats,
  onClose,
  ...actions
}: Actions & { chats: DeletedChat[]; onClose: () => void }): ReactNode {
  const { shown, more } = useLongList(chats, 60);
  return (
    <Dialog title="Recently deleted" className="deleted-chats" onClose={onClose}>
      <p className="quiet">
        {chats.length > 0
          ? `A deleted chat stays here for ${DELETED_KEPT_DAYS} days. Then it is erased from this computer.`
          : 'No deleted chats are left.'}
      </p>
      <ul>
        {shown.map((chat) => (
          <DeletedRow key={chat.id} chat={chat} {...actions} />
        ))}
      </ul>
      {more}
    </Dialog>
  );
}
