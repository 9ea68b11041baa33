// Everything that the game asks of the page. game/platform/src/browser/bridge.rs declares the same functions.

export { forgetAskedLanguage, parameter } from "./address.js";
export { keepAwake } from "./awake.js";
export { catchBack } from "./back.js";
export { copyText, placeCopyButton, takePasted } from "./clipboard.js";
export { showFailure } from "./curtain.js";
export { countPresence, setFrameGap } from "./frames.js";
export { takePadChanges } from "./gamepads.js";
export { graphicsGeneration } from "./graphics.js";
export { expectText, isTouchScreen, takeKeyEvents } from "./keyboard.js";
export { hasLetter, measureText, paintText } from "./lettering.js";
export { chooseFile, hasChosenFile, takeChosenFile } from "./picker.js";
export { prefersReducedMotion, showToReader, takeReaderRequest } from "./reader.js";
export { appendItem, listItems, readItem, removeItem, renameItem, writeItem } from "./store.js";
export { closeTextBox, openTextBox, placeFields, textBoxOutcome, textBoxText, textBoxWasCancelled } from "./text-box.js";
export { languageNames, languageSource, languageTags, showLanguage, wishedLanguages } from "./words.js";

/** @returns {string} */
export function address() {
  return location.href;
}

/** @param {string} url */
export function setAddress(url) {
  history.replaceState(history.state, "", url);
}

/** @returns {boolean} */
export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/**
 * @param {string} fileName
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(fileName, bytes) {
  const link = document.createElement("a");
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
