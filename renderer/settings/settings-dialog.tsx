import { useState, type ReactNode } from 'react';
import { megabytes } from '../../shared/describe-work';
import { defaultSettings, embedderNames, type EmbedderName, type Settings } from '../../shared/settings';
import type { EngineState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Form } from '../controls/form';
import { Instructions } from '../controls/instructions';
import { useReported } from '../controls/toast';
import { request } from '../desktop';
import { useCall, useEngine } from '../engine';
import { ExclusionLines, useSettledText } from '../library/exclusion-lines';
import { useChatServer } from '../server/chat-server';
import { ServerCard } from '../server/server-card';
import { AnywhereFields } from './anywhere-fields';
import { Amount, Check, Choice, type Draft } from './fields';
import { OcrFields } from './ocr-fields';
import { ServerFields } from './server-fields';

const EMBEDDERS: Record<EmbedderName, string> = {
  'all-MiniLM-L6-v2': 'English, fast',
  'all-MiniLM-L6-v2-fp32': 'English, full precision',
  'e5-small-v2': 'English, better and slower',
  'paraphrase-multilingual-MiniLM-L12-v2': '50 languages',
};

const SERVER_SETTINGS = [
  'ollamaHost',
  'chatModel',
  'chatUrl',
  'serverModel',
  'serverContext',
  'serverRunsHere',
] as const;

function describeEmbedder(name: EmbedderName, downloadBytes: number | undefined): string {
  const download = downloadBytes ? `, ${megabytes(downloadBytes)} MB to download` : '';
  return `${EMBEDDERS[name]}${download} (${name})`;
}

function IgnoreList({ draft }: { draft: Draft }): ReactNode {
  const { value, earlier } = useCall('previewIgnoreList', { ignore: useSettledText(draft.values.ignore) });
  return (
    <ExclusionLines
      label="Paths or patterns to leave out of every folder, one a line"
      text={draft.values.ignore}
      onChange={(ignore) => draft.change({ ignore })}
      effects={value ?? earlier}
      outside="in none of your folders"
    />
  );
}

function Advanced({ draft }: { draft: Draft }): ReactNode {
  return (
    <details>
      <summary>Advanced</summary>
      <div className="fields">
        <Amount draft={draft} name="promptBudget" label="Tokens of notes for each answer" />
        <Choice
          draft={draft}
          name="strictness"
          label="Say “I’m not sure”"
          choices={[
            ['lenient', 'Less often'],
            ['normal', 'As usual'],
            ['strict', 'More often'],
          ]}
        />
        <Amount draft={draft} name="passageSize" label="Passage size, in characters" />
        <Amount draft={draft} name="passageOverlap" label="Passage overlap, in percent" />
      </div>
      <IgnoreList draft={draft} />
      <Check draft={draft} name="followLinks" label="Follow links that leave the folder" />
      <Check draft={draft} name="fetchCloudFiles" label="Download notes that are only in the cloud, to read them" />
      <Check draft={draft} name="modelHelpsPlan" label="Let the chat model reword unclear questions" />
      <Check draft={draft} name="optionalModels" label="Download extra models for better results" />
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
  const facts = useCall('describeSettings', {}).value;
  // Only what was changed here is saved, so that what another tab saves meanwhile holds.
  const [changed, setChanged] = useState<Partial<Settings>>({});
  const [isReset, setReset] = useState(false);
  const values = { ...settings, ...changed };
  const draft: Draft = { values, change: (changes) => setChanged({ ...changed, ...changes }) };
  function reset(): void {
    setChanged(defaultSettings);
    setReset(true);
  }

  const typedKey = useState('');
  async function saveKey(): Promise<void> {
    const [key, setKey] = typedKey;
    if (key.trim() !== '' && values.chatUrl !== '')
      await request('saveKey', { address: values.chatUrl.trim(), key: key.trim() });
    setKey('');
  }
  async function saveServer(): Promise<void> {
    await call('updateSettings', Object.fromEntries(SERVER_SETTINGS.map((name) => [name, changed[name]])));
    await saveKey();
  }
  async function save(): Promise<void> {
    if (changed.quickShortcut) await request('tryShortcut', changed.quickShortcut);
    await call('updateSettings', changed);
    await saveKey();
    onClose();
  }

  return (
    <Dialog title="Settings" onClose={onClose}>
      <Form
        action="Save"
        onSubmit={save}
        others={
          <button type="button" className="button" onClick={reset}>
            Reset all
          </button>
        }
      >
        <ServerFields draft={draft} overrides={facts?.overrides ?? {}} typedKey={typedKey} save={saveServer} />
        {server?.chosen && (
          <p className="quiet">
            Answers are written by {server.chosen} at {server.host}.
          </p>
        )}
        <ServerCard />
        {consents.map((destination) => (
          <p key={destination} className="failure">
            Notes may be sent to {destination}.{' '}
            <button type="button" className="link" onClick={() => report(call('withdrawConsent', { destination }))}>
              Stop allowing this
            </button>
          </p>
        ))}
        <Instructions
          label="Your instructions, for every folder"
          text={values.instructions}
          onChange={(instructions) => draft.change({ instructions })}
        />
        <div className="fields">
          <Choice
            draft={draft}
            name="embedder"
            label="Search model"
            choices={[
              ['auto', 'Choose for me'],
              ...embedderNames.map((name) => [name, describeEmbedder(name, facts?.downloadBytes[name])]),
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
        <OcrFields draft={draft} />
        <AnywhereFields draft={draft} />
        <Advanced draft={draft} />
        {isReset && (
          <p className="quiet" role="status">
            Save to reset every setting, the list of files to leave out of every folder too. Your folders, their own
            exclusions, your chats and the servers that you allowed stay.
          </p>
        )}
      </Form>
    </Dialog>
  );
}
