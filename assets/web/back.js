// Makes the browser's Back go back a screen. While the game has one to go back to, the history holds one extra entry.

import { textBox } from "./elements.js";
import { addKeyEvent } from "./keyboard.js";

const [FIRST, EXTRA] = ["first", "extra"];

let onExtra = history.state === EXTRA;
/** The game itself is taking the extra entry away. */
let unwinding = false;
/** Going back must not bring back an invite that the game has since changed or dropped. */
let address = location.href;
let addressIsRestored = false;

/** @param {boolean} wanted called in each frame */
export function catchBack(wanted) {
  if (unwinding) return;
  address = location.href;
  if (wanted && !onExtra) {
    history.replaceState(FIRST, "");
    history.pushState(EXTRA, "");
    onExtra = true;
  } else if (!wanted && onExtra) {
    unwinding = true;
    history.back();
  }
}

addEventListener("popstate", ({ state }) => {
  onExtra = state === EXTRA;
  if (state === FIRST) {
    addressIsRestored = location.hash !== new URL(address).hash;
    history.replaceState(FIRST, "", address);
    if (textBox.open) textBox.close();
    else if (!unwinding) addKeyEvent("Back");
  }
  unwinding = false;
});

// Otherwise the page would take the change for a newly pasted invite.
addEventListener("hashchange", (event) => {
  if (addressIsRestored) event.stopImmediatePropagation();
  addressIsRestored = false;
});
