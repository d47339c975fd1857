// What the page, `notice.js` and miniquad's script define for the modules in `assets/web`.

declare var notice: {
  fail(kind: string, detail: string): void;
  hasFailed(): boolean;
  countLoaded(bytes: number): void;
  hide(): void;
  language: string;
  isInApp: boolean;
};

declare const download: Promise<Response>;
interface Navigator {
  audioSession?: { type: string };
}
declare const canvas: HTMLCanvasElement;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Record<string, (...values: (number | boolean | undefined)[]) => void>;
declare function into_sapp_keycode(code: string): number | undefined;
declare function into_sapp_mousebutton(button: number): number;
