// Real elements for screen readers, unseen, over what the canvas draws. They mirror a `Page` of game/platform.

import { canvas, composer, mirror, news } from "./elements.js";
import { setFrameGap } from "./frames.js";

/** @typedef {{ kind: string, on?: boolean, index?: number, count?: number, now?: number, min?: number, max?: number }} Role */
/** @typedef {{ id: number, role: Role, name: string, value: string, hint: string, rect: number[] }} Item */

const MAX_WAITING_REQUESTS = 64;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<number, HTMLElement>} */
const elements = new Map();
/** @type {[number, string][]} */
const requests = [];
/** @type {HTMLElement} The one that has the game's focus. */
let focused = canvas;

/** @returns {boolean} */
export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** @returns {string | undefined} as JSON, the oldest that waits */
export function takeReaderRequest() {
  return requests.length > 0 ? JSON.stringify(requests.shift()) : undefined;
}

/**
 * @param {number} id
 * @param {string} request
 */
function ask(id, request) {
  if (requests.length < MAX_WAITING_REQUESTS) requests.push([id, request]);
  setFrameGap(0);
}

/**
 * Not buttons and inputs, which would act on the keys that the game takes too.
 * @param {Item} item
 * @returns {Record<string, unknown> | undefined} the attributes, for a control
 */
function attributesOf({ role, name, value }) {
  /** @type {(min?: number, now?: number, max?: number) => object} */
  const range = (min, now, max) => ({ "aria-label": name, "aria-valuetext": value, "aria-valuemin": min, "aria-valuenow": now, "aria-valuemax": max });
  return {
    button: { role: "button" },
    disabled: { role: "button", "aria-disabled": true },
    switch: { role: "switch", "aria-checked": role.on },
    choice: { role: "spinbutton", ...range(0, role.index, (role.count ?? 1) - 1) },
    slider: { role: "slider", ...range(role.min, role.now, role.max) },
    field: { role: "textbox", "aria-label": name },
  }[role.kind];
}

/** @type {(item: Item) => HTMLElement} */
function create(item) {
  const element = document.createElement(item.role.kind === "heading" ? "h1" : "div");
  if (attributesOf(item)) {
    element.tabIndex = -1;
    element.addEventListener("click", () => ask(item.id, "Press"));
    element.addEventListener("focus", () => element === focused || ask(item.id, "Focus"));
  }
  elements.set(item.id, element);
  return element;
}

/** @type {(element: HTMLElement, item: Item) => void} */
function fill(element, item) {
  const attributes = attributesOf(item) ?? {};
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  if ((element.ariaDescription ?? "") !== item.hint) element.ariaDescription = item.hint;
  const text = "aria-label" in attributes ? item.value : item.name;
  if (element.textContent !== text) element.textContent = text;
  const [left, top, width, height] = item.rect.map((side) => `${side}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} json */
export function showToReader(json) {
  /** @type {{ items: Item[], focus: number | null }} */
  const { items, focus } = JSON.parse(json);
  const hadFocus = document.activeElement === canvas || mirror.contains(document.activeElement);
  const ids = new Set(items.map(({ id }) => id));
  for (const [id, element] of elements) {
    if (!ids.has(id) && elements.delete(id)) element.remove();
  }
  const counts = new Map();
  for (const item of items) {
    const element = elements.get(item.id) ?? create(item);
    fill(element, item);
    const parent = item.role.kind === "news" ? news : mirror;
    const place = counts.get(parent) ?? 0;
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
    counts.set(parent, place + 1);
    if (item.id === focus && item.role.kind === "field") composer.ariaLabel = [item.name, item.value].filter(Boolean).join(": ");
  }
  const before = focused;
  focused = elements.get(focus ?? 0) ?? canvas;
  // A reader may be looking around, so the focus is taken back only when the game has moved or lost it.
  if (hadFocus && (focused !== before || document.activeElement === document.body)) takeFocus();
}

function takeFocus() {
  focused.focus({ preventScroll: true });
}

// The canvas is given the focus as the game starts, and after typing.
canvas.addEventListener("focus", () => focused === canvas || takeFocus());
