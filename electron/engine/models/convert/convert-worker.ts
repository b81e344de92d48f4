import fs from 'node:fs';
import path from 'node:path';
import type { Method } from '../../../../shared/rpc';
import { serveThread } from '../../base/thread';
import type { Conversion } from '../model-spec';
import { buildBert } from './bert';
import { buildDeberta, type DebertaConfig } from './deberta';
import { withWeights } from './safetensors';

export interface ConvertApi {
  convert: Method<{ folder: string; conversion: Conversion }, void>;
}

serveThread<ConvertApi>({
  convert({ folder, conversion }) {
    const { from, to, architecture } = conversion;
    const config = JSON.parse(fs.readFileSync(path.join(folder, 'config.json'), 'utf8')) as DebertaConfig;
    const model = withWeights(path.join(folder, from.path), (weights) =>
      architecture === 'deberta-classifier' ? buildDeberta(weights, config) : buildBert(weights, config, conversion),
    );
    const target = path.join(folder, to.path);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, model);
  },
});
