import { languagesIn } from '../../../shared/ocr-languages';
import type { Settings } from '../../../shared/settings';
import type { Download } from '../models/model-spec';
import type { Models } from '../models/models';
import { ocrDownloadOf } from '../models/ocr-catalog';
import type { Languages } from './scan-file';

export function ocrDownloads({ ocr, ocrLanguages }: Settings): Download[] {
  return ocr ? languagesIn(ocrLanguages).map(ocrDownloadOf) : [];
}

/** Undefined while OCR is off, or a language is on its way. One that could not be had is done without. */
export function readyLanguages(models: Models, settings: Settings): Languages | undefined {
  if (!settings.ocr) return undefined;
  const wanted = languagesIn(settings.ocrLanguages).map((code) => {
    const download = ocrDownloadOf(code);
    return { code, file: models.file(download, 'ocr'), isMissing: models.statusOf(download)?.kind === 'missing' };
  });
  const usable = wanted.filter(({ isMissing }) => !isMissing);
  const files = usable.flatMap(({ file }) => file ?? []);
  return files.length < usable.length
    ? undefined
    : { codes: [...usable.map(({ code }) => code), 'eng'].join('+'), files };
}

export function missingLanguages(models: Models): string[] {
  return models
    .states()
    .flatMap(({ role, status }) =>
      role === 'ocr' && status.kind === 'missing' ? `Scans may be misread. ${status.reason}` : [],
    );
}
