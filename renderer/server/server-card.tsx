import { useEffect, type ReactNode } from 'react';
import { describeConsent } from '../../shared/consent';
import { describeDownload } from '../../shared/describe-work';
import type { ChatServerState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { WebLink } from '../controls/web-link';
import { WorkBar } from '../controls/work-bar';
import { request } from '../desktop';
import { useAttempt, useEngine } from '../engine';
import { useChatServer } from './chat-server';

const MEANWHILE = 'Meanwhile, answers are quotes from your notes.';

function Consent({ destination = '' }: Pick<ChatServerState, 'destination'>): ReactNode {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  return (
    <>
      <h2>This model is not on your machine</h2>
      <p>{describeConsent(destination)} Nothing is sent unless you allow it.</p>
      <button
        type="button"
        className="button"
        onClick={() => attempt(window.shell ? request('askConsent', undefined) : call('giveConsent', { destination }))}
      >
        Allow sending my notes
      </button>
      <Failure>{error}</Failure>
    </>
  );
}

function Download({ offer, advice, isCompatible }: ChatServerState): ReactNode {
  const { pulling, pullError, pull } = useChatServer();
  return (
    <>
      <h2>{isCompatible ? 'Choose a model' : 'Ollama needs a model'}</h2>
      {!offer && <p>{advice}</p>}
      {offer && !pulling && (
        <>
          <p>
            {offer.gigabytes ? `${offer.name} suits this machine's memory.` : `${offer.name} is not downloaded yet.`}{' '}
            {MEANWHILE}
          </p>
          <button type="button" className="button" onClick={pull}>
            Download {offer.name}
            {offer.gigabytes && ` (${offer.gigabytes} GB)`}
          </button>
        </>
      )}
      {offer && pulling && (
        <>
          <WorkBar work={describeDownload(offer.name, pulling.progress)} />
          <button type="button" className="button" onClick={pulling.cancel}>
            Cancel
          </button>
        </>
      )}
      <Failure>{pullError}</Failure>
    </>
  );
}

/** What stands between the user and written answers, with the next step. Nothing, if nothing does. */
export function ServerCard(): ReactNode {
  const { server, recheck } = useChatServer();
  useEffect(() => recheck(), [recheck]);
  if (!server || server.status === 'ready') return undefined;
  return (
    <section className="card ollama" aria-label="Written answers">
      {server.status === 'missing' && (
        <>
          <h2>Want written answers?</h2>
          <p>
            <WebLink href="https://ollama.com/download">Install Ollama</WebLink>, a free program that runs a language
            model on this machine. {MEANWHILE}
          </p>
        </>
      )}
      {server.status === 'stopped' && (
        <>
          <h2>Ollama is not running</h2>
          <p>
            Nothing answers at {server.host}. Start the Ollama app, or run <code>ollama serve</code>. {MEANWHILE}
          </p>
        </>
      )}
      {(server.status === 'hanging' || server.status === 'unusable') && (
        <>
          <h2>
            {server.isCompatible ? 'The server' : 'Ollama'}{' '}
            {server.status === 'hanging' ? 'is not responding' : 'cannot be used'}
          </h2>
          <p>
            {server.advice} {MEANWHILE}
          </p>
        </>
      )}
      {server.status === 'no-model' && <Download {...server} />}
      {server.status === 'needs-consent' && <Consent destination={server.destination} />}
    </section>
  );
}
