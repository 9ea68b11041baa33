// Keeps an online match running while the browser draws no frames, as in a hidden tab, and
// leaves out frames that an idle menu does not need.

import { forgetCopyButtons } from "./clipboard.js";
import { hasFailed } from "./curtain.js";
import { readPads } from "./gamepads.js";

/** Longer than any gap between frames on a display that keeps up. */
const STALL_MS = 40;
/** Pulses that queued up behind a slow frame are worth one frame, not one each. */
const SHORTEST_GAP_MS = 10;

/** @type {Worker | undefined} */
let pulse;
let presences = 0;
let onPulse = () => {};
let frameGapMs = 0;

/** @param {number} gapMs the least time from this frame to the next, unless there is input */
export function setFrameGap(gapMs) {
  frameGapMs = gapMs;
}

const INPUT = "pointerdown pointermove pointerup touchstart touchend wheel keydown keyup input close focus blur resize popstate";
for (const type of INPUT.split(" ")) addEventListener(type, () => setFrameGap(0), { capture: true, passive: true });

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
    let begunAtMs = 0;
    /** @param {boolean} isSeen */
    const run = (isSeen) => {
      unseen = !isSeen;
      forgetCopyButtons();
      readPads();
      if (!hasFailed()) game.frame();
      ranAtMs = performance.now();
      if (isSeen) seenAtMs = ranAtMs;
    };
    onPulse = () => {
      const nowMs = performance.now();
      // A room must answer at once also behind an idle menu, or its ping would be wrong.
      const isLate = frameGapMs > 0 || nowMs - seenAtMs > STALL_MS;
      if (isLate && nowMs - ranAtMs > SHORTEST_GAP_MS) run(false);
    };
    return () => {
      const nowMs = performance.now();
      if (nowMs - begunAtMs < frameGapMs && !readPads()) return;
      begunAtMs = nowMs;
      run(true);
    };
  };
}
