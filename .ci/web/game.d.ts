// The bindings that `cargo web` generates.

export default function init(options: {
  module_or_path: Promise<Response | Uint8Array>;
}): Promise<typeof wasm_exports & { memory: WebAssembly.Memory }>;

export function start(): void;
