// A phone as one corner's controller. game/client/src/phones is the other end.

const PROTOCOL = "bulwark-phone-1";
const WRONG_CODE = 4001;
const FULL = 4002;
const RAIL_END = 10_000;
/** Also keeps the radio awake, which would otherwise doze between touches and answer late. */
const REPEAT_MS = 100;
const SILENCE_MS = 4000;
const RETRY_MS = 1000;
const USUAL_COLOURS = ["#e5484d", "#459df5", "#b57cf2", "#4cc470"];
/** The strongest first, since one buzz ends another. */
const BUZZES = /** @type {const} */ ([["falls", [200, 60, 300]], ["hits", [90]], ["saves", [20]]]);
const CORNERS = ["controller-top-left", "controller-top-right", "controller-bottom-right", "controller-bottom-left"];
/** @type {Record<string, string[]>} For a person who holds the button, and for one who taps it if that differs. */
const STATUSES = {
  waiting: ["controller-waiting"],
  playing: ["controller-playing", "controller-playing-taps"],
  holding: ["controller-holding", "controller-holding-taps"],
  fallen: ["controller-fallen"],
  won: ["controller-won"],
  lost: ["controller-lost"],
};
/** The rail leaves this share of the pad free at each end, so that a thumb can reach both. */
const MARGIN = 0.1;

/** @typedef {{ saves: number, hits: number, falls: number }} Buzzes */
/** @typedef {{ seat: number | null, colour: string | null, status: string, buzzes: Buzzes }} View */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
const [pad, catchButton, controls] = ["pad", "catch", "controls"].map(element);
const [rail, nameField, tapsBox, buzzBox] = ["rail", "name", "taps", "buzz"].map(input);
/** @type {Record<string, string>} */
const words = JSON.parse(element("words").textContent ?? "");

/** @type {WebSocket | undefined} */
let socket;
/** @type {View | undefined} */
let view;
let heardAt = 0;
let nextTry = 0;
/** Where the shield should be, from 0 at the left of the screen to 1 at its right. */
let across = 0.5;
/** @type {Set<number | string>} The fingers and keys that are on the button. */
const pressing = new Set();
/** @type {number | undefined} */
let dragging;

/**
 * Reads a stored text, and first stores `text` if there is one. A browser may have its storage turned off.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} [text]
 * @returns {string | undefined}
 */
function stored(store, key, text) {
  try {
    if (text !== undefined) window[store].setItem(`bulwark-phone/${key}`, text);
    return window[store].getItem(`bulwark-phone/${key}`) ?? undefined;
  } catch {
    return text;
  }
}

/** @type {(store: "localStorage" | "sessionStorage") => string | undefined} */
const idIn = (store) => stored(store, "id") ?? stored(store, "id", crypto.getRandomValues(new Uint32Array(4)).join("-"));
const code = location.hash.slice(1).split(/[&?]/)[0].replace(/%20|[^\w-]/g, "");
const pass = [code, idIn("sessionStorage"), idIn("localStorage")].join(".");

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function steer() {
  // A rail is counted clockwise round its king, which in the upper corners is from right to left.
  const along = (view?.seat ?? 0) < 2 ? 1 - across : across;
  send({ steer: { target: Math.round(along * RAIL_END), button: pressing.size > 0, taps: tapsBox.checked } });
}

/** Draws the corner as it lies on the big screen. */
function draw() {
  const seat = view?.seat ?? 0;
  const [left, right] = seat % 2 === 0 ? [78, 18] : [18, 78];
  const point = (/** @type {number} */ share) => [100 * (MARGIN + share * (1 - 2 * MARGIN)), left + share * (right - left)];
  const place = (/** @type {string} */ id, /** @type {number} */ from, /** @type {number} */ to) =>
    [...point(from), ...point(to)].forEach((value, index) => element(id).setAttribute(["x1", "y1", "x2", "y2"][index], `${value}`));
  place("track", 0, 1);
  place("shield", across - 0.07, across + 0.07);
  const wall = seat < 2 ? 0 : 100;
  element("castle").setAttribute("d", `M${point(-0.125)} ${point(1.125)}V${wall}H0Z`);
  rail.value = `${100 * across}`;
  catchButton.classList.toggle("down", pressing.size > 0);
}

/** @param {string} id of one of the words. A screen reader would repeat one that is set again. */
function say(id) {
  if (element("status").textContent !== words[id]) element("status").textContent = words[id];
}

/** @param {View} next */
function show(next) {
  const before = view;
  view = next;
  const felt = BUZZES.find(([kind]) => before && next.buzzes[kind] > before.buzzes[kind]);
  if (felt && buzzBox.checked && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([...felt[1]]);
  const { seat, status } = next;
  controls.toggleAttribute("inert", false);
  say(STATUSES[status][Number(tapsBox.checked)] ?? STATUSES[status][0]);
  if (seat === null) return;
  element("corner").textContent = words[CORNERS[seat]];
  document.documentElement.style.setProperty("--seat", next.colour ?? USUAL_COLOURS[seat]);
  [...element("emblems").children].forEach((emblem, index) => emblem.classList.toggle("own", index === seat));
  draw();
}

/** @param {string} why one of the words */
function hangUp(why) {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = view = undefined;
  nextTry = why === "controller-wrong-code" ? Infinity : performance.now() + RETRY_MS;
  pressing.clear();
  controls.toggleAttribute("inert", true);
  say(why);
}

function connect() {
  heardAt = performance.now();
  socket = new WebSocket(`ws://${location.host}/socket`, [PROTOCOL, pass]);
  socket.onopen = () => send({ name: nameField.value });
  socket.onmessage = ({ data }) => {
    heardAt = performance.now();
    show(JSON.parse(data));
  };
  socket.onclose = ({ code }) => hangUp({ [WRONG_CODE]: "controller-wrong-code", [FULL]: "controller-full" }[code] ?? "controller-reconnecting");
}

function tend() {
  if (document.hidden) return;
  if (socket && performance.now() - heardAt > SILENCE_MS) hangUp("controller-reconnecting");
  if (!socket && performance.now() >= nextTry) connect();
  if (view) steer();
}

/** @param {number} share */
function moveTo(share) {
  across = Math.min(Math.max(share, 0), 1);
  steer();
  draw();
}

/** @param {PointerEvent} event */
function drag({ pointerId, clientX }) {
  const { left, width } = pad.getBoundingClientRect();
  if (pointerId === dragging) moveTo(((clientX - left) / width - MARGIN) / (1 - 2 * MARGIN));
}

/**
 * @param {number | string} what a finger or a key
 * @param {boolean} isDown
 */
function press(what, isDown) {
  if (isDown) pressing.add(what);
  else pressing.delete(what);
  steer();
  draw();
}

pad.addEventListener("pointerdown", (event) => {
  dragging = event.pointerId;
  pad.setPointerCapture(dragging);
  drag(event);
});
pad.addEventListener("pointermove", drag);
pad.addEventListener("lostpointercapture", ({ pointerId }) => pointerId === dragging && (dragging = undefined));
rail.addEventListener("input", () => moveTo(rail.valueAsNumber / 100));

let touchedAt = -Infinity;
catchButton.addEventListener("pointerdown", ({ pointerId }) => press(pointerId, true));
for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
  catchButton.addEventListener(type, ({ pointerId, timeStamp }) => {
    if (!pressing.has(pointerId)) return;
    touchedAt = timeStamp;
    press(pointerId, false);
  });
}
// A screen reader or a key only clicks, and cannot hold.
catchButton.addEventListener("click", ({ timeStamp }) => {
  if (timeStamp - touchedAt < 500) return;
  tapsBox.checked = true;
  press("click", true);
  press("click", false);
});
controls.addEventListener("contextmenu", (event) => event.preventDefault());

nameField.value = stored("localStorage", "name") ?? "";
nameField.addEventListener("input", () => send({ name: stored("localStorage", "name", nameField.value) }));
nameField.addEventListener("keydown", ({ key }) => key === "Enter" && nameField.blur());
tapsBox.checked = stored("localStorage", "taps") === "true";
tapsBox.addEventListener("change", () => stored("localStorage", "taps", `${tapsBox.checked}`));
buzzBox.checked = stored("localStorage", "buzz") !== "false";
buzzBox.disabled = !("vibrate" in navigator);
buzzBox.addEventListener("change", () => stored("localStorage", "buzz", `${buzzBox.checked}`));

// A locked phone says so at once, so that a warlord takes over without waiting for its silence.
document.addEventListener("visibilitychange", () => {
  if (nextTry === Infinity) return;
  if (document.hidden) hangUp("controller-reconnecting");
  nextTry = 0;
  tend();
});
// A second party on the same machine differs only after "#", which loads no page by itself.
addEventListener("hashchange", () => location.reload());
setInterval(tend, REPEAT_MS);
draw();
tend();
