// Checks the browser, downloads the game, and starts it.

import { WASM_BYTES, WASM_FILE } from "./build.js";
import instantiate, { simulate } from "./bulwark.js";
import { lift, showFailure, showLoading, showProgress } from "./curtain.js";
import { canvas } from "./elements.js";
import { startEngine } from "./engine.js";
import { keepForOffline } from "./offline.js";
import { openReplayStore } from "./replay-store.js";
import { openLanguage, word } from "./words.js";

/** @returns {string | undefined} the message for what this browser lacks */
function missingFeature() {
  if (typeof WebAssembly !== "object") {
    return "page-no-webassembly";
  }
  // The first request sets the options. The game smooths its own edges, so multisampling would be waste.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) {
    return "page-no-webgl";
  }
  return undefined;
}

/** @returns {Promise<Response>} the game, which moves the loading bar as it is read */
async function download() {
  const response = await fetch(WASM_FILE);
  // The file's name holds its hash, so a server that has been updated no longer has it.
  if (response.status === 404) throw new WebAssembly.LinkError(`${WASM_FILE} is gone`);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      showProgress(received / WASM_BYTES);
      output.enqueue(chunk);
    },
  });
  // Not every static host knows this type, and compiling while downloading needs it.
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

async function main() {
  const missing = missingFeature();
  const language = openLanguage().then(() => showLoading(word("page-loading")));
  if (missing) {
    await language;
    showFailure(word(missing));
    return;
  }
  try {
    await startEngine(async () => (await Promise.all([instantiate({ module_or_path: download() }), openReplayStore(), language]))[0]);
    Object.assign(window, { bulwark: { simulate } });
    // This follows the game's first frame, which is slow because it paints the art.
    requestAnimationFrame(lift);
    keepForOffline().catch(console.warn);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const outdated = error instanceof WebAssembly.LinkError;
    await language;
    showFailure(outdated ? word("page-outdated") : word("page-not-loaded", { cause }));
  }
}

// A browser does not load the page again for a link that differs only after "#", as rooms do.
addEventListener("hashchange", () => location.reload());
main();
