// Brings the picture back after the browser has taken the WebGL context away, as phones do in the
// background. miniquad cannot start again, so its objects are made anew behind the same numbers.
// The game runs on meanwhile, and paints its own textures again when it sees the generation rise.

import { lift, showWait } from "./curtain.js";
import { canvas } from "./elements.js";
import { word } from "./words.js";

/** @typedef {{ shaders: [type: number, source: string][], attributes: [name: string, location: number][] }} Recipe */

/** miniquad does not repeat these while it takes them to be in force. */
const BLENDING = ["glBlendEquationSeparate", "glBlendFunc", "glBlendFuncSeparate"];

/** @type {Map<number, Recipe>} */
const recipes = new Map();
/** @type {WeakMap<WebGLBuffer, [target: number, size: number, usage: number]>} */
const layouts = new WeakMap();
/** @type {Map<string | number, () => unknown>} The last call that made each setting, the oldest first. */
const settings = new Map();
let generation = 0;

/** @returns {number | undefined} */
export function graphicsGeneration() {
  return gl.isContextLost() ? undefined : generation;
}

/** @type {(program: WebGLProgram) => Recipe} */
function recipeOf(program) {
  const count = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES);
  const names = Array.from({ length: count }, (_, index) => gl.getActiveAttrib(program, index)?.name ?? "");
  const shaders = gl.getAttachedShaders(program) ?? [];
  return {
    shaders: shaders.map((shader) => [gl.getShaderParameter(shader, gl.SHADER_TYPE), gl.getShaderSource(shader) ?? ""]),
    attributes: names.map((name) => [name, gl.getAttribLocation(program, name)]),
  };
}

/** @type {(recipe: Recipe, id: number) => void} */
function remakeProgram({ shaders, attributes }, id) {
  if (!GL.programs[id]) return;
  const program = (GL.programs[id] = gl.createProgram());
  for (const [type, source] of shaders) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  for (const [name, location] of attributes) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  for (const [name, [, uniform]] of Object.entries(GL.programInfos[id].uniforms)) {
    GL.uniforms[uniform] = gl.getUniformLocation(program, name);
  }
}

/**
 * macroquad fills its buffers in every frame, so their size is enough.
 * @type {(old: WebGLBuffer) => WebGLBuffer}
 */
function remakeBuffer(old) {
  const [buffer, layout] = [gl.createBuffer(), layouts.get(old)];
  if (!layout) return buffer;
  layouts.set(buffer, layout);
  gl.bindBuffer(layout[0], buffer);
  gl.bufferData(...layout);
  return buffer;
}

/** @returns {WebGLTexture} all that macroquad's own texture holds */
function whiteTexel() {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4).fill(255));
  return texture;
}

function restore() {
  // This turns the extensions on again.
  init_webgl(1);
  recipes.forEach(remakeProgram);
  GL.vaos = GL.vaos.map((old) => old && gl.getExtension("OES_vertex_array_object")?.createVertexArrayOES());
  GL.buffers = GL.buffers.map((old) => old && remakeBuffer(old));
  GL.textures = GL.textures.map((old) => old && whiteTexel());
  for (const repeat of settings.values()) repeat();
  generation += 1;
  lift();
}

/** @param {Miniquad.Imports} env is changed so that it notes what a new context would need */
export function outlastLoss(env) {
  /** @type {(name: string, note: (values: number[], repeat: () => unknown) => unknown) => void} */
  const after = (name, note) => {
    const call = env[name];
    env[name] = (...values) => {
      call(...values);
      note(values, () => call(...values));
    };
  };
  /** @type {(key: string | number, repeat: () => unknown) => void} */
  const keep = (key, repeat) => {
    settings.delete(key);
    settings.set(key, repeat);
  };
  for (const name of [...BLENDING, "glBindVertexArray"]) after(name, (_, repeat) => keep(name, repeat));
  for (const name of ["glEnable", "glDisable"]) after(name, ([ability], repeat) => keep(ability, repeat));
  after("glLinkProgram", ([id]) => recipes.set(id, recipeOf(/** @type {WebGLProgram} */ (GL.programs[id]))));
  after("glBufferData", ([target, size, , usage]) => {
    const bound = gl.getParameter(target === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING);
    if (bound) layouts.set(bound, [target, size, usage]);
  });

  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser never gives it back.
    event.preventDefault();
    showWait(word("page-graphics-lost"));
  });
  canvas.addEventListener("webglcontextrestored", restore);
}
