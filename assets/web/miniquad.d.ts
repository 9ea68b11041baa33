// The globals of miniquad.js, which is miniquad's gl.js.

declare namespace Miniquad {
  type Imports = Record<string, (...values: number[]) => unknown>;

  interface Exports {
    memory: WebAssembly.Memory;
    __wbindgen_start(): void;
    frame(): void;
    resize(width: number, height: number): void;
  }
}

declare var gl: WebGLRenderingContext;
/** The objects behind the numbers that the game holds. */
declare const GL: {
  buffers: (WebGLBuffer | null)[];
  programs: (WebGLProgram | null)[];
  programInfos: Record<number, { uniforms: Record<string, [size: number, id: number]> }>;
  textures: (WebGLTexture | null)[];
  uniforms: (WebGLUniformLocation | null)[];
  vaos: unknown[];
};
declare var importObject: { env: Miniquad.Imports };
declare var plugins: unknown[];
declare var wasm_exports: Miniquad.Exports;
declare var wasm_memory: WebAssembly.Memory;
declare function init_plugins(plugins: unknown[]): void;
declare function init_webgl(version: number): void;
declare function register_plugins(plugins: unknown[]): void;
declare function resize(canvas: HTMLCanvasElement, onResize: Miniquad.Exports["resize"]): void;
