import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createThread } from '../../../electron/engine/base/thread';
import { ENGLISH_EMBEDDER as spec } from '../../../electron/engine/models/catalog';
import { endingWhenIdle } from '../../../electron/engine/models/idle-thread';
import { modelsFolder } from '../../support/fetch-models';
import { out } from '../../support/places';

test('the thread of the models ends when it is idle, never during a call, and gives the same results after', async () => {
  const inner = createThread(path.join(out, 'model-worker.cjs'));
  const stop = vi.spyOn(inner, 'stop');
  const thread = endingWhenIdle(inner, 1);
  onTestFinished(() => thread.stop());
  const embed = (texts) =>
    thread.call('embed', { spec, folder: path.join(modelsFolder, spec.repository), threads: 1, texts });
  const [before] = await Promise.all([embed(['A cake.']), embed(Array(50).fill('Another.'))]);
  await expect.poll(() => stop.mock.calls.length).toBe(1);
  expect(await embed(['A cake.'])).toEqual(before);
});
