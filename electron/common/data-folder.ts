// The main process needs what is in this folder too, and importing it from the engine would load all of the engine there.
import os from 'node:os';
import path from 'node:path';

function usualDataFolder(env: NodeJS.ProcessEnv): string {
  const home = os.homedir();
  if (process.platform === 'darwin') return path.join(home, 'Library', 'Application Support', 'Footnote');
  if (process.platform === 'win32')
    return path.join(env['LOCALAPPDATA'] || path.join(home, 'AppData', 'Local'), 'Footnote');
  return path.join(env['XDG_DATA_HOME'] || path.join(home, '.local', 'share'), 'footnote');
}

export function dataFolderFrom(env: NodeJS.ProcessEnv): string {
  return path.resolve(env['FOOTNOTE_DATA'] || usualDataFolder(env));
}
