import { useState, type ReactNode } from 'react';
import { IconButton } from '../controls/icon';

interface Props {
  page: number;
  pageCount: number;
  /** At 1, the page fits the pane's width. */
  zoom: number;
  onTurn: (page: number) => void;
  onZoom: (zoom: number) => void;
}

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

function PageBox({ page, pageCount, onTurn }: Pick<Props, 'page' | 'pageCount' | 'onTurn'>): ReactNode {
  const [typed, setTyped] = useState<string>();
  function go(): void {
    const wanted = parseInt(typed ?? '', 10);
    if (!Number.isNaN(wanted)) onTurn(Math.max(1, Math.min(pageCount, wanted)));
    setTyped(undefined);
  }
  return (
    <input
      aria-label="Page number"
      inputMode="numeric"
      value={typed ?? page}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={({ key }) => key === 'Enter' && go()}
      onBlur={go}
    />
  );
}

export function PdfTools({ page, pageCount, zoom, onTurn, onZoom }: Props): ReactNode {
  const smaller = ZOOMS.findLast((step) => step < zoom);
  const larger = ZOOMS.find((step) => step > zoom);
  return (
    <div className="pdf-tools quiet">
      <IconButton icon="up" label="Previous page" disabled={page <= 1} onClick={() => onTurn(page - 1)} />
      <PageBox page={page} pageCount={pageCount} onTurn={onTurn} />
      <span>of {pageCount}</span>
      <IconButton icon="down" label="Next page" disabled={page >= pageCount} onClick={() => onTurn(page + 1)} />
      <span className="gap" />
      <IconButton icon="minus" label="Zoom out" disabled={!smaller} onClick={() => onZoom(smaller ?? zoom)} />
      <button type="button" className="zoom" title="Fit the width" onClick={() => onZoom(1)}>
        {zoom * 100}%
      </button>
      <IconButton icon="add" label="Zoom in" disabled={!larger} onClick={() => onZoom(larger ?? zoom)} />
    </div>
  );
}
