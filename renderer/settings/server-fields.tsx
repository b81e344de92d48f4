import { useId, useState, type ReactNode } from 'react';
import type { SettingFacts } from '../../shared/settings';
import type { Finding } from '../../shared/state';
import { Failure } from '../controls/failure';
import { useAttempt, useEngine } from '../engine';
import { useChatServer } from '../server/chat-server';
import { Amount, Check, Choice, Override, type Draft } from './fields';
import { KeyField } from './key-field';

interface Props {
  draft: Draft;
  overrides: SettingFacts['overrides'];
  /** The key that has been typed, and not yet saved. */
  typedKey: [string, (key: string) => void];
  /** Saves what stands in the server's fields. */
  save: () => Promise<unknown>;
}

const OTHER = 'http://';
const PRESETS = [
  ['', 'Ollama'],
  ['http://127.0.0.1:1234/v1', 'LM Studio'],
  ['http://127.0.0.1:8080/v1', 'llama.cpp'],
  ['http://127.0.0.1:8000/v1', 'vLLM'],
  ['https://api.openai.com/v1', 'OpenAI, on their machines'],
  ['https://openrouter.ai/api/v1', 'OpenRouter, on their machines'],
  ['https://api.anthropic.com/v1', 'Anthropic, on their machines'],
  ['https://generativelanguage.googleapis.com/v1beta/openai', 'Gemini, on their machines'],
  [OTHER, 'Another OpenAI-compatible server'],
];

function OllamaFields({ draft, overrides }: Props): ReactNode {
  const { server } = useChatServer();
  const { ollamaHost, chatModel } = draft.values;
  const models = server?.isCompatible ? [] : (server?.models ?? []);
  const listed = models.map(({ name, isRemote }) => [
    name,
    isRemote ? `${name} (sends your notes off this machine)` : name,
  ]);
  const unlisted = chatModel && !listed.some(([name]) => name === chatModel) ? [[chatModel]] : [];
  return (
    <>
      <label className="field">
        Ollama server
        <input
          value={ollamaHost}
          placeholder="127.0.0.1:11434"
          onChange={({ target }) => draft.change({ ollamaHost: target.value })}
        />
      </label>
      <Override variable="OLLAMA_HOST" value={overrides.ollamaHost} />
      <Choice
        draft={draft}
        name="chatModel"
        label="Chat model"
        choices={[['', 'Choose for me'], ...listed, ...unlisted]}
      />
      <Override variable="OLLAMA_MODEL" value={overrides.chatModel} />
    </>
  );
}

function CompatibleFields({ draft, typedKey }: Props): ReactNode {
  const listId = useId();
  const { server } = useChatServer();
  const { chatUrl, serverModel, serverRunsHere } = draft.values;
  return (
    <>
      <label className="field">
        Address
        {/* An empty address would mean Ollama, and take this field away. */}
        <input
          value={chatUrl}
          onChange={({ target }) => draft.change({ chatUrl: target.value || OTHER, serverRunsHere: false })}
        />
      </label>
      <KeyField address={chatUrl.trim()} typed={typedKey} />
      <div className="fields">
        <label className="field">
          Chat model
          <input
            list={listId}
            value={serverModel}
            placeholder="Choose for me"
            onChange={({ target }) => draft.change({ serverModel: target.value })}
          />
        </label>
        <datalist id={listId}>
          {server?.isCompatible && server.models.map(({ name }) => <option key={name}>{name}</option>)}
        </datalist>
        <Amount draft={draft} name="serverContext" label="Context size, or 0 to ask the server" />
      </div>
      {(server?.mayPassOn || serverRunsHere) && (
        <Check
          draft={draft}
          name="serverRunsHere"
          label="It runs the model on this machine, so it may read folders that never leave it"
        />
      )}
    </>
  );
}

function TestButton({ save }: Pick<Props, 'save'>): ReactNode {
  const call = useEngine();
  const { recheck } = useChatServer();
  const { attempt, error } = useAttempt();
  const [result, setResult] = useState<Finding | 'waiting'>();
  async function test(): Promise<void> {
    setResult('waiting');
    try {
      await save();
      setResult(await call('testChatServer', {}));
    } catch (cause) {
      setResult(undefined);
      throw cause;
    } finally {
      recheck();
    }
  }
  const finding = result === 'waiting' ? undefined : result;
  return (
    <>
      <div className="actions">
        <button type="button" className="button" disabled={result === 'waiting'} onClick={() => attempt(test())}>
          Test
        </button>
        <output className="quiet">
          {result === 'waiting' && 'Waiting for the model…'}
          {finding?.status === 'ok' && finding.detail}
          {!result && 'Saves these fields, and greets the model. No notes are sent.'}
        </output>
      </div>
      <Failure>{finding?.status === 'failed' ? finding.detail : error}</Failure>
    </>
  );
}

export function ServerFields(props: Props): ReactNode {
  const {
    draft,
    overrides,
    typedKey: [, setKey],
    save,
  } = props;
  const { chatUrl } = draft.values;
  function choose(address: string): void {
    // A model, a size and a key belong to one server.
    draft.change({ chatUrl: address, serverModel: '', serverContext: 0, serverRunsHere: false });
    setKey('');
  }
  return (
    <>
      <label className="field">
        Kind of server
        <select
          value={PRESETS.some(([address]) => address === chatUrl) ? chatUrl : OTHER}
          onChange={({ target }) => choose(target.value)}
        >
          {PRESETS.map(([address, name]) => (
            <option key={address} value={address}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Override variable="FOOTNOTE_CHAT_URL" value={overrides.chatUrl} />
      {chatUrl === '' ? <OllamaFields {...props} /> : <CompatibleFields {...props} />}
      <TestButton key={chatUrl} save={save} />
    </>
  );
}
