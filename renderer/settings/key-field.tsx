import { useEffect, useState, type ReactNode } from 'react';
import type { KeyFacts } from '../../shared/shell';
import { useReported } from '../controls/toast';
import { request } from '../desktop';

/** A key only ever goes from the page to the main process. What comes back is whether there is one. */
export function KeyField({
  address,
  typed: [key, setKey],
}: {
  address: string;
  typed: [string, (key: string) => void];
}): ReactNode {
  const report = useReported();
  const [facts, setFacts] = useState<KeyFacts>();
  const isBlank = key === '';
  useEffect(() => {
    let isCurrent = true;
    report(request('describeKey', { address }).then((described) => isCurrent && setFacts(described)));
    return () => void (isCurrent = false);
  }, [report, address, isBlank]);
  async function remove(): Promise<void> {
    await request('saveKey', { address, key: '' });
    setFacts(await request('describeKey', { address }));
  }

  if (!window.shell)
    return (
      <p className="quiet">
        A browser cannot reach the keychain. If the server needs a key, start Footnote with{' '}
        <code>FOOTNOTE_CHAT_KEY</code> set.
      </p>
    );
  return (
    <>
      <label className="field">
        Key
        <input
          type="password"
          autoComplete="off"
          value={key}
          placeholder={facts?.hasKey ? 'A key is set' : 'If the server needs one'}
          onChange={({ target }) => setKey(target.value)}
        />
      </label>
      {facts && (
        <p className="quiet">
          {facts.isKept
            ? 'It is kept in the system’s keychain.'
            : 'This system has no keychain, so the key is kept only until Footnote quits.'}{' '}
          {facts.hasKey && (
            <button type="button" className="link" onClick={() => report(remove())}>
              Remove the key
            </button>
          )}
        </p>
      )}
    </>
  );
}
