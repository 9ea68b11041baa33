// Turns the browser's snapshots of gamepads into the `Change`s of game/platform, each with its pad's index.

/** The `PadKey`s, in the order of the standard mapping. */
const KEYS = "south east west north left_shoulder right_shoulder left_trigger right_trigger select start left_stick right_stick up down left right".split(" ");
/** A stick at rest trembles by less than one of these steps. */
const TILT_STEPS = 64;

/** @type {Map<number, { id: string, said: string[] }>} */
const known = new Map();
/** @type {[number, object | string][]} */
const changes = [];

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // Some browsers offer none to a page on http, or in a frame.
    return [];
  }
}

/** @type {(pad: Gamepad) => object[]} */
const stateOf = ({ axes, buttons, mapping }) => [
  // On a pad that the browser does not know, further axes may be triggers, which rest at a full tilt.
  ...(mapping === "standard" ? [0, 1, 2, 3] : [0, 1]).map((axis) => ({ Stick: [axis, Math.round((axes[axis] ?? 0) * TILT_STEPS) / TILT_STEPS] })),
  ...KEYS.map((key, number) => ({ Button: [key, Boolean(buttons[number]?.pressed)] })),
];

/** @param {number} index */
function unplug(index) {
  if (known.delete(index)) changes.push([index, "Unplugged"]);
}

/** @returns {boolean} whether there are changes that the game has not taken */
export function readPads() {
  const pads = connectedPads();
  for (const [index, { id }] of known) {
    if (!pads.some((pad) => pad.index === index && pad.id === id)) unplug(index);
  }
  for (const pad of pads) {
    const [before, state] = [known.get(pad.index)?.said, stateOf(pad)];
    const said = state.map((part) => JSON.stringify(part));
    if (!before) changes.push([pad.index, { Plugged: pad.id }]);
    state.forEach((part, place) => said[place] !== before?.[place] && changes.push([pad.index, part]));
    known.set(pad.index, { id: pad.id, said });
  }
  return changes.length > 0;
}

/** @returns {string} as JSON, those since the last call */
export function takePadChanges() {
  return JSON.stringify(changes.splice(0));
}
