// What runs before Python: theme and language, the embed's poster, loading, and `window.wartable`.
import * as canvas from "./canvas.js";
import { bytesOf, fetchJson, fetchWhole, importModule, loadStyles } from "./download.js";
import { showFailure } from "./failure.js";
import { hasFeature, loadCodeFor, loadFeature } from "./features.js";
import { isLeftAlone } from "./intent.js";
import { applyPreferences, noteRequest, query } from "./preferences.js";
import { startPyodide } from "./pyodide.js";
import { runApp } from "./pyscript.js";
import { addressOf, release } from "./release.js";
import { current, fetchStrings, setLanguage, translatePage } from "./strings.js";
import { applyUpdate, keepOffline } from "./updates.js";

// How full the progress bar is when all is downloaded, and when the interpreter runs.
const DOWNLOADED = 0.85;
const RUNNING = 0.95;
const FONT_PATIENCE_MILLISECONDS = 2000;
const POSTER_PATIENCE_MILLISECONDS = 1500;

const root = document.documentElement;
const languageNames = Object.entries(release.languages).map(([code, { name }]) => [code, name]);

/** All that the app may use of this script. */
const wartable = {
  get language() {
    return current.language;
  },
  get stringsJson() {
    return current.json;
  },
  languagesJson: JSON.stringify(Object.fromEntries(languageNames)),
  setLanguage,
  fetchStrings,
  canvas,
  isLeftAlone,
  icons: {},
  base: release.base,
  version: release.version,
  licences: "licences.txt",
  fetchData: async (name) => bytesOf(await fetchWhole(release.data[name])),
  qr: async (text) => (await importModule(release.qr)).qr(text),
  relays: release.relays,
  markedIcon: release.markedIcon && addressOf(release.markedIcon),
  hasFeature,
  loadFeature,
  loadCodeFor,
  firstCode: [],
  updateReady: false,
  applyUpdate,
};

function showProgress(share) {
  const bar = document.getElementById("loading");
  if (bar) bar.value = share;
}

/** Resolves once the app has drawn its screen. */
function whenReady() {
  return new Promise((resolve) => {
    const check = () => document.body.dataset.state === "ready" && resolve();
    new MutationObserver(check).observe(document.body, { attributeFilter: ["data-state"] });
    check();
  });
}

/** Without its fonts the game is plainer, but playable, so they may not hold up Python for long. */
function loadFonts(pyodide) {
  const fonts = Promise.allSettled(Array.from(document.fonts, (font) => font.load()));
  const patience = () => new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MILLISECONDS));
  return Promise.race([fonts, pyodide.then(patience)]);
}

async function loadIcons() {
  wartable.icons = (await fetchJson(release.icons)).value;
}

async function loadFirstCode() {
  wartable.firstCode = await loadCodeFor(location.hash.slice(1));
}

async function start() {
  // As late as the interpreter's own start can hide it, since the player may yet tap on Play.
  let onDownloaded;
  const code = new Promise((resolve) => (onDownloaded = resolve)).then(loadFirstCode);
  const pyodide = startPyodide((share) => showProgress(share * DOWNLOADED), onDownloaded);
  const styles = loadStyles(release.appStyles);
  const assets = Promise.all([styles, loadIcons(), setLanguage(current.language), loadFonts(pyodide), code]);
  await Promise.all([assets, pyodide.then(() => showProgress(RUNNING)), runApp(pyodide, assets)]);
  showProgress(1);
  await whenReady();
  removeEventListener("hashchange", noteRequest);
  keepOffline(() => {
    wartable.updateReady = true;
    dispatchEvent(new Event("wartable-update"));
  });
}

function showCover() {
  for (const cover of document.querySelectorAll("#poster [data-game]")) {
    cover.hidden = cover.dataset.game !== query.get("embed");
  }
}

function whenAskedToStart() {
  return new Promise((resolve) => {
    document.addEventListener("click", ({ target }) => target.closest?.("[data-start]") && resolve(), true);
  });
}

async function onPageParsed() {
  if (document.body.dataset.state === "error") return; // guard.js has found a fault.
  translatePage();
  for (const link of document.querySelectorAll("[data-full-page]")) {
    link.href = addressOf(location.pathname + location.hash.split("&")[0]);
  }
  if (query.has("embed") && release.poster) {
    // The game's cover stands in for a poster that is slow to come, or cannot be shown.
    const script = importModule(release.poster.script);
    script.then(({ show }) => show()).catch(console.warn).then(showCover);
    setTimeout(showCover, location.hash.includes("&") ? POSTER_PATIENCE_MILLISECONDS : 0);
    await whenAskedToStart();
    root.dataset.started = "";
    await script.catch(() => {}); // It knows where a resting embed left off.
  }
  await start();
}

window.wartable = wartable;
applyPreferences();
addEventListener("hashchange", noteRequest);
document.addEventListener("DOMContentLoaded", () => onPageParsed().catch(showFailure));
