import { createContext, useContext, useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import type { Components, ExtraProps } from 'react-markdown';
import { UUID } from '../../shared/bookkeeping';
import { readable } from '../../shared/readable';
import { isWebAddress } from '../../shared/web-address';
import { useReported } from '../controls/toast';
import { WebLink } from '../controls/web-link';
import { useCall, useEngine } from '../engine';
import { placeOf, type Place } from './place';

/** The note that links and images are relative to. */
export const NoteContext = createContext<{ folder: string; from: string; follow: (place: Place) => void }>({
  folder: '',
  from: '',
  follow: () => undefined,
});

function NoteLink({ target, isPath, children }: { target: string; isPath: boolean; children: ReactNode }): ReactNode {
  const call = useEngine();
  const report = useReported();
  const { follow, ...note } = useContext(NoteContext);
  return (
    <a
      href="#note"
      title={target}
      onClick={(event) => {
        event.preventDefault();
        report(call('followLink', { ...note, target, isPath }).then((hit) => follow(placeOf(hit))));
      }}
    >
      {children}
    </a>
  );
}

function Link({ node, href = '', children }: ComponentProps<'a'> & ExtraProps): ReactNode {
  const { dataWiki, dataFootnoteRef, dataFootnoteBackref } = node?.properties ?? {};
  const block = new RegExp(String.raw`^\(\((${UUID})\)\)$`).exec(href)?.[1];
  if (isWebAddress(String(dataWiki))) return <WebLink href={String(dataWiki).replace(/\|.*/, '')}>{children}</WebLink>;
  if (typeof dataWiki === 'string' || block)
    return (
      <NoteLink target={block ? `id:${block}` : String(dataWiki)} isPath={false}>
        {children}
      </NoteLink>
    );
  if (dataFootnoteBackref !== undefined) return undefined;
  if (dataFootnoteRef || href === '' || /^[a-z][\w+.-]*:/i.test(href)) return <WebLink href={href}>{children}</WebLink>;
  return (
    <NoteLink target={href} isPath>
      {children}
    </NoteLink>
  );
}

function BlockReference({ node }: ExtraProps): ReactNode {
  const { folder, from } = useContext(NoteContext);
  const target = `id:${String(node?.properties['dataBlock'])}`;
  const { value, error } = useCall('followLink', { folder, from, target, isPath: false });
  if (!value) return <span className="quiet">{error ? '(a block that is gone)' : '…'}</span>;
  const [drawn] = node?.children ?? [];
  const words = readable(value.text);
  return (
    <NoteLink target={target} isPath={false}>
      {drawn?.type === 'element' && drawn.tagName === 'mark' ? <mark>{words}</mark> : words}
    </NoteLink>
  );
}

function LocalImage({ src, alt }: { src: string; alt: string }): ReactNode {
  const call = useEngine();
  const { folder, from } = useContext(NoteContext);
  const [url, setUrl] = useState<string | false>();
  useEffect(() => {
    const loading = call('readAttachment', { folder, from, target: src }).then(({ type, bytes }) =>
      URL.createObjectURL(new Blob([bytes.slice()], { type })),
    );
    loading.then(setUrl, () => setUrl(false));
    return () =>
      void loading.then(
        (made) => URL.revokeObjectURL(made),
        () => undefined,
      );
  }, [call, folder, from, src]);
  return url ? <img src={url} alt={alt} /> : url === false && <span className="absent">Image not found: {src}</span>;
}

function Image({ src = '', alt = '' }: ComponentProps<'img'>): ReactNode {
  if (src.startsWith('data:image/')) return <img src={src} alt={alt} />;
  if (src !== '' && !/^(?:[a-z][\w+.-]*:|\/\/)/i.test(src)) return <LocalImage src={src} alt={alt} />;
  // Loading it would tell its server that the note is being read.
  return (
    <span className="absent">
      <WebLink href={src}>
        {isWebAddress(src) ? 'Image on the web' : 'Image'}
        {alt && `: ${alt}`}
      </WebLink>
    </span>
  );
}

export const NOTE_PARTS: Components = {
  a: Link,
  cite: BlockReference,
  img: Image,
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label={checked ? 'Done' : 'Open'} />,
};
