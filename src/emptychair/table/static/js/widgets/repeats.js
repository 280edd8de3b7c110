/** The second half of a double click must not act on a dialog, a screen or a row that the first half brought. */

// Not every phone counts taps, so there a repeat is one that comes within so many milliseconds and pixels.
const SOON = 400;
const NEAR = 12;

/** @type {{place: Element | null, address: string, time: number, x: number, y: number} | null} */
let last = null;

/** @param {MouseEvent} event */
function placeOf({ target }) {
  return target instanceof Element ? target.closest("dialog, .stored > li") : null;
}

/** @param {MouseEvent} event */
function guard(event) {
  if (!event.detail) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const [place, address] = [placeOf(event), location.hash];
  const repeats = last && (event.detail > 1 || (time - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR));
  if (repeats && (place !== last?.place || address !== last.address)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    last = { place, address, time, x, y };
  }
}

// A list of choices opens as soon as the button goes down.
addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
