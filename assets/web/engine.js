// Joins the game to miniquad's JavaScript, and mends the places where that does not suit a game.

import { canvas } from "./elements.js";
import { paceFrames } from "./frames.js";
import { outlastLoss } from "./graphics.js";
import { takeOverKeys } from "./keyboard.js";

/** macroquad holds texture coordinates in lowp. A phone takes that at its word, and then misses the atlas's letters. */
function sharpenTextures() {
  const { shaderSource } = WebGLRenderingContext.prototype;
  /** @type {(this: WebGLRenderingContext, shader: WebGLShader, source: string) => void} */
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.replace("varying lowp vec2 uv;", "varying highp vec2 uv;"));
  };
}

/** @param {() => Promise<Miniquad.Exports>} instantiate */
export async function startEngine(instantiate) {
  register_plugins(plugins);
  const { env } = importObject;
  const frameFor = paceFrames(env);
  outlastLoss(env);
  // The whole page, so that the text box and any message can still be seen.
  env.sapp_set_fullscreen = (wanted) => {
    const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(console.warn);
  };
  sharpenTextures();

  const game = await instantiate();
  window.wasm_memory = game.memory;
  window.wasm_exports = { ...game, frame: frameFor(game) };
  init_plugins(plugins);
  game.__wbindgen_start();

  takeOverKeys();
  new ResizeObserver(() => resize(canvas, game.resize)).observe(canvas);
  // A button that is let go outside the window must still throw the ball.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // miniquad would read whatever is dropped on the page.
  window.ondrop = (event) => event.preventDefault();
}
