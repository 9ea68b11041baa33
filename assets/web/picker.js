// The browser's dialog for opening a file. The game cannot wait, so it asks in each frame.

/** @type {{ text?: string } | undefined} Without a text, the file is too large or cannot be read. */
let chosen;
/** It is kept, since Safari sends no event for one that has been collected. */
const input = document.createElement("input");
input.type = "file";

/**
 * @param {string} extension
 * @param {number} maxBytes
 */
export function chooseFile(extension, maxBytes) {
  chosen = undefined;
  input.accept = extension;
  input.value = "";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) chosen = { text: file.size <= maxBytes ? await file.text().catch(() => undefined) : undefined };
  };
  input.click();
}

/** @returns {boolean} */
export function hasChosenFile() {
  return chosen !== undefined;
}

/** @returns {string | undefined} */
export function takeChosenFile() {
  const text = chosen?.text;
  chosen = undefined;
  return text;
}
