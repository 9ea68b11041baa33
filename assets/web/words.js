// Downloads a language when it is wanted, and words the page around the game in it.

import { parameter } from "./address.js";
import { ENGLISH_PAGE_WORDS, LANGUAGES } from "./build.js";
import { hasLetter } from "./lettering.js";
import { readItem } from "./local-store.js";
import { keepForOffline } from "./offline.js";

/** @type {Map<string, string | Error | undefined>} Each language's Fluent source. Undefined while it is on its way. */
const sources = new Map([["en", ""]]);
let inUse = "";

/**
 * @param {string} id of a message on one line, whose id starts with "page-"
 * @param {Record<string, string>} values
 */
export function word(id, values = {}) {
  const [, wording = id] = `${inUse}\n${ENGLISH_PAGE_WORDS}`.match(new RegExp(`^${id} *= *(.+)`, "m")) ?? [];
  return wording.replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);
}

/** @param {string} tag */
export function showLanguage(tag) {
  const source = sources.get(tag);
  inUse = typeof source === "string" ? source : "";
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
}

export const languageTags = () => LANGUAGES.map(({ tag }) => tag);
export const wishedLanguages = () => [...navigator.languages];
/** @type {(tag: string) => string} */
export const languageNames = (tag) => LANGUAGES.find((language) => language.tag === tag)?.names ?? "";

/** @param {string} tag */
async function download(tag) {
  sources.set(tag, undefined);
  try {
    const response = await fetch(LANGUAGES.find((language) => language.tag === tag)?.file ?? "");
    sources.set(tag, response.ok ? await response.text() : new Error(response.statusText));
  } catch (error) {
    sources.set(tag, new Error(String(error)));
  }
}

/**
 * Throws once if the download has failed. The call after that tries again.
 * @param {string} tag
 * @returns {string | undefined} once it is there
 */
export function languageSource(tag) {
  if (!sources.has(tag)) download(tag).then(keepForOffline).catch(console.warn);
  const source = sources.get(tag);
  if (!(source instanceof Error)) return source;
  sources.delete(tag);
  throw source;
}

/** @type {(tag: string) => string | undefined} A tag's language and script, such as "zh-Hant" for "zh_TW". */
function written(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** @returns {string[]} */
function storedLanguage() {
  try {
    return readItem("settings.toml")?.match(/^language = "(.+)"/m)?.slice(1) ?? [];
  } catch {
    // The game says that storage is turned off.
    return [];
  }
}

/** The page has to speak before the game can choose, so it chooses as the game will. */
export async function openLanguage() {
  const wishes = [...parameter("lang").slice(-1), ...storedLanguage(), ...wishedLanguages()];
  const [tag = "en"] = wishes.flatMap((wish) => languageTags().filter((tag) => written(tag) === written(wish)));
  if (!sources.has(tag)) await download(tag);
  const hasFont = (languageNames(tag).match(/\p{L}/gu) ?? []).every(hasLetter);
  showLanguage(hasFont && typeof sources.get(tag) === "string" ? tag : "en");
}
