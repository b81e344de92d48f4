import type { ReactNode } from 'react';
import { languagesIn, OCR_LANGUAGES } from '../../shared/ocr-languages';
import { Check, type Draft } from './fields';

export function OcrFields({ draft }: { draft: Draft }): ReactNode {
  const chosen = languagesIn(draft.values.ocrLanguages);
  function choose(code: string, isOn: boolean): void {
    const codes = isOn ? [...chosen, code] : chosen.filter((other) => other !== code);
    draft.change({ ocrLanguages: codes.join('+') });
  }
  return (
    <>
      <Check draft={draft} name="ocr" label="Read the text in scans and pictures (OCR)" />
      {draft.values.ocr && (
        <details>
          <summary>Languages of scans: {['English', ...chosen.map((code) => OCR_LANGUAGES[code])].join(', ')}</summary>
          <p className="quiet">Each is a download of up to 4 MB, and makes OCR slower. Scans are read again with it.</p>
          <div className="ocr-languages">
            {Object.entries(OCR_LANGUAGES).map(([code, name]) => (
              <label key={code} className="field check">
                <input
                  type="checkbox"
                  checked={chosen.some((other) => other === code)}
                  onChange={({ target }) => choose(code, target.checked)}
                />
                {name}
              </label>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
