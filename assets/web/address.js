// The parameters in the page's address.

/**
 * @param {string} name in lower case; the address may have it in any
 * @returns {string[]} each value that the address gives it
 */
export function parameter(name) {
  // The room comes after "#", which no server gets to see. People add "?autopilot=hard" anywhere.
  const pairs = [...new URLSearchParams((location.search + location.hash).replace(/[?#]/g, "&"))];
  return pairs.filter(([key]) => key.trim().toLowerCase() === name).map(([, value]) => value.trim());
}

export function forgetAskedLanguage() {
  history.replaceState(history.state, "", location.href.replace(/([?#&])lang=[^?#&]*&?/gi, "$1").replace(/[?&]$/, ""));
}
