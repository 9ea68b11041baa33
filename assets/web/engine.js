// Joins the game to miniquad's JavaScript, and mends the places where that does not suit a game.

import { showFailure } from "./curtain.js";
import { canvas } from "./elements.js";
import { paceFrames } from "./frames.js";
import { copyText } from "./text-box.js";

const KEY_V = 86;
const CONTROL = 2;

/** @param {() => Promise<Miniquad.Exports>} instantiate */
export async function startEngine(instantiate) {
  register_plugins(plugins);
  const { env } = importObject;
  const frameFor = paceFrames(env);
  env.sapp_set_clipboard = (pointer, length) => copyText(UTF8ToString(pointer, length));
  // The whole page, so that the text box and any message can still be seen.
  env.sapp_set_fullscreen = (wanted) => {
    const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(console.warn);
  };

  const game = await instantiate();
  window.wasm_memory = game.memory;
  window.wasm_exports = { ...game, frame: frameFor(game), key_press() {} };
  init_plugins(plugins);
  game.__wbindgen_start();

  mendKeys(game);
  new ResizeObserver(() => resize(canvas, game.resize)).observe(canvas);
  // A button that is let go outside the window must still throw the ball.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () =>
    showFailure("The browser took the graphics card away from this page. Reload: in an online match you get your seat back."),
  );
}

/** @param {Miniquad.Exports} game */
function mendKeys(game) {
  addEventListener(
    "keydown",
    (event) => {
      // These belong to the browser. miniquad knows no Command key, so pasting is passed on as Ctrl+V.
      if (event.code === "F5" || event.code === "F11" || event.metaKey) event.stopPropagation();
      if (event.metaKey && event.code === "KeyV" && event.target === canvas) {
        game.key_down(KEY_V, CONTROL, false);
        game.key_up(KEY_V, 0);
      }
    },
    { capture: true },
  );
  // miniquad types some keys as on a US keyboard, whatever the layout.
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey && !event.altKey;
    if ([...event.key].length === 1 && !isShortcut) game.key_press(event.key.codePointAt(0) ?? 0);
  });
}
