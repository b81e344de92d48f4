import { useState } from 'react';

/** State that is still there at the next start. */
export function useRemembered<T extends number | boolean>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => {
    const stored = localStorage.getItem(key);
    return stored === null
      ? initial
      : ((typeof initial === 'number' ? Number(stored) || initial : stored === 'true') as T);
  });
  function remember(next: T): void {
    localStorage.setItem(key, String(next));
    setValue(next);
  }
  return [value, remember];
}
