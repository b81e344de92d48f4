import type { ComponentProps, ReactNode } from 'react';

const PATHS = {
  add: 'M8 3v10M3 8h10',
  back: 'M13 8H3M7.5 3.5L3 8l4.5 4.5',
  copy: 'M6 6h7v7H6zM10 3.5V3H3v7h.5',
  down: 'M4 6l4 4 4-4',
  edit: 'M3 13l.6-2.8 7-7 2.2 2.2-7 7z',
  export: 'M8 2.5V10M5 7.5l3 3 3-3M3 13h10',
  external: 'M7 3H3v10h10V9M9.5 2.5h4v4M13.5 2.5L8 8',
  gem: 'M8 2l4.5 4L8 14 3.5 6zM3.5 6h9',
  library: 'M3 3v10M6.5 3v10M9.5 3.5L13 13',
  note: 'M4 2.5h5l3 3v8H4zM6.5 8.5h3M6.5 11h3',
  raw: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
  retry: 'M13 8a5 5 0 1 1-1.6-3.7M12 2v2.7H9.3',
  search: 'M7 11.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9zM10.5 10.5L14 14',
  sidebar: 'M2.5 3h11v10h-11zM6.5 3v10',
  trash: 'M3 4.5h10M6.5 4V2.5h3V4M4.5 5l.5 8.5h6l.5-8.5',
  up: 'M4 10l4-4 4 4',
  close: 'M4 4l8 8M12 4l-8 8',
  folder: 'M2 4.5a1 1 0 0 1 1-1h3l1.5 1.5H13a1 1 0 0 1 1 1v5.5a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z',
  send: 'M8 13V3M3.5 7.5L8 3l4.5 4.5',
  settings: 'M2 5h12M2 11h12M6 3v4M10.5 9v4',
  bulb: 'M6 11c0-1.5-2-2.3-2-4.7a4 4 0 0 1 8 0C12 8.7 10 9.5 10 11zM6.5 13.5h3',
  check: 'M3.5 8.5l3 3 6-7',
  info: 'M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12zM8 7.5V11M8 5v.1',
  list: 'M6 4h7M6 8h7M6 12h7M3 4v.1M3 8v.1M3 12v.1',
  minus: 'M3 8h10',
  question: 'M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12zM6.3 6.5A1.7 1.7 0 1 1 8 8.2v.6M8 11v.1',
  quote: 'M6.5 8H3V4h3.5v4c0 2-1 3.5-3 4M13 8H9.5V4H13v4c0 2-1 3.5-3 4',
  warning: 'M8 2.5l6 10.5H2zM8 6.5v3M8 11.2v.1',
  stop: 'M4.5 4.5h7v7h-7z',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type ButtonProps = ComponentProps<'button'> & { icon: IconName; label: string; hint?: string };

export function IconButton({ icon, label, hint, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={hint ? `${label} (${hint})` : label}
      {...props}
    >
      <Icon name={icon} />
    </button>
  );
}
