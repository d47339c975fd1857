// The bindings that `cargo web` generates.

export default function init(options: {
  module_or_path: Promise<Response>;
}): Promise<typeof wasm_exports & { memory: WebAssembly.Memory }>;

export function start(): void;
