import type { ShellParams, ShellReply, ShellRequest, ShellResult } from '../shared/shell';

export async function settled(reply: Promise<ShellReply> | undefined): Promise<unknown> {
  const { value, error } = (await reply) ?? {};
  if (error) throw new Error(error);
  return value;
}

/** Asks the main process. In a browser there is none, and nothing happens. */
export function request<R extends ShellRequest>(name: R, params: ShellParams<R>): Promise<ShellResult<R> | undefined> {
  return settled(window.shell?.request(name, params)) as Promise<ShellResult<R> | undefined>;
}

export async function copyText(text: string): Promise<void> {
  await (window.shell ? request('copyText', text) : navigator.clipboard.writeText(text));
}

export async function saveText(title: string, text: string): Promise<void> {
  const name = `${
    title
      .replace(/[\\/:*?"<>|.\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'Chat'
  }.md`;
  if (window.shell) return request('saveText', { name, text }).then(() => undefined);
  const href = URL.createObjectURL(new Blob([text], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Shows the system's context menu in place of the usual one. */
export function showMenu(event: { preventDefault(): void }, items: Record<string, () => void>): void {
  if (!window.shell) return;
  event.preventDefault();
  void request('showMenu', Object.keys(items)).then((chosen) => Object.values(items)[chosen ?? -1]?.());
}
