// A Python takes too much memory for a phone to hold ten, and only a reload gives it back. So an embed
// that is not among the latest to start reloads as a still copy of its screen. A tap carries on.
import { loadStyles } from "../../../../boot/download.js";
import { release } from "../../../../boot/release.js";
import { posterBar } from "./elements.js";
import { keepFirstTap, whenLive, whenStarted } from "./hand-over.js";
import { forgetScreen, keepScreen } from "./kept-screen.js";

const MOST_AWAKE = 2;
// For the tap that started an embed to play out.
const FIRST_TAP_MILLISECONDS = 4000;
const PROMPTING_BYTES = 1 << 27;
const PROMPTING_MILLISECONDS = [0, 300];
const STARTED = JSON.stringify({ wartable: "started" });

const screen = document.getElementById("screen");

function renameAttribute(parent, from, to) {
  for (const node of parent.querySelectorAll(`[${from}]`)) {
    node.setAttribute(to, node.getAttribute(from));
    node.removeAttribute(from);
  }
}

function stillCopy() {
  const copy = screen.cloneNode(true);
  renameAttribute(copy, "data-choice", "data-tap");
  renameAttribute(copy, "style", "data-style"); // The page's policy forbids styles in markup.
  for (const field of copy.querySelectorAll("input")) field.setAttribute("value", field.value);
  // Not disabled, which would swallow the tap that is to wake the embed.
  for (const field of copy.querySelectorAll("input:not([type=range]), select, textarea")) field.inert = true;
  return copy.innerHTML;
}

/** In one go: frames share a thread, and whatever waits here waits for the next Python to have started. */
function rest() {
  const { embed } = window.wartable;
  const place = embed?.place();
  if (!place) return;
  const pictures = Array.from(screen.querySelectorAll("canvas"), (canvas) => canvas.toDataURL("image/webp", 0.9));
  const resting = { place, position: embed.position(), pictures, html: stillCopy(), width: innerWidth, version: release.version };
  try {
    keepScreen(resting);
  } catch {
    return; // With nowhere to keep the reader's place, the embed stays live.
  }
  location.reload();
}

/** To any origin, since a sandboxed frame has none that could be named. */
function tellFrames(view) {
  for (let n = 0; n < view.length; n += 1) {
    if (view[n] !== window) view[n].postMessage(STARTED, "*");
    tellFrames(view[n]);
  }
}

/**
 * Before Python starts. Anyone may send the message, as resting loses nothing. Being in view does
 * not count: Firefox tells a frame of another site that it is when it is not.
 */
export async function restWhenOthersStart() {
  let [later, isSettled] = [0, false];
  const look = () => isSettled && later >= MOST_AWAKE && rest();
  await whenStarted();
  tellFrames(top);
  addEventListener("message", ({ data }) => data === STARTED && ((later += 1), look()));
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (later = 0), true);
  await whenLive();
  setTimeout(() => ((isSettled = true), look()), window.wartable.posterTapped ? FIRST_TAP_MILLISECONDS : 0);
}

/**
 * A Python that was given up, and the downloads of a start, are freed only by a full collection.
 * A large buffer brings one on, and its pages are never touched.
 */
function promptCollection() {
  try {
    new ArrayBuffer(PROMPTING_BYTES);
  } catch {
    // So short of memory, the browser has collected already.
  }
}

export async function showResting({ place, position, pictures, html, width, version }, styles) {
  // The page of before the reload is still held for a moment.
  for (const delay of PROMPTING_MILLISECONDS) setTimeout(promptCollection, delay);
  window.wartable.restingPlace = place;
  whenLive().then(() => {
    forgetScreen();
    delete document.documentElement.dataset.poster;
  });
  if (version !== release.version) throw new Error("The copy is of another release's screen.");
  await Promise.all([styles, loadStyles(release.appStyles)]);
  if (document.body.dataset.state !== "loading") return;
  screen.innerHTML = html;
  for (const node of screen.querySelectorAll("[data-style]")) node.style.cssText = node.dataset.style;
  screen.querySelectorAll("canvas").forEach((canvas, n) => {
    const picture = Object.assign(new Image(), { src: pictures[n] ?? "", alt: "", className: "still" });
    canvas.replaceWith(picture);
  });
  // At another width the picture is scaled, and the buttons would miss their places on it.
  const dropButtons = () => innerWidth !== width && screen.querySelectorAll("[data-tap]").forEach((button) => button.remove());
  addEventListener("resize", dropButtons);
  dropButtons();
  document.getElementById("bar").replaceChildren(posterBar());
  // The address may name a save that only this frame has. The live menu's link takes the game along.
  document.querySelector("[data-full-page]").remove();
  document.body.dataset.layout = "board";
  document.documentElement.dataset.poster = "resting";
  keepFirstTap(screen.firstElementChild, position, () => innerWidth === width);
}
