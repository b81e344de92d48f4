import { OCR_LANGUAGES, type OcrLanguage } from '../../../shared/ocr-languages';
import type { Download } from './model-spec';

/** The size and checksum of each language's file. */
const FILES: Record<OcrLanguage, [number, string]> = {
  ara: [1_661_906, 'f4746c44b02342dd5b3d4f0198000f47d7c49f1a229e63e0f436c0592dcd9639'],
  ces: [2_225_029, '1ea33a8b6f9a9c18a6aae44a71eda06bbfdc206fe53cf1fc8121fb74def99166'],
  chi_sim: [1_718_768, 'b8a23f10c7de500891eb458a8adc9cc58ab7f242f08b7d149f5e9aea4ad5db7c'],
  chi_tra: [1_656_239, '11fe2610dab05d8a880d02f193ce70203f4c4bbe061b987d5529a2c038a22743'],
  dan: [1_845_116, '6af1a07c22894b728ebc75f0fd0c8519eca002cfab6da903eb4d62e24f163abc'],
  deu: [1_333_102, '306c4280d0cbed46fbff727486bd43b92730181bae80f56941a091f363bdf28b'],
  ell: [1_324_749, 'e8a293abb398ec479176c1575aef24e2bacb0611c713f3fa996f97f0cd996fb3'],
  fin: [3_795_323, '138c59f6a0bef68fd98d8baf565477f5cdb5198bfc4a68e558efd3b6a57acadd'],
  fra: [707_406, 'd611139672b3752c7097e671e4a1d9209dfd37f2aeb081ef6487fba3351e9255'],
  heb: [580_576, '9c70b524200dae77fb25e3567566eee600ccbcae9aeb89722990ccae0e84e805'],
  hin: [1_389_692, 'f3b6a0d320df38d886178cdd727b90dbf9df3db053adb32bd9cf73f0463cda07'],
  ita: [1_660_998, 'f702fcfad297ce028ede3626d1467b67939f23ff23595f9badd54681cf25a4d3'],
  jpn: [2_030_256, '2b63ebfbf1484de4a08ce53b29ef98a1c17658a93cbd38acb665d7d316d0be88'],
  kor: [1_572_336, '78c21276ab14c9bb734d83be1055d9fe5469a4e7e977c51ad385be5737e61126'],
  nld: [3_005_696, 'a2d904b6ddc4feb0d31ecfcd7361a554102e7aa2e278c54f4fc029e0d0815571'],
  nor: [2_490_241, '6c5d91a5b684da387bfcf16b38bae8d94771812dc9ef706b413c728ca1d37c93'],
  pol: [2_642_356, 'a20fdec4ff99d8f8e84c708da3e42a4e935c26863055a0ed88aef5c66a59b91b'],
  por: [1_392_239, 'dacebc1386ddaaf8389f81094236cca0d690897cde693d48cbdaa881c86e2b4c'],
  spa: [2_100_190, '40be52f97b5d4eb7460073dc1f94cd546b27150333c0bf854ed7e7132db6bceb'],
  swe: [2_503_095, 'b60d9fea7e570d11d6fdf26c8d0ef1d63b49222313773ce66777ed08fa20dc5a'],
  tur: [2_141_291, '384ba0dc28040451b7818d7d60e0a88df0d3003fa5a01d713a468779bc3d8c04'],
  ukr: [2_114_206, 'ea2789a0ad99ff84bfd252a7410a1e8661a7bc5acaa41573d23b54b71446aa4c'],
};

/** tesseract.js publishes each language as a package. */
export function ocrDownloadOf(code: OcrLanguage): Download {
  const [bytes, sha256] = FILES[code];
  return {
    name: `OCR for ${OCR_LANGUAGES[code]}`,
    host: 'packages',
    repository: `@tesseract.js-data/${code}`,
    revision: '1.0.0',
    files: [{ path: `4.0.0_best_int/${code}.traineddata.gz`, bytes, sha256 }],
  };
}
