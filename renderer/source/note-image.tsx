import { useCallback, useContext, type ReactNode } from 'react';
import { useCall } from '../engine';
import { NoteContext } from './note-context';

/** An image of the notes folder. */
export function NoteImage({
  src,
  alt,
  ...size
}: {
  src: string;
  alt: string;
  width?: string;
  height?: string;
}): ReactNode {
  const { folder, from } = useContext(NoteContext);
  const { value: file, error } = useCall('readAttachment', { folder, from, target: src.replace(/(?<=\.\w+)#.*/, '') });
  const showFile = useCallback(
    (image: HTMLImageElement) => {
      if (!file) return undefined;
      const url = URL.createObjectURL(new Blob([file.bytes.slice()], { type: file.type }));
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  if (error) return <span className="absent">Image not found: {src}</span>;
  return file && <img ref={showFile} alt={alt} {...size} />;
}
