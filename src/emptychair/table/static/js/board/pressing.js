/** A long press or a right click. Safari on a phone sends no `contextmenu`, so a press is timed here. */

const HELD_FOR = 450;
const SLIPS_AT = 8;

/**
 * @param {HTMLElement} element
 * @param {(target: Element) => boolean} pressed Says whether the press meant something; if so, it is not also a tap.
 */
export function onLongPress(element, pressed) {
  let [timer, answered, start] = [0, false, { x: 0, y: 0 }];
  const cancel = () => clearTimeout(timer);
  element.addEventListener("pointerdown", (event) => {
    cancel();
    answered = false;
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    start = { x: event.clientX, y: event.clientY };
    timer = window.setTimeout(() => {
      answered = pressed(/** @type {Element} */ (event.target));
    }, HELD_FOR);
  });
  element.addEventListener("pointermove", (event) => {
    if (Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLIPS_AT) cancel();
  });
  element.addEventListener("pointerup", cancel);
  element.addEventListener("pointercancel", cancel);
  // What the press opened may now lie under the finger, and must not be tapped as it lifts.
  element.addEventListener("touchend", (event) => answered && event.cancelable && event.preventDefault());
  element.addEventListener("click", (event) => answered && event.detail && event.stopImmediatePropagation(), true);
  element.addEventListener("contextmenu", (event) => {
    cancel();
    if (answered || pressed(/** @type {Element} */ (event.target))) event.preventDefault();
  });
}
