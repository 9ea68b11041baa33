// A gamepad, imitated where the browser would report a real one.

import assert from "node:assert/strict";

/** Button numbers of the standard mapping. */
export const BUTTON = { accept: 0, cancel: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs in the page. As the Gamepad specification has it, a pad takes the lowest free index, and one that goes is not `connected`. */
function offerSockets() {
  const sockets = [];
  const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  navigator.getGamepads = () => [...sockets];
  window.reportPad = (id, state) => {
    let pad = sockets.find((each) => each?.id === id);
    if (!pad) {
      const index = [...sockets, null].indexOf(null);
      pad = sockets[index] = { id, index, connected: true, mapping: "standard", ...state };
      announce("gamepadconnected", pad);
    }
    Object.assign(pad, state, { timestamp: performance.now() });
    if (pad.connected) return;
    sockets[pad.index] = null;
    while (sockets.at(-1) === null) sockets.pop();
    announce("gamepaddisconnected", pad);
  };
}

export class Gamepad {
  /** Call this before the page opens. */
  static prepare(player) {
    return player.page.evaluateOnNewDocument(offerSockets);
  }

  static async plugIn(player, model) {
    const pad = Object.assign(new Gamepad(), { player, model });
    await pad.hold({});
    return pad;
  }

  async #report(state) {
    await this.player.page.evaluate((model, state) => window.reportPad(model, state), `pad ${this.model}`, state);
    await this.player.frames(2);
  }

  unplug() {
    return this.#report({ connected: false });
  }

  /** Holds one button and tilts the left stick, and lets go of all else. An unplugged pad comes back. */
  hold({ button, stick = [0, 0] }) {
    const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === button, value: Number(each === button) }));
    return this.#report({ axes: [...stick, 0, 0], buttons });
  }

  async tap(button) {
    await this.hold({ button });
    await this.hold({});
  }

  /** Moves the focus by d-pad to the first widget whose label matches. */
  async moveTo(pattern) {
    await this.player.sees(pattern);
    const visited = [];
    for (;;) {
      const { widgets, focus } = this.player.outline;
      const [here, goal] = [widgets[focus], widgets.find(({ label }) => pattern.test(label))];
      if (here === goal) return;
      visited.push(here.label);
      assert.ok(visited.length < 30, `the d-pad does not reach ${pattern}: ${visited}`);
      const [backward, forward] = goal.rect[1] === here.rect[1] ? [BUTTON.left, BUTTON.right] : [BUTTON.up, BUTTON.down];
      await this.tap(widgets.indexOf(goal) < focus ? backward : forward);
    }
  }

  async choose(pattern) {
    await this.moveTo(pattern);
    await this.tap(BUTTON.accept);
  }
}
