// Named texts, each in the store that suits it.

import * as local from "./local-store.js";
import * as replays from "./replay-store.js";

/** @type {(name: string) => typeof local | typeof replays} */
const storeOf = (name) => (name.split("/")[0] === "replays" ? replays : local);

/** @type {(name: string) => string | undefined} */
export const readItem = (name) => storeOf(name).readItem(name);
/** @type {(name: string, text: string) => void} */
export const writeItem = (name, text) => void storeOf(name).writeItem(name, text);
/** @type {(name: string, text: string) => void} */
export const appendItem = (name, text) => storeOf(name).appendItem(name, text);
/** @type {(name: string, newName: string) => void} */
export const renameItem = (name, newName) => storeOf(name).renameItem(name, newName);
/** @type {(name: string) => void} */
export const removeItem = (name) => storeOf(name).removeItem(name);
/** @type {(folder: string) => string} The size of each item in it, as a JSON object. */
export const listItems = (folder) => storeOf(folder).listItems(folder);
