// What only embeds load: the caption, the poster of the position, and resting when others start.
import { loadStyles } from "../../../../boot/download.js";
import { preferredLanguage, query } from "../../../../boot/preferences.js";
import { release } from "../../../../boot/release.js";
import { element, withAttributes } from "./elements.js";
import { takeScreen } from "./kept-screen.js";
import { showPosition } from "./position.js";
import { restWhenOthersStart, showResting } from "./rest.js";

// As in ../snippet.py.
const LONGEST_CAPTION = 120;
// A timer for midnight would be late after the device has slept.
const CALENDAR_MILLISECONDS = 30_000;

async function showCaption(styles) {
  const caption = [...(query.get("caption") ?? "").trim()].slice(0, LONGEST_CAPTION).join("");
  if (!caption) return;
  await styles;
  document.body.prepend(withAttributes(element("header", element("p", caption)), { id: "caption", dir: "auto" }));
}

/** Which position it is, only Python can tell. So the game's cover says what will come. */
function announceTodaysPuzzle() {
  const language = preferredLanguage();
  const name = release.languages[language].early["front.puzzle"];
  const today = new Date().toLocaleDateString(navigator.languages.find((tag) => tag.startsWith(language)) ?? language, { dateStyle: "long" });
  for (const words of document.querySelectorAll("#poster [data-game] p")) {
    if (!words.textContent.endsWith(today)) words.replaceWith(element("p.poster-today", element("strong", name), today));
  }
  if (!("started" in document.documentElement.dataset)) setTimeout(announceTodaysPuzzle, CALENDAR_MILLISECONDS);
}

/** Rejects if there is a poster that cannot be shown. */
export async function show() {
  const styles = loadStyles(release.poster.styles);
  const code = /&poster=([^&]*)/.exec(location.hash)?.[1];
  const resting = takeScreen();
  if (/^#puzzles-.+-today$/.test(location.hash)) announceTodaysPuzzle();
  if (window !== top && !query.has("preview")) restWhenOthersStart();
  const poster = resting ? showResting(resting, styles) : code && showPosition(code, styles);
  await Promise.all([styles, showCaption(styles), poster]);
}
