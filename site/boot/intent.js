// Stops the taps and keys that the player did not mean, before anything else hears of them:
// a second tap that lands on something new, a tap just after choices have appeared by themselves,
// a tap whose control is swapped under the finger, a held key's repeats, and an input method's keys.
const CONTROL = "button, a, label, input, select, textarea, summary";
const TYPED_IN = "input:not([type=radio], [type=checkbox]), textarea, select";
// A control means something else once the row or lesson that it stands in has changed.
const SUBJECT = "li, fieldset, .card, .lesson";
const NAMING = ["data-owner", "data-action", "data-value", "href", "name", "id"];
const TRAVELLING_KEYS = /^(Arrow|Page|Tab|Home|End)/;
const INPUT_METHOD_KEY_CODE = 229;
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 28;
const REACTION_MILLISECONDS = 250;
const LEFT_ALONE_MILLISECONDS = 500;

/** The last tap that counted, the press that is under way, and the board's last surprise. */
let previous, press, surprise;
let actedAt = -Infinity;

/** Equal for targets that do the same thing. */
function meaningOf(target) {
  const control = target.closest(CONTROL);
  if (target.closest(".board-stage")) {
    // On a board the same button means a new move, unless it is one of the keys of a keypad.
    return control?.hasAttribute("data-repeats") ? control.style.cssText : Symbol();
  }
  if (!control) return target;
  return nameOf(control) + control.closest(SUBJECT)?.innerHTML;
}

const nameOf = (control) => JSON.stringify(NAMING.map((name) => control.getAttribute(name)));

/** A finger's click goes to whatever is under it by then, which may not be what it pressed. */
function landsElsewhere(pressed, clicked) {
  const [before, now] = [pressed, clicked].map((target) => target.closest(CONTROL));
  return before && now && nameOf(before) !== nameOf(now);
}

/** Until when a press here would be the second half of a double tap, on something new. */
function echoesUntil({ target, clientX, clientY }, milliseconds) {
  if (!previous || Math.hypot(clientX - previous.x, clientY - previous.y) > DOUBLE_TAP_PIXELS) return 0;
  if (meaningOf(target) === previous.meaning) return 0;
  return (previous.answeredAt ?? performance.now()) + milliseconds;
}

function surprisesUntil({ target }) {
  return surprise?.board.contains(target) ? surprise.at + REACTION_MILLISECONDS : 0;
}

/** Out of reach, a control gives no sign of being pressed, and a program that drives the page waits for it. */
function withhold(control, until) {
  control?.setAttribute("data-withheld", "");
  setTimeout(() => control?.removeAttribute("data-withheld"), until - performance.now());
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event) {
  const byMouse = event.pointerType === "mouse";
  const echo = byMouse ? 0 : echoesUntil(event, DOUBLE_TAP_MILLISECONDS);
  const until = Math.max(echo, surprisesUntil(event));
  press = { target: event.target, at: event.timeStamp, byMouse, stray: event.timeStamp < until };
  if (press.stray) withhold(event.target.closest(CONTROL), until);
}

/** A mouse's double click is what the system counts as one. */
function onMouseDown(event) {
  if (!press) return;
  press.stray ||= press.byMouse && event.detail > 1 && event.timeStamp < echoesUntil(event, DOUBLE_CLICK_MILLISECONDS);
  if (press.stray) stop(event);
}

function onClick(event) {
  // Keys, screen readers and scripts click without a press.
  if (!press || !event.detail) {
    actedAt = performance.now();
    return;
  }
  const { target, at, stray, byMouse } = press;
  press = undefined;
  const slidOutOfDialog = event.target.matches("dialog") && event.target !== target;
  if (stray || slidOutOfDialog || landsElsewhere(target, event.target) || at < surprisesUntil(event)) return stop(event);
  actedAt = performance.now();
  previous = { x: event.clientX, y: event.clientY, meaning: meaningOf(event.target), byFinger: !byMouse };
  awaitAnswer();
}

/** The time of a double tap runs from when the page has answered, which a slow phone does late. */
function awaitAnswer() {
  const tap = previous;
  tap.answeredAt = undefined;
  setTimeout(() => (tap.answeredAt = performance.now()));
}

function onAddressChange() {
  const since = performance.now() - (previous?.answeredAt ?? performance.now());
  if (previous && since < DOUBLE_TAP_MILLISECONDS) awaitAnswer();
}

/** The first and last key of a composition may come outside it, as Safari's Enter does. Only their code tells. */
const isForInputMethod = ({ isComposing, keyCode }) => isComposing || keyCode === INPUT_METHOD_KEY_CODE;

/** An input method's key never acts. A held key acts once, unless it types or travels. */
function onKeyDown(event) {
  const { key, target } = event;
  if (isForInputMethod(event)) {
    // The browser itself would close a dialog on Escape.
    return key === "Escape" ? stop(event) : event.stopImmediatePropagation();
  }
  if (!event.repeat) actedAt = performance.now();
  if (!event.repeat || TRAVELLING_KEYS.test(key)) return;
  if (target.matches(key === "Enter" ? "textarea" : TYPED_IN)) return;
  event.stopImmediatePropagation();
  if (key === "Enter" || (key === " " && target.matches(CONTROL))) event.preventDefault();
}

/** A board offers new choices by itself. A tap on its way is not for them, unless they answer the player's last move. */
export function noteSurprise(board, lastMoveAt) {
  const at = performance.now();
  if (at - lastMoveAt > REACTION_MILLISECONDS) surprise = { board, at };
}

/** Whether a tap or a key has counted since then. */
export const hasActedSince = (time) => actedAt > time;

/** Whether what runs now is the answer to a finger's tap. */
export const isTapping = () => Boolean(previous?.byFinger) && previous.answeredAt === undefined;

/** Whether the page is on show, with no tap or key just made or under way. */
export const isLeftAlone = () =>
  !document.hidden && performance.now() - Math.max(actedAt, press?.at ?? 0) > LEFT_ALONE_MILLISECONDS;

addEventListener("pointerdown", onPointerDown, true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("hashchange", onAddressChange);
