import { protocol, session } from 'electron';
import { pageFile } from '../hosts/page-files';

const SCHEME = 'footnote';
export const PAGE = `${SCHEME}://app/`;

export const isOurPage = (url = ''): boolean => url.startsWith(PAGE);

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the page, and shuts it off from everything else. */
export function setUpSession(): void {
  const { defaultSession } = session;
  defaultSession.protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...init } = await pageFile(__dirname, new URL(url).pathname);
    return new Response(body, init);
  });
  defaultSession.setPermissionRequestHandler((_page, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !isOurPage(url) && !/^(?:devtools|blob):/.test(url) }),
  );
  defaultSession.on('will-download', (event) => event.preventDefault());
  // Chromium would fetch its dictionaries from Google.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}
