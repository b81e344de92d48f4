/** What the menus and their shortcuts ask the page to do. Each key goes with Ctrl, or Cmd on a Mac. */
export const commands = {
  newChat: { label: 'New Chat', key: 'n' },
  openFolder: { label: 'Open Folder…', key: 'o' },
  exportChat: { label: 'Export Chat…', key: 'e' },
  search: { label: 'Search Notes…', key: 'k' },
  ask: { label: 'Ask a Question', key: 'l' },
  nextCitation: { label: 'Next Citation', key: ']' },
  previousCitation: { label: 'Previous Citation', key: '[' },
  toggleSidebar: { label: 'Show or Hide Sidebar', key: 'b' },
  library: { label: 'Library…', key: 'j' },
  settings: { label: 'Settings…', key: ',' },
};

export type Command = keyof typeof commands;
