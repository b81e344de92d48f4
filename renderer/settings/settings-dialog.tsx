import { useState, type ReactNode } from 'react';
import { defaultSettings, embedderNames, type EmbedderName } from '../../shared/settings';
import type { EngineState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Form } from '../controls/form';
import { useReported } from '../controls/toast';
import { useEngine } from '../engine';
import { useChatServer } from '../ollama/chat-server';
import { OllamaCard } from '../ollama/ollama-card';
import { Amount, Check, Choice, type Draft } from './fields';

const EMBEDDERS: Record<EmbedderName, string> = {
  'all-MiniLM-L6-v2': 'English, fast',
  'all-MiniLM-L6-v2-fp32': 'English, full precision',
  'e5-small-v2': 'English, better and slower',
  'paraphrase-multilingual-MiniLM-L12-v2': '50 languages',
};
const { promptBudget, strictness, passageSize, passageOverlap, optionalModels } = defaultSettings;

function Advanced({ draft }: { draft: Draft }): ReactNode {
  return (
    <details>
      <summary>Advanced</summary>
      <div className="fields">
        <Amount draft={draft} name="promptBudget" label="Tokens of notes for each answer" />
        <Choice
          draft={draft}
          name="strictness"
          label="Say “not in your notes”"
          choices={[
            ['lenient', 'Less often'],
            ['normal', 'As usual'],
            ['strict', 'More often'],
          ]}
        />
        <Amount draft={draft} name="passageSize" label="Passage size, in characters" />
        <Amount draft={draft} name="passageOverlap" label="Passage overlap, in percent" />
      </div>
      <label className="field">
        Files to leave out of every folder, one pattern a line
        <textarea
          rows={2}
          placeholder="private/"
          value={draft.values.ignore}
          onChange={({ target }) => draft.change({ ignore: target.value })}
        />
      </label>
      <Check draft={draft} name="followLinks" label="Follow links that leave the folder" />
      <Check draft={draft} name="optionalModels" label="Download extra models for better results" />
      <button
        type="button"
        className="button"
        onClick={() => draft.change({ promptBudget, strictness, passageSize, passageOverlap, optionalModels })}
      >
        Reset
      </button>
    </details>
  );
}

export function SettingsDialog({
  state: { settings, consents },
  onClose,
}: {
  state: EngineState;
  onClose: () => void;
}): ReactNode {
  const call = useEngine();
  const report = useReported();
  const { server } = useChatServer();
  const [values, setValues] = useState(settings);
  const draft: Draft = { values, change: (changes) => setValues({ ...values, ...changes }) };
  const listed = (server?.models ?? []).map(({ name, isRemote }) => [
    name,
    isRemote ? `${name} (sends your notes off this machine)` : name,
  ]);
  const unlisted =
    settings.chatModel && !listed.some(([name]) => name === settings.chatModel) ? [[settings.chatModel]] : [];
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Form action="Save" onSubmit={() => call('updateSettings', values).then(onClose)}>
        <label className="field">
          Ollama server
          <input
            value={values.ollamaHost}
            placeholder="127.0.0.1:11434"
            onChange={({ target }) => draft.change({ ollamaHost: target.value })}
          />
        </label>
        <Choice
          draft={draft}
          name="chatModel"
          label="Chat model"
          choices={[['', 'Choose for me'], ...listed, ...unlisted]}
        />

        {server?.chosen && (
          <p className="quiet">
            Answers are written by {server.chosen} at {server.host}.
          </p>
        )}
        <OllamaCard />
        {consents.map((destination) => (
          <p key={destination} className="failure">
            Notes may be sent to {destination}.{' '}
            <button type="button" className="link" onClick={() => report(call('withdrawConsent', { destination }))}>
              Stop allowing this
            </button>
          </p>
        ))}
        <div className="fields">
          <Choice
            draft={draft}
            name="embedder"
            label="Search model"
            choices={[
              ['auto', 'Choose for me'],
              ...embedderNames.map((name) => [name, `${EMBEDDERS[name]} (${name})`]),
            ]}
          />
          <Choice
            draft={draft}
            name="theme"
            label="Theme"
            choices={[
              ['system', 'As the system'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
          />
        </div>
        <Advanced draft={draft} />
      </Form>
    </Dialog>
  );
}
