// The small window passes a chat and a citation to the full one through the storage that the two pages share.
import { useEffect } from 'react';
import { useStable } from '../controls/use-stable';
import { request } from '../desktop';
import type { Place } from '../source/place';

interface HandedOver {
  folder: string;
  chatId: string;
  place?: Place;
  among?: Place[];
}

const KEY = 'handed-over';

export async function handOver(what: HandedOver): Promise<void> {
  localStorage.setItem(KEY, JSON.stringify(what));
  await request('showApp', undefined);
}

/** The full window may be open already, or may only now be starting. */
export function useHandedOver(folder: string, onArrival: (what: HandedOver) => void): void {
  const take = useStable(() => {
    const what = JSON.parse(localStorage.getItem(KEY) ?? 'null') as HandedOver | null;
    if (what?.folder !== folder) return;
    localStorage.removeItem(KEY);
    onArrival(what);
  });
  useEffect(() => {
    take();
    window.addEventListener('storage', take);
    return () => window.removeEventListener('storage', take);
  }, [take]);
}
