// Keys by their place, and text by way of dead keys and input methods.
// miniquad's own handlers lose some keys and all composed text. The events are `KeyEvent`s of game/platform.

import { canvas, composer, mirror } from "./elements.js";

/** The browser would scroll, search, go back, move the focus or fill the screen on these. */
const USED_BY_GAME = /^(Arrow|Page|Tab$|Backspace$|Home$|End$|F([1-46-9]|1[01])$)/;
/** The code of a key that an input method has taken. */
const COMPOSING = 229;

/** @type {string[]} */
const events = [];
let afterDeadKey = false;

/** @param {object | string} event */
export function addKeyEvent(event) {
  events.push(JSON.stringify(event));
}

/** @returns {string[]} as JSON, those since the last call */
export function takeKeyEvents() {
  return events.splice(0);
}

/** @returns {boolean} */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * An input method works only in a real input, so one that cannot be seen lies on the game's field.
 * @param {boolean} expected
 * @param {number} x
 * @param {number} y
 */
export function expectText(expected, x, y) {
  const active = document.activeElement;
  const moves = expected ? active === canvas || mirror.contains(active) : active === composer;
  if (expected) composer.style.translate = `${x}px ${y}px`;
  if (moves) (expected ? composer : canvas).focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function placeOf({ code, key }) {
  return { code, letter: [...key].length === 1 ? key : null };
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.target === composer && (event.isComposing || event.keyCode === COMPOSING)) return;
  const place = placeOf(event);
  const { shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: logo } = event;
  addKeyEvent({ Down: [place, { shift, ctrl, alt, logo }] });
  // macOS reports no release of a key that went down with Command.
  if (logo) addKeyEvent({ Up: place });
  // Windows reports AltGr as Ctrl with Alt.
  const types = place.letter !== null && !logo && (!ctrl || alt);
  if (types) addKeyEvent({ Text: place.letter });
  // A capital, or a letter under an accent, is not what its key shows.
  if (types && !shift && !alt && !afterDeadKey && !event.getModifierState("AltGraph")) addKeyEvent({ Label: place });
  afterDeadKey = event.key === "Dead";
  if (types || USED_BY_GAME.test(event.code)) event.preventDefault();
}

function takeComposed() {
  addKeyEvent({ Composing: "" });
  addKeyEvent({ Text: composer.value });
  composer.value = "";
}

/** Only some browsers tell the layout, and only over https. Elsewhere each key tells its own when pressed. */
async function readLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  // For a layout in another script the answer is a US one, which must not replace what the keys have told.
  const isUnlikeUs = (/** @type {string} */ code, /** @type {string} */ letter) => code !== `Key${letter.toUpperCase()}`;
  const places = [...(layout ?? [])].map(([code, letter]) => ({ code, letter }));
  if (places.some(({ code, letter }) => code.startsWith("Key") && isUnlikeUs(code, letter))) {
    for (const place of places) addKeyEvent({ Label: place });
  }
}

/** Call this once miniquad has set its handlers. */
export function takeOverKeys() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  for (const element of /** @type {HTMLElement[]} */ ([canvas, composer, mirror])) element.addEventListener("keydown", press);
  addEventListener("keyup", (event) => addKeyEvent({ Up: placeOf(event) }));
  addEventListener("blur", () => addKeyEvent("LetGo"));
  composer.addEventListener("compositionend", takeComposed);
  composer.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).isComposing) addKeyEvent({ Composing: composer.value });
    else takeComposed();
  });
  readLayout();
}
