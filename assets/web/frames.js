// Keeps an online match running while the browser draws no frames, as in a hidden tab.

import { hasFailed } from "./curtain.js";

/** Longer than any gap between frames on a display that keeps up. */
const STALL_MS = 40;
/** Pulses that queued up behind a slow frame are worth one frame, not one each. */
const SHORTEST_GAP_MS = 10;

/** @type {Worker | undefined} */
let pulse;
let presences = 0;
let onPulse = () => {};

/** @param {number} change 1 on entering a room, -1 on leaving it */
export function countPresence(change) {
  presences += change;
  if (presences === 0) {
    pulse?.terminate();
    pulse = undefined;
  } else if (!pulse) {
    pulse = new Worker("./pulse.js");
    pulse.onmessage = () => onPulse();
  }
}

/**
 * @param {Miniquad.Imports} env is changed so that a frame which nobody sees paints nothing
 * @returns {(game: Miniquad.Exports) => () => void} makes the function that the display's frames call
 */
export function paceFrames(env) {
  let unseen = false;
  for (const name of ["glClear", "glDrawArraysInstanced", "glDrawElementsInstanced"]) {
    const paint = env[name];
    // What goes into a texture may be shown later.
    env[name] = (...values) => (unseen && !gl.getParameter(gl.FRAMEBUFFER_BINDING) ? undefined : paint(...values));
  }

  return (game) => {
    let seenAtMs = 0;
    let ranAtMs = 0;
    /** @param {boolean} isSeen */
    const run = (isSeen) => {
      unseen = !isSeen;
      if (!hasFailed()) game.frame();
      ranAtMs = performance.now();
      if (isSeen) seenAtMs = ranAtMs;
    };
    onPulse = () => {
      const nowMs = performance.now();
      if (nowMs - seenAtMs > STALL_MS && nowMs - ranAtMs > SHORTEST_GAP_MS) run(false);
    };
    return () => run(true);
  };
}
