// Two taps do one thing. For a moment after a tap, whatever control lies under it ignores the
// pointer, since it may be another one than the player aimed at. So does whatever control has the
// focus, for a moment after Enter or Space.

const GUARDED_MS = 500;
/** How far from the first tap a second one may fall. */
const REACH_PIXELS = { touch: 36, other: 8 };
const CONTROLS = "button, a[href], summary, label:not(.field), [type=checkbox], [type=radio]";

/** @typedef {{x: number, y: number, at: number}} Point */

/**
 * The last tap, and the controls that have lain under it.
 * @type {(Point & {repeats: boolean, resting: Set<Element>}) | null}
 */
let tap = null;
let watching = { frame: 0, timer: 0 };
/** The press under way, and whether it doubles `tap`. */
let press = { x: 0, y: 0, reach: 0, doubles: false };
/** The last Enter or Space, until another key or the pointer shows that the player has aimed again. */
let stroke = /** @type {{at: number, repeats: boolean} | null} */ (null);
let strokeDoubles = false;

/** @param {EventTarget | null} target @param {string} selector */
function within(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

function wakeControls() {
  for (const control of tap?.resting ?? []) control.removeAttribute("data-resting");
  cancelAnimationFrame(watching.frame);
  clearTimeout(watching.timer);
}

/** Marks the control under a tap, at each frame. */
function watch() {
  if (!tap) return;
  const control = within(document.elementFromPoint(tap.x, tap.y), CONTROLS);
  if (control && !(tap.repeats && control.hasAttribute("data-repeats"))) {
    control.setAttribute("data-resting", "");
    tap.resting.add(control);
  }
  watching.frame = requestAnimationFrame(watch);
}

/** @param {PointerEvent} event @param {number} reach */
function doublesTap({ clientX: x, clientY: y, timeStamp, target }, reach) {
  if (!tap || timeStamp - tap.at > GUARDED_MS) return false;
  const onResting = [...tap.resting].some((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  });
  // One tap on a square plays no move, and a quick player must not be held up.
  if (within(target, "[data-square]") || (tap.repeats && within(target, "[data-repeats]"))) {
    return false;
  }
  return onResting || Math.hypot(x - tap.x, y - tap.y) < reach;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  stroke = null;
  const reach = event.pointerType === "touch" ? REACH_PIXELS.touch : REACH_PIXELS.other;
  press = { x: event.clientX, y: event.clientY, reach, doubles: doublesTap(event, reach) };
  if (press.doubles) return swallow(event);
  wakeControls();
  tap = null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key, a screen reader or a script clicks with no detail.
  if (event.detail === 0) return;
  if (press.doubles) return swallow(event);
  const { x, y, reach } = press;
  const dragged = Math.hypot(event.clientX - x, event.clientY - y) > reach;
  const control = within(event.target, CONTROLS);
  if (tap || !(control || (within(event.target, ".board") && !dragged))) return;
  const repeats = !!control?.hasAttribute("data-repeats");
  tap = { x, y, at: event.timeStamp, repeats, resting: new Set() };
  watching = { frame: requestAnimationFrame(watch), timer: setTimeout(wakeControls, GUARDED_MS) };
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const control = within(event.target, CONTROLS);
  const repeats = !!control?.hasAttribute("data-repeats");
  if (event.repeat) {
    // A held Enter would press each button that takes the focus in turn.
    if (event.key === "Enter" && control && !repeats) event.preventDefault();
    return;
  }
  const presses = event.key === "Enter" || event.key === " ";
  const isSoon = !!stroke && event.timeStamp - stroke.at <= GUARDED_MS;
  const isFree = !control || control.matches("[data-square]") || (repeats && stroke?.repeats);
  strokeDoubles = presses && isSoon && !isFree;
  if (strokeDoubles) swallow(event);
  else stroke = presses ? { at: event.timeStamp, repeats } : null;
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  // The focus stays where the first tap left it.
  addEventListener("mousedown", (event) => press.doubles && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => strokeDoubles && event.preventDefault(), true);
}
