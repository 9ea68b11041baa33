// wasm-bindgen writes bulwark.js.

export default function instantiate(source: { module_or_path: Promise<Response> }): Promise<Miniquad.Exports>;
export function simulate(seats: string, seed: number, options?: string): string;
