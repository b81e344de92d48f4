import { useEffect, useRef, useState, type ReactNode } from 'react';
import { noteName } from '../../shared/note-name';
import { Failure } from '../controls/failure';
import { useCall } from '../engine';
import '../styles/pdf.css';
import { scanLayer, type Original } from './original';

export function PictureView({ folder, path, text, cited: { quote, before } }: Original): ReactNode {
  const { value: bytes, error } = useCall('readOriginal', { folder, path }, text);
  const { value: words } = useCall('readScan', { folder, path, page: 1 }, text);
  const [hasFailed, setFailed] = useState(false);
  const sheet = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!bytes || !words) return undefined;
    let isShown = true;
    const picture = Object.assign(new Image(), {
      alt: noteName(path),
      src: URL.createObjectURL(new Blob([bytes.slice()])),
    });
    // The marks are placed by shares of the picture, so they wait until it has its size.
    picture.decode().then(
      () => isShown && sheet.current?.replaceChildren(picture, scanLayer(words, quote, before)),
      () => isShown && setFailed(true),
    );
    return () => {
      isShown = false;
      URL.revokeObjectURL(picture.src);
    };
  }, [bytes, words, path, quote, before]);

  return (
    <>
      <Failure>{hasFailed ? 'This picture cannot be drawn. Its words are under “Show the raw text”.' : error}</Failure>
      <div ref={sheet} className="sheet picture" />
    </>
  );
}
