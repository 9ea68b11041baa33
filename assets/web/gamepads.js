// Turns the browser's snapshots of gamepads into the `Change`s of game/platform, each with its pad's index.

/** The buttons of the standard mapping that have each meaning. */
const BUTTONS = { Accept: [0], Cancel: [1], Shoulder: [4, 5, 6, 7], Start: [9], Up: [12], Down: [13], Left: [14], Right: [15] };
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
const stateOf = ({ axes, buttons }) => [
  ...[0, 1].map((axis) => ({ Stick: [axis, Math.round((axes[axis] ?? 0) * TILT_STEPS) / TILT_STEPS] })),
  ...Object.entries(BUTTONS).map(([name, numbers]) => ({ Button: [name, numbers.some((each) => buttons[each]?.pressed)] })),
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
