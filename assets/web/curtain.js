// What covers the game while it loads, and when it cannot go on.

import { canvas, curtain, message, progress, reload } from "./elements.js";

reload.addEventListener("click", () => location.reload());

/** @returns {boolean} */
export function hasFailed() {
  return !reload.hidden;
}

/** @param {string} text what stands under the loading bar */
export function showLoading(text) {
  message.textContent = text;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  progress.value = share;
}

/** @param {string} text what the game waits for. It runs on, and `lift` ends this */
export function showWait(text) {
  if (hasFailed()) return;
  message.textContent = text;
  progress.hidden = true;
  curtain.hidden = false;
}

export function lift() {
  curtain.hidden = !hasFailed();
  canvas.focus();
}

/**
 * The first failure stays, since later ones follow from it.
 * @param {string} text
 */
export function showFailure(text) {
  if (hasFailed()) return;
  message.textContent = text;
  progress.hidden = true;
  reload.hidden = false;
  curtain.hidden = false;
}
