// `cargo xtask web` writes build.js.

export const WASM_FILE: string;
export const WASM_BYTES: number;
