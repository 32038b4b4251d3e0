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

async function repeat(tap, position) {
  let overtaken = false;
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (overtaken = true), { once: true });
  const { embed } = window.wartable;
  if (tap.value === STEP) return embed.position() === position && embed.step();
  // A puzzle offers its choices only once it knows the answer.
  if (tap.value) await when(() => overtaken || liveButtons("[data-choice]").length, document.body, { childList: true, subtree: true });
  if (overtaken || embed.position() !== position) return;
  const button = tap.value ? liveChoice(tap) : liveButtons("button").find((live) => nameOf(live) === tap.name);
  if (tap.byKey && document.hasFocus()) button?.focus({ preventScroll: true });
  button?.click();
}

/** `position` is the one on the poster. A reader who taps again while Python starts has changed their mind. */
export function keepFirstTap(poster, position) {
  let tap;
  poster.addEventListener("click", (event) => {
    event.stopPropagation();
    const button = event.target.closest("button");
    if (button?.matches("[data-start]")) return;
    document.querySelector("[data-start]").click();
    if (!button) return;
    const { x, y, width, height } = button.getBoundingClientRect();
    tap?.button.removeAttribute("data-tapped");
    button.setAttribute("data-tapped", "");
    window.wartable.posterTapped = true;
    tap = { button, value: button.dataset.tap, name: nameOf(button), x: x + width / 2, y: y + height / 2, byKey: !event.detail };
  });
  whenLive().then(() => {
    // Focus is about to be lost with the poster's own controls.
    if (document.hasFocus() && !document.querySelector("dialog[open]")) liveButtons(".board-stage")[0]?.focus({ preventScroll: true });
    if (tap) repeat(tap, position);
  });
}
