import { configFrom, createEngine, type Engine, type EngineConfig } from '../../engine/create-engine';

const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];

/** Node's own switch for proxies would hold for every request, and so would send prompts to the proxy too. */
const fetchThroughProxy: EngineConfig['fetch'] = async (url, { headers, signal }) => {
  const undici = await import('undici');
  const dispatcher = new undici.EnvHttpProxyAgent();
  return (await undici.fetch(url, { headers, signal, dispatcher })) as unknown as Response;
};

export const commandConfig = (mode: EngineConfig['mode']): EngineConfig => configFrom(process.env, __dirname, mode);

/** The engine of a command. Its downloads, and nothing else, heed the usual proxy variables. */
export function startEngine(mode: EngineConfig['mode'], { trustsModels = false } = {}): Engine {
  const config = { ...commandConfig(mode), trustsModels };
  const hasProxy = PROXY_VARIABLES.some((name) => process.env[name]);
  return createEngine(hasProxy ? { ...config, fetch: fetchThroughProxy } : config);
}
