// Named texts in localStorage, which every tab sees at once. One that grows is kept in pieces, so that adding to it stays cheap.

const PREFIX = "bulwark/1/";
const PIECE_CHARS = 16_384;

/** @type {(name: string, piece: number) => string} */
const keyOf = (name, piece) => `${PREFIX}${name}#${piece}`;

/**
 * @param {string} name
 * @returns {number}
 */
function countPieces(name) {
  let count = 0;
  while (keyOf(name, count) in localStorage) count += 1;
  return count;
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function readItem(name) {
  const pieces = Array.from({ length: countPieces(name) }, (_, piece) => localStorage.getItem(keyOf(name, piece)));
  return pieces.length > 0 ? pieces.join("") : undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeItem(name, text) {
  localStorage.setItem(keyOf(name, 0), text);
  removeItem(name, 1);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function appendItem(name, text) {
  const count = countPieces(name);
  const last = localStorage.getItem(keyOf(name, count - 1));
  if (last === null) throw new DOMException(name, "NotFoundError");
  if (last.length < PIECE_CHARS) localStorage.setItem(keyOf(name, count - 1), last + text);
  else localStorage.setItem(keyOf(name, count), text);
}

/**
 * @param {string} name
 * @param {number} firstPiece
 */
export function removeItem(name, firstPiece = 0) {
  for (let piece = countPieces(name) - 1; piece >= firstPiece; piece -= 1) {
    localStorage.removeItem(keyOf(name, piece));
  }
}

/**
 * @param {string} folder
 * @returns {string} the size of each item in it, as a JSON object
 */
export function listItems(folder) {
  /** @type {Record<string, number>} */
  const sizes = {};
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${folder}/`))) {
    const name = key.slice(PREFIX.length, key.lastIndexOf("#"));
    sizes[name] = (sizes[name] ?? 0) + (localStorage.getItem(key)?.length ?? 0);
  }
  return JSON.stringify(sizes);
}

/**
 * @param {string} name
 * @param {string} newName
 */
export function renameItem(name, newName) {
  writeItem(newName, readItem(name) ?? "");
  removeItem(name);
}
