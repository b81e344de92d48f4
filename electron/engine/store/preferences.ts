import { defaultSettings, settingsSchema, type Settings } from '../../../shared/settings';
import { movedPath } from '../base/real-paths';
import type { Database } from './database';
import { createFolderRuleStore, type FolderRuleStore } from './folder-rules';

export interface FolderOptions {
  paused: boolean;
  /** In gitignore syntax. */
  excluded: string;
}

export interface Preferences {
  settings(): Settings;
  updateSettings(changes: Partial<Settings>): void;
  /** The one used last comes first. */
  folders(): string[];
  useFolder(folder: string): void;
  forgetFolder(folder: string): void;
  folderOptions(folder: string): FolderOptions;
  setFolderOptions(folder: string, options: FolderOptions): void;
  rules: FolderRuleStore;
  /** The exclusions of every folder that has any, by its path. */
  exclusions(): Map<string, string>;
  /** Gives a folder's place in the list, its options and its chats to another path, all or nothing. */
  moveFolder(from: string, to: string, moreExclusions: string[]): void;
  consents(): string[];
  setConsent(destination: string, isGiven: boolean): void;
  /** How many of a chat model's tokens one of ours is worth. */
  tokenRatio(model: string): number | undefined;
  setTokenRatio(model: string, ratio: number): void;
  /** Why the download failed, if it did since that time. */
  downloadFailure(source: string, since: number): string | undefined;
  setDownloadFailure(source: string, reason: string): void;
  clearDownloadFailure(source: string): void;
  /** Where an Ollama last answered whose program is not to be found, as in a container. */
  unseenOllama(): string | undefined;
  setUnseenOllama(host: string): void;
}

/** Exclusions that leave out all that either list does. A line of the second that brings files back could undo the first. */
function merge(first: string, second: string): string {
  if (first === '' || first === second) return second;
  if (second === '') return first;
  const added = second.split('\n').filter((line) => !line.startsWith('!'));
  return [first, ...added].join('\n');
}

export function createPreferences(db: Database): Preferences {
  function addOptions(folder: string, added: FolderOptions): void {
    const { paused, excluded } = preferences.folderOptions(folder);
    preferences.setFolderOptions(folder, { paused: paused || added.paused, excluded: merge(excluded, added.excluded) });
  }

  const preferences: Preferences = {
    settings() {
      const rows = db.all<{ key: string; value: string }>('SELECT key, value FROM settings');
      const changed = rows.map(({ key, value }) => settingsSchema.partial().safeParse({ [key]: JSON.parse(value) }));
      return Object.assign({ ...defaultSettings }, ...changed.map(({ data }) => data)) as Settings;
    },
    updateSettings(changes) {
      db.write(() => {
        for (const [key, value] of Object.entries(changes)) {
          // Defaults are not stored, so a release can improve them.
          if (value === defaultSettings[key as keyof Settings]) db.run('DELETE FROM settings WHERE key = ?', key);
          else if (value !== undefined) db.run('REPLACE INTO settings VALUES (?, ?)', key, JSON.stringify(value));
        }
      });
    },
    folders: () => db.column('SELECT path FROM folders ORDER BY used_at DESC'),
    useFolder(folder) {
      const sql = 'REPLACE INTO folders SELECT ?, max(?, coalesce(max(used_at) + 1, 0)) FROM folders';
      db.run(sql, folder, Date.now());
    },
    forgetFolder(folder) {
      db.write(() => {
        db.run('DELETE FROM folders WHERE path = ?', folder);
        // Exclusions and the mark of staying local remain, since commands and MCP may go on using the folder.
        preferences.rules.set(folder, { ...preferences.rules.of(folder), instructions: '' });
        db.run('UPDATE folder_options SET paused = 0 WHERE path = ?', folder);
        db.run("DELETE FROM folder_options WHERE path = ? AND excluded = ''", folder);
      });
    },
    folderOptions(folder) {
      const row = db.get<{ paused: number; excluded: string }>('SELECT * FROM folder_options WHERE path = ?', folder);
      return { paused: row?.paused === 1, excluded: row?.excluded ?? '' };
    },
    setFolderOptions: (folder, { paused, excluded }) =>
      void db.run('REPLACE INTO folder_options VALUES (?, ?, ?)', folder, Number(paused), excluded),
    rules: createFolderRuleStore(db),
    exclusions() {
      const sql = "SELECT path, excluded FROM folder_options WHERE excluded != '' ORDER BY path";
      return new Map(db.all<{ path: string; excluded: string }>(sql).map((row) => [row.path, row.excluded]));
    },
    moveFolder(from, to, moreExclusions) {
      db.write(() => {
        // Those of the folders inside it move too, or what they keep private would be indexed.
        for (const [folder, excluded] of preferences.exclusions()) {
          const moved = movedPath(folder, from, to);
          if (moved !== folder) addOptions(moved, { paused: false, excluded });
        }
        addOptions(to, { paused: preferences.folderOptions(from).paused, excluded: moreExclusions.join('\n') });
        db.run('UPDATE chats SET folder = ? WHERE folder = ?', to, from);
        preferences.rules.move(from, to);
        // Chats of other folders name this one in their JSON.
        const names = [JSON.stringify(from), JSON.stringify(to)];
        db.run("UPDATE chats SET also = replace(also, ?, ?) WHERE also != '[]'", ...names);
        db.run(
          "UPDATE versions SET also = replace(also, ?, ?), answer = replace(answer, ?, ?) WHERE also != '[]'",
          ...names,
          ...names,
        );
        preferences.forgetFolder(from);
        preferences.useFolder(to);
      });
    },
    consents: () => db.column('SELECT destination FROM consents ORDER BY 1'),
    setConsent: (destination, isGiven) =>
      void db.run(
        isGiven ? 'REPLACE INTO consents VALUES (?)' : 'DELETE FROM consents WHERE destination = ?',
        destination,
      ),
    downloadFailure: (source, since) =>
      db.column<string>('SELECT reason FROM failed_downloads WHERE source = ? AND failed_at > ?', source, since)[0],
    setDownloadFailure: (source, reason) =>
      void db.run('REPLACE INTO failed_downloads VALUES (?, ?, ?)', source, Date.now(), reason),
    clearDownloadFailure: (source) => void db.run('DELETE FROM failed_downloads WHERE source = ?', source),
    // It shares the table of the settings, whose reader passes over keys that it does not know.
    unseenOllama: () => db.column<string>("SELECT value ->> '$' FROM settings WHERE key = 'unseenOllama'")[0],
    setUnseenOllama: (host) => void db.run("REPLACE INTO settings VALUES ('unseenOllama', ?)", JSON.stringify(host)),
    tokenRatio: (model) => db.column<number>('SELECT ratio FROM token_ratios WHERE model = ?', model)[0],
    setTokenRatio: (model, ratio) => void db.run('REPLACE INTO token_ratios VALUES (?, ?)', model, ratio),
  };
  return preferences;
}
