// Keeps the screen on, which a gamepad does not. Browsers allow that only over https.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  renew();
}

// A browser takes the lock from a hidden page, and does not give it back.
document.addEventListener("visibilitychange", renew);
