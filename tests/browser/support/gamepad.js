// A gamepad, imitated where the browser would report a real one.

import assert from "node:assert/strict";

/** Button numbers of the standard mapping. */
export const BUTTON = { accept: 0, cancel: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs in the page. */
function offerSockets() {
  window.sockets = [null, null, null, null];
  navigator.getGamepads = () => structuredClone(window.sockets);
}

export class Gamepad {
  /** Call this before the page opens. */
  static prepare(player) {
    return player.page.evaluateOnNewDocument(offerSockets);
  }

  static async plugIn(player, index) {
    const pad = Object.assign(new Gamepad(), { player, index });
    await pad.hold({});
    return pad;
  }

  async #report(state) {
    await this.player.page.evaluate((index, state) => (window.sockets[index] = state), this.index, state);
    await this.player.frames(2);
  }

  unplug() {
    return this.#report(null);
  }

  /** Holds one button and tilts the left stick, and lets go of all else. */
  hold({ button, stick = [0, 0] }) {
    const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === button, value: Number(each === button) }));
    const { index } = this;
    return this.#report({ id: `pad ${index}`, index, connected: true, mapping: "standard", axes: [...stick, 0, 0], buttons });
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
