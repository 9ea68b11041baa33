// A real text input, which brings a phone's keyboard and the system's copy and paste.

import { canvas, textBox, textInput, textLabel } from "./elements.js";

// miniquad would take these for the game.
for (const type of ["copy", "cut", "paste"]) {
  textBox.addEventListener(type, (event) => event.stopPropagation());
}
textBox.addEventListener("pointerdown", (event) => {
  if (event.target === textBox) textBox.close();
});
textBox.addEventListener("close", () => canvas.focus());

/**
 * @param {string} label
 * @param {string} text
 * @param {number} maxChars
 */
export function openTextBox(label, text, maxChars) {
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
