// The parts of index.html that the scripts use.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));
export const composer = /** @type {HTMLInputElement} */ (document.getElementById("composer"));
export const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
export const news = /** @type {HTMLElement} */ (document.getElementById("news"));
export const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const message = /** @type {HTMLElement} */ (document.getElementById("message"));
export const reload = /** @type {HTMLButtonElement} */ (document.getElementById("reload"));
export const textBox = /** @type {HTMLDialogElement} */ (document.getElementById("text-box"));
export const textLabel = /** @type {HTMLLabelElement} */ (document.getElementById("text-label"));
export const textInput = /** @type {HTMLInputElement} */ (document.getElementById("text-input"));
