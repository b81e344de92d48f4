// The parts of Tesseract's WebAssembly build that Footnote calls. The package has no types.
declare module 'tesseract.js-core/tesseract-core-simd-lstm.js' {
  export interface TessBaseApi {
    Init(dataPath: null, languages: string, engineMode: number): number;
    SetVariable(name: string, value: string): boolean;
    /** Reads the file /input. Gives 1 if it could not. */
    SetImageFile(exifOrientation: number, angle: number): number;
    Recognize(monitor: null): number;
    GetTSVText(page: number): string;
  }
  interface Options {
    wasmBinary: Uint8Array;
    TesseractProgress: () => void;
    print: () => void;
    printErr: () => void;
  }
  export default function load(
    options: Options,
  ): Promise<{ FS: { writeFile(path: string, bytes: Uint8Array): void }; TessBaseAPI: new () => TessBaseApi }>;
}
