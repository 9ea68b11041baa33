// Named texts, each in the store that suits it.

import * as local from "./local-store.js";
import * as replays from "./replay-store.js";

/** @type {(name: string) => typeof local | typeof replays} */
const storeOf = (name) => (name.split("/")[0] === "replays" ? replays : local);

let hasAskedToPersist = false;

/**
 * @param {string} name
 * @param {string} text
 */
export function writeItem(name, text) {
  storeOf(name).writeItem(name, text);
  // Safari erases a site's storage after a week without a visit. Firefox puts the request to the
  // player, so it waits until there is something to lose.
  if (hasAskedToPersist || name.startsWith("logs/")) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}

/** @type {(name: string) => string | undefined} */
export const readItem = (name) => storeOf(name).readItem(name);
/** @type {(name: string, text: string) => void} */
export const appendItem = (name, text) => storeOf(name).appendItem(name, text);
/** @type {(name: string, newName: string) => void} */
export const renameItem = (name, newName) => storeOf(name).renameItem(name, newName);
/** @type {(name: string) => void} */
export const removeItem = (name) => storeOf(name).removeItem(name);
/** @type {(folder: string) => string} The size of each item in it, as a JSON object. */
export const listItems = (folder) => storeOf(folder).listItems(folder);
