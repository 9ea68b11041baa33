// Taps and clicks on the game, for what a browser allows only within their own handlers.

import { canvas } from "./elements.js";

/** A finger that moves further than this is scrolling. */
const TAP_PIXELS = 10;

/** @typedef {{ clientX: number, clientY: number }} Point */

/** @type {(point: Point, rect: DOMRect) => boolean} */
const lies = ({ clientX: x, clientY: y }, { left, right, top, bottom }) => left <= x && x < right && top <= y && y < bottom;

/** @param {(isIn: (rect: DOMRect) => boolean, byFinger: boolean) => unknown} handle */
export function onTap(handle) {
  /** @type {Point} */
  let start = { clientX: -1, clientY: -1 };
  canvas.addEventListener("pointerdown", (event) => (start = event));
  canvas.addEventListener("mouseup", (end) => end.button === 0 && handle((rect) => lies(start, rect) && lies(end, rect), false));
  canvas.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) < TAP_PIXELS) handle((rect) => lies(start, rect), true);
  });
}
