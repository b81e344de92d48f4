import { useState, type ReactNode } from 'react';
import { defaultSettings, embedderNames, settingsSchema, type Settings } from '../../shared/settings';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { Icon } from '../controls/icon';
import { useAttempt, useCall, useEngine } from '../engine';

const NUMBERS = [
  ['passageSize', 'Passage size, in characters'],
  ['passageOverlap', 'Passage overlap, in percent'],
  ['promptBudget', 'Tokens of notes for each answer'],
] as const;

function SettingsForm({ settings, onClose }: { settings: Settings; onClose: () => void }): ReactNode {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  const [draft, setDraft] = useState(settings);
  const change = (changes: Partial<Settings>): void => setDraft({ ...draft, ...changes });
  const server = useCall('checkChatServer', {}).value;
  const models = new Set([...(server?.models ?? []), settings.chatModel].filter(Boolean));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt(call('updateSettings', draft).then(onClose));
      }}
    >
      <label className="field">
        Ollama server
        <input
          value={draft.ollamaHost}
          placeholder="127.0.0.1:11434"
          onChange={({ target }) => change({ ollamaHost: target.value })}
        />
      </label>
      <label className="field">
        Chat model
        <select value={draft.chatModel} onChange={({ target }) => change({ chatModel: target.value })}>
          <option value="">Choose for me</option>
          {[...models].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {server && (
        <p className="quiet">{server.advice ?? `Answers are written by ${server.chosen} at ${server.host}.`}</p>
      )}
      <label className="field">
        Files and folders to leave out, one pattern a line
        <textarea
          rows={2}
          placeholder="private/"
          value={draft.ignore}
          onChange={({ target }) => change({ ignore: target.value })}
        />
      </label>
      <label className="field check">
        <input
          type="checkbox"
          checked={draft.followLinks}
          onChange={({ target }) => change({ followLinks: target.checked })}
        />
        Follow links that leave the folder
      </label>
      <details>
        <summary>Advanced</summary>
        <label className="field">
          Search model
          <select
            value={draft.embedder}
            onChange={({ target }) => change({ embedder: target.value as Settings['embedder'] })}
          >
            <option value="auto">Choose by the folder's languages</option>
            {embedderNames.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label className="field check">
          <input
            type="checkbox"
            checked={draft.optionalModels}
            onChange={({ target }) => change({ optionalModels: target.checked })}
          />
          Download extra models for better results
        </label>
        {NUMBERS.map(([key, label]) => (
          <label key={key} className="field">
            {label}
            <input
              type="number"
              required
              min={settingsSchema.shape[key].minValue ?? undefined}
              max={settingsSchema.shape[key].maxValue ?? undefined}
              value={Number.isNaN(draft[key]) ? '' : draft[key]}
              onChange={({ target }) => change({ [key]: target.valueAsNumber })}
            />
          </label>
        ))}
      </details>
      <Failure>{error}</Failure>
      <div className="actions">
        <button className="button primary">Save</button>
        <button type="button" className="button" onClick={() => setDraft(defaultSettings)}>
          Reset
        </button>
      </div>
    </form>
  );
}

export function SettingsDialog({ settings }: { settings: Settings }): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className="row" onClick={() => setOpen(true)}>
        <Icon name="settings" />
        <span>Settings</span>
      </button>
      {open && (
        <Dialog title="Settings" onClose={close}>
          <SettingsForm settings={settings} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
