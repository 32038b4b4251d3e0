// An embed's own position, painted from its address. Python has laid it out for several widths.
import { fetchJson } from "../../../../boot/download.js";
import { paint, whenWiped } from "../../../../boot/painter.js";
import { applyPreferences } from "../../../../boot/preferences.js";
import { fetchArchive } from "../../../../boot/pyodide.js";
import { release } from "../../../../boot/release.js";
import { readPoster, shapesOf } from "./description.js";
import { element, posterBar, withAttributes } from "./elements.js";
import { STEP, keepFirstTap, whenLive } from "./hand-over.js";

const SHARPEST = 3;
const FADE_MILLISECONDS = 200;
const SVG = "http://www.w3.org/2000/svg";

const root = document.documentElement;

async function fetchArt() {
  const file = release.data[`${root.dataset.embed}-poster-1.bin`];
  return file ? new Response(await fetchArchive(file)).json() : [];
}

function emblem([colour, name], icons) {
  const svg = (tag, attributes) => withAttributes(document.createElementNS(SVG, tag), attributes);
  const icon = svg("svg", { class: "icon", viewBox: "0 0 512 512", "aria-hidden": true });
  icon.append(svg("path", { fill: "currentColor", d: Object.hasOwn(icons, name) ? icons[name] : "" }));
  return element(`span.emblem.seat-${colour}`, icon);
}

function statusLine({ mover, status: [headline, detail, news] }, icons) {
  const now = element("p", element("strong", headline), detail && ` · ${detail}`);
  return element("div.poster-status", mover && emblem(mover, icons), element("div", now, news && element("p.last", news)));
}

function footerOf({ footer: [height, words, stepName] }) {
  const step = stepName && withAttributes(element("button.poster-step", stepName), { type: "button", "data-tap": STEP });
  const footer = element("div.poster-footer", words && withAttributes(element("p", words), { dir: "auto" }), step);
  footer.style.height = `${height}px`;
  return height && footer;
}

/** Gives what paints the layout that suits `stage`, as large as fits, and lays its buttons over it. */
function painterOf(stage, canvas, { layouts, choices }, shapesIn) {
  const buttons = choices.map(([value, label]) =>
    withAttributes(element("button"), { type: "button", "data-tap": value, "aria-label": label }),
  );
  stage.append(canvas, ...buttons);
  return () => {
    const { clientWidth: width, clientHeight: height } = stage;
    if (!width || !height) return;
    const [, w, h, rows, spots] = layouts.findLast(([narrowest]) => narrowest <= width) ?? layouts[0];
    const zoom = Math.min(width / w, height / h);
    const [left, top] = [(width - w * zoom) / 2, (height - h * zoom) / 2];
    const ratio = Math.min(devicePixelRatio, SHARPEST);
    const board = ["Group", shapesIn(rows, root.dataset.theme === "dark"), left, top, zoom, zoom];
    paint(canvas, [Math.round(width * ratio), Math.round(height * ratio), ratio, 0, [board]]);
    const places = new Map(spots.map(([choice, ...place]) => [choice, place.map((length) => length * zoom)]));
    buttons.forEach((button, choice) => {
      const [x, y, across, down] = places.get(choice) ?? [];
      button.hidden = !places.has(choice);
      button.style.cssText = `left:${left + x}px;top:${top + y}px;width:${across}px;height:${down}px`;
    });
  };
}

/** Rejects, with the page as it was, if the poster is not understood or its art does not arrive. */
export async function showPosition(code, styles) {
  const poster = await readPoster(code);
  const fonts = Promise.allSettled(Array.from(document.fonts, (font) => font.load()));
  const [art, { value: icons }] = await Promise.all([fetchArt(), fetchJson(release.icons), styles]);
  const shapesIn = (rows, dark) => shapesOf(rows, art, icons, dark);
  // All of them now, so that turning the phone cannot blank the board.
  for (const [, , , rows] of poster.layouts) for (const dark of [false, true]) shapesIn(rows, dark);
  if (document.body.dataset.state !== "loading") return;
  window.wartable.icons = icons;

  const canvas = withAttributes(element("canvas"), { role: "img", "aria-label": poster.text.join(" ") });
  const stage = element("div.board-stage");
  const table = element("div.poster-table", statusLine(poster, icons), element("div.poster-felt", stage), footerOf(poster));
  table.lang = poster.language;
  const sheet = withAttributes(element("div", posterBar(), table), { id: "position-poster" });
  document.querySelector("main").append(sheet);

  const repaint = painterOf(stage, canvas, poster, shapesIn);
  const watching = new AbortController();
  const onChange = (query, then, once) => matchMedia(query).addEventListener("change", then, { once, signal: watching.signal });
  const watchRatio = () => onChange(`(resolution: ${devicePixelRatio}dppx)`, () => (repaint(), watchRatio()), true);
  const resizes = new ResizeObserver(repaint);
  resizes.observe(stage);
  watchRatio();
  onChange("(prefers-color-scheme: dark)", () => (applyPreferences(), repaint()));
  whenWiped(canvas, repaint);
  if (document.fonts.status !== "loaded") fonts.then(() => canvas.isConnected && repaint());
  root.dataset.poster = "position";
  keepFirstTap(table, poster.position);

  whenLive().then(() => {
    watching.abort();
    resizes.disconnect();
    Object.assign(sheet, { inert: true, className: "leaving" });
    setTimeout(() => {
      sheet.remove();
      canvas.width = 0; // Safari frees a canvas's memory late unless it is shrunk.
    }, FADE_MILLISECONDS);
  });
}
