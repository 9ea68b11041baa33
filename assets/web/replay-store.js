// Replays in IndexedDB, which has far more room than localStorage. The game cannot wait for an
// answer, so they are all held in memory too, and written behind its back.

import * as local from "./local-store.js";

const PIECES = "pieces";
const PIECE_CHARS = 16_384;

/** @type {Map<string, string[]>} */
const items = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} What the last write came to, thrown by the next. */
let failure;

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

/**
 * @param {(store: IDBObjectStore) => void} change
 * @returns {IDBTransaction}
 */
function commit(change) {
  const earlier = failure;
  if (database) failure = undefined;
  if (earlier || !database) throw earlier;
  const transaction = database.transaction(PIECES, "readwrite");
  transaction.onabort = () => (failure = transaction.error);
  change(transaction.objectStore(PIECES));
  transaction.commit();
  return transaction;
}

/** @type {(name: string) => IDBKeyRange} */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** Reads what is stored. If that cannot be done, each write says why. */
export async function openReplayStore() {
  try {
    const opening = indexedDB.open("bulwark-replays", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(PIECES, { keyPath: ["name", "piece"] });
    database = await answer(opening);
    for (const { name, text } of await answer(database.transaction(PIECES).objectStore(PIECES).getAll())) {
      items.set(name, items.get(name) ?? []).get(name)?.push(text);
    }
    // The first release kept replays in localStorage. Each leaves it once it is safely here.
    for (const name of Object.keys(JSON.parse(local.listItems("replays")))) {
      writeItem(name, local.readItem(name) ?? "").oncomplete = () => local.removeItem(name);
    }
  } catch (error) {
    failure = error;
  }
}

/** @type {(name: string) => string | undefined} */
export const readItem = (name) => items.get(name)?.join("");

/**
 * @param {string} name
 * @param {string} text
 * @param {string} oldName an item that goes in the same step
 * @returns {IDBTransaction}
 */
export function writeItem(name, text, oldName = name) {
  const transaction = commit((store) => {
    for (const gone of [oldName, name]) store.delete(piecesOf(gone));
    store.put({ name, piece: 0, text });
  });
  items.delete(oldName);
  items.set(name, [text]);
  return transaction;
}

/** @type {(name: string, newName: string) => void} */
export const renameItem = (name, newName) => void writeItem(newName, readItem(name) ?? "", name);

/**
 * @param {string} name
 * @param {string} more
 */
export function appendItem(name, more) {
  const pieces = items.get(name);
  if (!pieces) throw new Error("it has been removed");
  const piece = (pieces[pieces.length - 1] ?? "").length < PIECE_CHARS ? pieces.length - 1 : pieces.length;
  const text = (pieces[piece] ?? "") + more;
  commit((store) => store.put({ name, piece, text }));
  pieces[piece] = text;
}

/** @param {string} name */
export function removeItem(name) {
  commit((store) => store.delete(piecesOf(name)));
  items.delete(name);
}

/** @returns {string} the size of each item, as a JSON object */
export function listItems() {
  const sizes = [...items].map(([name, pieces]) => [name, pieces.reduce((sum, text) => sum + text.length, 0)]);
  return JSON.stringify(Object.fromEntries(sizes));
}
