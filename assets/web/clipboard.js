// Copy and paste. Safari copies only within the handler of a click or tap, a frame before the game
// asks. So the game says where its buttons for copying are, and what each would copy.

import { onTap } from "./taps.js";
import { closeTextBox, openTextBox } from "./text-box.js";
import { word } from "./words.js";

/** @type {{ rect: DOMRect, text: string }[]} */
let buttons = [];
/** @type {string | undefined} What a tap has copied, until the game asks for the same. */
let copiedEarly;
let pasted = "";

/**
 * Where the browser refuses, the text stays selected for the player to copy.
 * @param {string} text
 * @returns {boolean} whether it is on the clipboard
 */
export function copyText(text) {
  const isCopied = text === copiedEarly;
  copiedEarly = undefined;
  if (isCopied) return true;
  openTextBox(word("page-copy"), text, text.length);
  // navigator.clipboard does not exist on plain http, which is how a host serves the page.
  if (!document.execCommand("copy")) return false;
  closeTextBox();
  return true;
}

/** @type {(left: number, top: number, width: number, height: number, text: string) => void} */
export const placeCopyButton = (left, top, width, height, text) =>
  void buttons.push({ rect: new DOMRect(left, top, width, height), text });

/** Call this before each frame, which places those that are still there. */
export function forgetCopyButtons() {
  buttons = [];
}

/** @returns {string} */
export function takePasted() {
  const text = pasted;
  pasted = "";
  return text;
}

onTap((isIn) => {
  const text = buttons.find(({ rect }) => isIn(rect))?.text;
  copiedEarly = undefined;
  if (text !== undefined && copyText(text)) copiedEarly = text;
});
addEventListener("blur", () => (copiedEarly = undefined));
addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text/plain") ?? ""));
