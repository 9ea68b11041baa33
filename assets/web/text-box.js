// A real text input, which brings a phone's keyboard and the system's copy and paste.

import { canvas, textBox, textInput, textLabel } from "./elements.js";
import { onTap } from "./taps.js";

/** @type {DOMRect[]} */
let fields = [];
/** The box was opened for a tap that the game has not yet seen. */
let isEarly = false;

// miniquad would take these for the game.
for (const type of ["copy", "cut", "paste"]) {
  textBox.addEventListener(type, (event) => event.stopPropagation());
}
textBox.addEventListener("pointerdown", (event) => {
  if (event.target === textBox) textBox.close("left");
});
textBox.addEventListener("close", () => canvas.focus());
onTap((isIn, byFinger) => byFinger && fields.some(isIn) && openEarly());

/** iOS shows its keyboard only for a focus given within the touch's own handler, a frame before the game asks. */
function openEarly() {
  openTextBox("", "", 0);
  isEarly = true;
  requestAnimationFrame(() => requestAnimationFrame(() => isEarly && closeTextBox()));
}

/** @param {Float32Array} rects left, top, width and height of each field on screen */
export function placeFields(rects) {
  fields = Array.from({ length: rects.length / 4 }, (_, index) => new DOMRect(...rects.subarray(4 * index, 4 * index + 4)));
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} maxChars
 */
export function openTextBox(label, text, maxChars) {
  isEarly = false;
  textLabel.textContent = label;
  // The input counts UTF-16 units, of which a character has up to two.
  textInput.maxLength = 2 * maxChars;
  textInput.value = text;
  textBox.returnValue = "";
  if (!textBox.open) textBox.showModal();
  textInput.select();
}

/** @returns {string} */
export function textBoxText() {
  return textInput.value;
}

/** @returns {boolean | undefined} once it has closed, whether the text was entered */
export function textBoxOutcome() {
  return textBox.open ? undefined : textBox.returnValue === "entered";
}

/** @returns {boolean} whether Back or Escape closed it, and not Enter or a tap beside it */
export function textBoxWasCancelled() {
  return !textBox.open && textBox.returnValue === "";
}

export function closeTextBox() {
  textBox.close();
}
