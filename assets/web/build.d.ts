// `cargo xtask web` writes build.js.

export const WASM_FILE: string;
export const WASM_BYTES: number;
/** `names` is Fluent source. English has no file, since the game holds it. */
export const LANGUAGES: { tag: string; names: string; file?: string }[];
/** Fluent source. */
export const ENGLISH_PAGE_WORDS: string;
