// Replays in IndexedDB, which has far more room than localStorage. The game cannot wait for an
// answer, so it reads a copy in memory. Another tab may have made that copy stale, so it is never
// written back: each change works on what the database holds, and tells the other tabs.

import * as local from "./local-store.js";

const PIECES = "pieces";
const PIECE_CHARS = 16_384;

/** @typedef {{ name: string, piece: number, text: string }} Piece */

/** @type {Map<string, string>} */
const items = new Map();
const otherTabs = new BroadcastChannel("bulwark-replays");
/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} What the last write came to, thrown by the next. */
let failure;
let changesBegun = 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {(name: string) => IDBKeyRange} */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);
/** @type {(name: string) => string} Keeping a replay changes only what follows this. */
const stemOf = (name) => name.replace(/(kept\.)?replay$/, "");
/** @type {(name: string) => IDBKeyRange} */
const keptOrNot = (name) => IDBKeyRange.bound([stemOf(name)], [`${stemOf(name)}\uffff`]);

/**
 * Brings the copy up to date.
 * @param {string} name of one replay, or "" for all
 * @returns {Promise<void>}
 */
async function reload(name) {
  if (!database) return;
  const changesBefore = changesBegun;
  /** @type {Piece[]} */
  const pieces = await answer(database.transaction(PIECES).objectStore(PIECES).getAll(keptOrNot(name)));
  // The answer would lack what this tab has done meanwhile.
  if (changesBegun !== changesBefore) return reload(name);
  for (const known of items.keys()) if (known.startsWith(stemOf(name))) items.delete(known);
  for (const { name, text } of pieces) items.set(name, (items.get(name) ?? "") + text);
}

/**
 * @param {string} name
 * @param {(store: IDBObjectStore) => unknown} change
 * @returns {IDBTransaction}
 */
function commit(name, change) {
  const earlier = failure;
  if (database) failure = undefined;
  if (earlier || !database) throw earlier;
  changesBegun += 1;
  const transaction = database.transaction(PIECES, "readwrite");
  transaction.addEventListener("abort", () => (failure = transaction.error));
  transaction.addEventListener("complete", () => otherTabs.postMessage(name));
  Promise.resolve(change(transaction.objectStore(PIECES))).catch(console.warn);
  return transaction;
}

/** Reads what is stored. If that cannot be done, each write says why. */
export async function openReplayStore() {
  try {
    const opening = indexedDB.open("bulwark-replays", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(PIECES, { keyPath: ["name", "piece"] });
    database = await answer(opening);
    otherTabs.onmessage = ({ data }) => reload(data).catch(console.warn);
    await reload("");
    // The first release kept replays in localStorage. Each leaves it once it is safely here.
    for (const name of Object.keys(JSON.parse(local.listItems("replays")))) {
      writeItem(name, local.readItem(name) ?? "").oncomplete = () => local.removeItem(name);
    }
  } catch (error) {
    failure = error;
  }
}

/** @type {(name: string) => string | undefined} */
export const readItem = (name) => items.get(name);

/** @type {(name: string) => string} */
function existing(name) {
  const text = items.get(name);
  if (text === undefined) throw new DOMException(name, "NotFoundError");
  return text;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {IDBTransaction}
 */
export function writeItem(name, text) {
  const transaction = commit(name, (store) => {
    store.delete(piecesOf(name));
    store.put({ name, piece: 0, text });
  });
  items.set(name, text);
  return transaction;
}

/**
 * @param {string} name
 * @param {string} newName the name under which it is kept
 */
export function renameItem(name, newName) {
  const text = existing(name);
  commit(name, async (store) => {
    /** @type {Piece[]} */
    const pieces = await answer(store.getAll(piecesOf(name)));
    if (pieces.length === 0) return;
    for (const gone of [name, newName]) store.delete(piecesOf(gone));
    for (const piece of pieces) store.put({ ...piece, name: newName });
  });
  items.delete(name);
  items.set(newName, text);
  reload(name).catch(console.warn);
}

/**
 * @param {string} name
 * @param {string} more
 */
export function appendItem(name, more) {
  const text = existing(name);
  commit(name, async (store) => {
    /** @type {Piece | undefined} */
    const last = (await answer(store.openCursor(keptOrNot(name), "prev")))?.value;
    if (!last) return;
    const isFull = last.text.length >= PIECE_CHARS;
    store.put(isFull ? { ...last, piece: last.piece + 1, text: more } : { ...last, text: last.text + more });
  });
  items.set(name, text + more);
}

/** @param {string} name */
export function removeItem(name) {
  commit(name, (store) => store.delete(piecesOf(name)));
  items.delete(name);
}

/** @returns {string} the size of each item, as a JSON object */
export function listItems() {
  return JSON.stringify(Object.fromEntries([...items].map(([name, text]) => [name, text.length])));
}
