import type { ReactNode } from 'react';
import { isWebAddress } from '../../shared/web-address';

/** Opens outside the app. The address shows on hover, since a link's text could hide where it sends what. */
export function WebLink({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  return isWebAddress(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}
