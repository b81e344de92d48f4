/** The languages that OCR can read besides English, by Tesseract's codes. */
export const OCR_LANGUAGES = {
  ara: 'Arabic',
  chi_sim: 'Chinese, simplified',
  chi_tra: 'Chinese, traditional',
  ces: 'Czech',
  dan: 'Danish',
  nld: 'Dutch',
  fin: 'Finnish',
  fra: 'French',
  deu: 'German',
  ell: 'Greek',
  heb: 'Hebrew',
  hin: 'Hindi',
  ita: 'Italian',
  jpn: 'Japanese',
  kor: 'Korean',
  nor: 'Norwegian',
  pol: 'Polish',
  por: 'Portuguese',
  spa: 'Spanish',
  swe: 'Swedish',
  tur: 'Turkish',
  ukr: 'Ukrainian',
};
export type OcrLanguage = keyof typeof OCR_LANGUAGES;

export const isOcrLanguage = (code: string): code is OcrLanguage => Object.hasOwn(OCR_LANGUAGES, code);

/** The setting joins its codes by "+", as Tesseract does. */
export const languagesIn = (setting: string): OcrLanguage[] => [...new Set(setting.split('+').filter(isOcrLanguage))];
