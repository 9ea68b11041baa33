// Checks the browser, downloads the game, and starts it.

import { WASM_BYTES, WASM_FILE } from "./build.js";
import instantiate, { simulate } from "./bulwark.js";
import { lift, showFailure, showProgress } from "./curtain.js";
import { canvas } from "./elements.js";
import { startEngine } from "./engine.js";
import { keepForOffline } from "./offline.js";
import { openReplayStore } from "./replay-store.js";

const OUTDATED = "This page is out of date: its server now has another version of Bulwark. Reload to get it.";

/** @returns {string | undefined} what this browser lacks, in words */
function missingFeature() {
  if (typeof WebAssembly !== "object") {
    return "Bulwark needs WebAssembly, which this browser lacks or has turned off. Use a current browser, outside any lockdown mode.";
  }
  // The first request sets the options. The game smooths its own edges, so multisampling would be waste.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) {
    return "Bulwark draws with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or use another browser.";
  }
  return undefined;
}

/** @returns {Promise<Response>} the game, which moves the loading bar as it is read */
async function download() {
  const response = await fetch(WASM_FILE);
  // The file's name holds its hash, so a server that has been updated no longer has it.
  if (response.status === 404) throw new WebAssembly.LinkError(`${WASM_FILE} is gone`);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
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
  if (missing) {
    showFailure(missing);
    return;
  }
  try {
    await startEngine(async () => (await Promise.all([instantiate({ module_or_path: download() }), openReplayStore()]))[0]);
    Object.assign(window, { bulwark: { simulate } });
    // This follows the game's first frame, which is slow because it paints the art.
    requestAnimationFrame(lift);
    keepForOffline().catch(console.warn);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const outdated = error instanceof WebAssembly.LinkError;
    showFailure(outdated ? OUTDATED : `Bulwark could not be loaded (${cause}). Check your connection, then reload.`);
  }
}

// A browser does not load the page again for a link that differs only after "#", as rooms do.
addEventListener("hashchange", () => location.reload());
main();
