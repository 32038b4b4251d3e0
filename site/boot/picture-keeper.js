// Keeps a picture of a saved game's board, once it has been left alone, for last-board.js to show.
import { CACHE, keyOf, pathOf, savedText, usesPictures } from "./kept-pictures.js";

const QUIET_MILLISECONDS = 700;
const MOST_PICTURES = 6;
const LARGEST_BYTES = 600_000;
const MOST_PIXELS = 1_400_000;
const QUALITY = 0.8;
// The parts round the board, which the picture has in their colours but empty.
const FRAME = ".board-screen > *";
// These take room from the board now, and will be gone after a reload.
const PASSING = "#banners .notice, .board-screen .since";
const INPUTS = ["pointerdown", "keydown"];

/** A browser that resists fingerprinting hands out noise in place of what was painted. */
function readsTrue() {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  context.fillStyle = "#808080";
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data.slice(0, 3).every((value) => Math.abs(value - 128) < 4);
}

/** The window, as a JPEG: of the formats that every browser writes, by far the quickest. */
async function photograph(board) {
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
  const canvas = new OffscreenCanvas(Math.round(innerWidth * ratio), Math.round(innerHeight * ratio));
  const context = canvas.getContext("2d");
  const placeOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  };
  context.scale(canvas.width / innerWidth, canvas.height / innerHeight);
  for (const part of [document.body, ...document.querySelectorAll(FRAME)]) {
    context.fillStyle = getComputedStyle(part).backgroundColor;
    context.fillRect(...placeOf(part));
  }
  context.drawImage(board, ...placeOf(board));
  // Safari frees a canvas's memory late unless it is shrunk.
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY }).finally(() => (canvas.width = 0));
}

/** Drops the pictures of games that have changed or are gone, and all but the newest of the rest. */
async function tidy() {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  let room = MOST_PICTURES;
  for (const request of [...(await cache.keys())].reverse()) {
    const [path] = request.url.split("?");
    const slot = path.split("/").at(-2);
    const isCurrent = path === (await pathOf(slot, savedText(slot)));
    if (!isCurrent || room-- <= 0) await cache.delete(request);
  }
}

/** A picture is a nicety: where storage is denied or full, there is none. */
const quietly = (work) => usesPictures && work().catch(() => {});

/** `slotOnShow` names the save that the board shows exactly, if it does. */
export function createPictureKeeper(board, slotOnShow) {
  let [timer, stillAt, isDue] = [0, 0, false];

  async function keep() {
    isDue = false;
    const slot = slotOnShow();
    if (!slot || document.querySelector(PASSING) || !readsTrue()) return;
    // Both are taken in this one task, so nothing can come between them.
    const [key, picture] = await Promise.all([keyOf(slot, savedText(slot)), photograph(board)]);
    if (picture.size <= LARGEST_BYTES) await (await caches.open(CACHE)).put(key, new Response(picture));
    await tidy();
  }

  function postpone() {
    clearTimeout(timer);
    const wait = Math.max(0, stillAt - performance.now()) + QUIET_MILLISECONDS;
    if (isDue) timer = setTimeout(() => quietly(keep), wait);
  }

  function keepIfLeaving() {
    if (document.hidden && isDue) quietly(keep);
    postpone();
  }

  for (const name of INPUTS) addEventListener(name, postpone, true);
  document.addEventListener("visibilitychange", keepIfLeaving);
  return {
    /** The board has changed, and moves for so many seconds. */
    drawn(seconds) {
      [stillAt, isDue] = [performance.now() + seconds * 1000, true];
      postpone();
    },

    close() {
      clearTimeout(timer);
      for (const name of INPUTS) removeEventListener(name, postpone, true);
      document.removeEventListener("visibilitychange", keepIfLeaving);
    },
  };
}

quietly(tidy);
