// The bindings that `cargo web` generates for `crates/unpack`.
export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function unpack(packed: Uint8Array): Uint8Array | undefined;
