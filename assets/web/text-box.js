// A real text input, which brings a phone's keyboard and the system's copy and paste.

import { canvas, textBox, textInput, textLabel } from "./elements.js";

/** A finger that moves further than this is scrolling. */
const TAP_PIXELS = 10;

/** @type {DOMRect[]} */
let fields = [];
let touchedAt = { x: 0, y: 0 };
/** The box was opened for a tap that the game has not yet seen. */
let isEarly = false;

// miniquad would take these for the game.
for (const type of ["copy", "cut", "paste"]) {
  textBox.addEventListener(type, (event) => event.stopPropagation());
}
textBox.addEventListener("pointerdown", (event) => {
  if (event.target === textBox) textBox.close();
});
textBox.addEventListener("close", () => canvas.focus());
canvas.addEventListener("touchstart", ({ changedTouches: [touch] }) => (touchedAt = { x: touch.clientX, y: touch.clientY }));
canvas.addEventListener("touchend", ({ changedTouches: [touch] }) => {
  const { x, y } = touchedAt;
  const isTap = Math.hypot(touch.clientX - x, touch.clientY - y) < TAP_PIXELS;
  if (isTap && fields.some(({ left, right, top, bottom }) => left <= x && x < right && top <= y && y < bottom)) openEarly();
});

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

export function closeTextBox() {
  textBox.close();
}

/**
 * Where the browser refuses, the text stays selected for the player to copy.
 * @param {string} text
 */
export function copyText(text) {
  openTextBox("Copy this", text, text.length);
  // navigator.clipboard does not exist on plain http, which is how a host serves the page.
  if (document.execCommand("copy")) closeTextBox();
}
