// A tap on a poster starts Python, and is made again on the live board.
/** In place of a choice: one step on in a replay. */
export const STEP = "step";

const root = document.documentElement;
const isLive = () => document.body.dataset.state === "ready";
const liveButtons = (selector) => [...document.querySelectorAll(`#screen ${selector}`)];
const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;

function when(check, node, changes) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!check()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(node, changes);
    look();
  });
}

export const whenStarted = () => when(() => "started" in root.dataset, root, { attributeFilter: ["data-started"] });
export const whenLive = () => when(isLive, document.body, { attributeFilter: ["data-state"] });

/** The live board may be laid out a little differently, so only a step that commits nothing is found by its place. */
function liveChoice({ value, x, y }) {
  const choices = liveButtons("[data-choice]");
  const isThere = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return button.dataset.choice.startsWith("select:") && x >= left && x <= right && y >= top && y <= bottom;
  };
  return choices.find(({ dataset }) => dataset.choice === value) ?? choices.find(isThere);
}

/** What a tap that is no choice was on, once the live screen has it. */
function liveControl({ name, slider }) {
  return slider ? document.getElementById(slider) : liveButtons("button").find((live) => nameOf(live) === name);
}

async function repeat(tap, position) {
  let overtaken = false;
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (overtaken = true), { once: true });
  const { embed } = window.wartable;
  if (tap.value === STEP) return embed.position() === position && embed.step();
  // A puzzle offers its choices, or its ways on, only once it has thought.
  const isOffered = () => (tap.value ? liveButtons("[data-choice]").length : tap.onBoard || liveControl(tap));
  await when(() => overtaken || isOffered(), document.body, { childList: true, subtree: true });
  // Only a tap on the board is about the position, which a puzzle may still be playing back to.
  if (overtaken || ((tap.value || tap.onBoard) && embed.position() !== position)) return;
  if (tap.onBoard) return liveButtons(".board-stage")[0]?.dispatchEvent(new MouseEvent("click", { clientX: tap.x, clientY: tap.y, bubbles: true }));
  const control = tap.value ? liveChoice(tap) : liveControl(tap);
  if (tap.slider) return Object.assign(control, { value: tap.to }).dispatchEvent(new Event("input", { bubbles: true }));
  if (tap.byKey && document.hasFocus()) control?.focus({ preventScroll: true });
  control?.click();
}

function tapOn({ target, clientX, clientY, detail }, isExactCopy) {
  const button = target.closest("button");
  if (button) {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { button, value: button.dataset.tap, name: nameOf(button), x: x + width / 2, y: y + height / 2, byKey: !detail };
  }
  if (target.type === "range") return { slider: target.id, to: target.value };
  // Such as on the dice, or on another castle than the open one.
  if (target.closest(".board-stage") && isExactCopy()) return { onBoard: true, x: clientX, y: clientY };
}

/** `position` is the one on the poster. A reader who taps again while Python starts has changed their mind. */
export function keepFirstTap(poster, position, isExactCopy = () => false) {
  let tap;
  function keep(event) {
    event.stopPropagation();
    if (event.target.closest("[data-start]")) return;
    document.querySelector("[data-start]").click();
    const latest = tapOn(event, isExactCopy);
    if (!latest) return;
    tap?.button?.removeAttribute("data-tapped");
    latest.button?.setAttribute("data-tapped", "");
    window.wartable.posterTapped = true;
    tap = latest;
  }
  for (const name of ["click", "change"]) poster.addEventListener(name, keep);
  whenLive().then(() => {
    // Focus is about to be lost with the poster's own controls.
    if (document.hasFocus() && !document.querySelector("dialog[open]")) liveButtons(".board-stage")[0]?.focus({ preventScroll: true });
    if (tap) repeat(tap, position);
  });
}
