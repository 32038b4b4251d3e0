// Fetches what is no part of every start. A feature comes with all that it needs in turn.
import { fetchJson, importModule, loadStyles } from "./download.js";
import { fetchArchive } from "./pyodide.js";
import { addressOf, release } from "./release.js";
import { addStrings } from "./strings.js";

// Each game's code, and the screens that a game can do without.
const LATER = Object.keys(release.later);
const downloads = new Map();

async function download(name) {
  const { python, script, strings, styles } = release.features[name] ?? { python: release.later[name] };
  // A feature's styles come before the app's, which ends with those for print and forced colours.
  const appStyles = [...document.querySelectorAll("link")].find(({ href }) => href === addressOf(release.appStyles));
  const [zip, module] = await Promise.all([
    fetchArchive(python),
    script && importModule(script),
    strings && fetchJson(strings).then(({ value }) => addStrings(value)),
    styles && loadStyles(styles, appStyles),
  ]);
  return { name, zip, script: module };
}

function downloadOnce(name) {
  if (!downloads.has(name)) {
    downloads.set(name, download(name));
    downloads.get(name).catch(() => downloads.delete(name));
  }
  return downloads.get(name);
}

export const hasFeature = (name) => name in release.features;
export const loadFeature = (name) => Promise.all([...release.features[name].needs, ...LATER].map(downloadOnce));

/** A new game needs only its own code. Most other screens may show any game. */
export function loadCodeFor(fragment) {
  const own = LATER.filter((name) => fragment === `new-${name}`);
  return Promise.all((own.length ? own : LATER).map(downloadOnce));
}
