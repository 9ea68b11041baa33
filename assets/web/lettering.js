// Sets the scripts that the game's fonts lack in the browser's own, so that the page downloads none.

const MEASURED_PX = 100;

/** @type {CanvasRenderingContext2D | undefined} */
let context;

/**
 * @param {boolean} bold
 * @param {number} size
 */
function contextFor(bold, size) {
  context ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  // Japan, the mainland and Taiwan draw many of the same characters differently.
  context.canvas.lang = document.documentElement.lang;
  context.font = `${bold ? "bold " : ""}${size}px sans-serif`;
  return context;
}

/**
 * A letter that no font has gets the same box as a number that Unicode has not assigned.
 * @param {string} letter
 */
export function hasLetter(letter) {
  const [own, box] = [letter, "\u0378"].map((text) => {
    const size = contextFor(false, MEASURED_PX).measureText(text);
    return String([size.width, size.actualBoundingBoxRight, size.actualBoundingBoxAscent, size.actualBoundingBoxDescent]);
  });
  return own !== box;
}

/**
 * @param {string} text
 * @param {boolean} bold
 * @returns {number} in ems
 */
export function measureText(text, bold) {
  return contextFor(bold, MEASURED_PX).measureText(text).width / MEASURED_PX;
}

/**
 * @param {string} text
 * @param {boolean} bold
 * @param {number} size pixels to the em
 * @param {number} x where the baseline starts
 * @param {number} y
 * @param {number} width
 * @param {Uint8Array} rgba receives the picture
 */
export function paintText(text, bold, size, x, y, width, rgba) {
  const height = rgba.length / 4 / width;
  // A new size clears the canvas, and its font too.
  Object.assign(contextFor(bold, size).canvas, { width, height });
  const pen = contextFor(bold, size);
  pen.fillStyle = "white";
  // At small sizes emoji come out wider than they measured.
  pen.fillText(text, x, y, width - 2 * x + 1);
  rgba.set(pen.getImageData(0, 0, width, height).data);
}
