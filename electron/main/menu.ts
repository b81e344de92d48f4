import { clipboard, Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron';
import { commands, type Command } from '../../shared/commands';
import { isWebAddress } from '../../shared/web-address';

const separator = { type: 'separator' } as const;

export function setMenu(run: (command: Command) => void): void {
  const isMac = process.platform === 'darwin';
  // The page listens for the keys itself, so that they work in a browser too.
  const item = (command: Command): MenuItemConstructorOptions => ({
    id: command,
    label: commands[command].label,
    accelerator: `CmdOrCtrl+${commands[command].key.toUpperCase()}`,
    registerAccelerator: false,
    click: () => run(command),
  });
  const template: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        item('newChat'),
        item('openFolder'),
        item('exportChat'),
        separator,
        item('library'),
        item('settings'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('toggleSidebar'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        // The plus sign needs Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Go', submenu: [item('search'), item('ask'), separator, item('nextCitation'), item('previousCitation')] },
    { role: 'windowMenu' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...template] : template));
}

/** The context menu of a text box, a selection or a link. */
export function showTextMenu(window: BrowserWindow, { isEditable, selectionText, linkURL }: ContextMenuParams): void {
  const roles = isEditable
    ? (['cut', 'copy', 'paste', 'selectAll'] as const)
    : selectionText
      ? (['copy'] as const)
      : [];
  const items: MenuItemConstructorOptions[] = roles.map((role) => ({ role }));
  if (isWebAddress(linkURL)) items.push({ label: 'Copy Link', click: () => void clipboard.writeText(linkURL) });
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
}
