import { useEffect, useState, type ReactNode } from 'react';
import { useReported } from '../controls/toast';
import { settled } from '../desktop';

/** Opens a folder that is dropped anywhere on the window. */
export function DropZone(): ReactNode {
  const report = useReported();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const { shell } = window;
    if (!shell) return undefined;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
      if (file) report(settled(shell?.openDropped(file)));
    }
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) window.addEventListener(type, onDrag);
    return () => types.forEach((type) => window.removeEventListener(type, onDrag));
  }, [report]);
  return isOver && <div className="drop-zone">Drop a folder to ask it questions</div>;
}
