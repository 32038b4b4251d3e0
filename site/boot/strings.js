// The page's own text. The strings needed before Python come with the page; the rest are fetched.
import { fetchJson } from "./download.js";
import { preferredLanguage } from "./preferences.js";
import { release } from "./release.js";

export const current = { language: preferredLanguage(), json: "{}" };
let strings = release.languages[current.language].early;
let wanted = current.language;
const added = {};

const withAdded = () => JSON.stringify({ ...strings, ...added[current.language] });

/** More strings, by language, for a feature. */
export function addStrings(more) {
  for (const code in more) added[code] = { ...added[code], ...more[code] };
  current.json = withAdded();
}

/** Of any language, as JSON, while the page stays in its own. */
export async function fetchStrings(code) {
  const { value } = await fetchJson(release.languages[code].url);
  return JSON.stringify({ ...value, ...added[code] });
}

export function text(key, values) {
  return strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translatePage() {
  document.documentElement.lang = current.language;
  for (const node of document.querySelectorAll("[data-t]")) {
    if (node.dataset.t in strings) node.textContent = strings[node.dataset.t];
  }
  for (const link of document.querySelectorAll("[data-article]")) {
    link.setAttribute("href", link.dataset.article + (current.language === "en" ? "" : `${current.language}/`));
  }
  for (const node of document.querySelectorAll("[data-t-label]")) {
    if (node.dataset.tLabel in strings) node.setAttribute("aria-label", strings[node.dataset.tLabel]);
  }
}

export async function setLanguage(code) {
  wanted = Object.keys(release.languages).includes(code) ? code : preferredLanguage();
  const language = wanted;
  const { json, value } = await fetchJson(release.languages[language].url);
  if (language !== wanted) return; // A later choice overtook this one.
  strings = value;
  current.language = language;
  current.json = language in added ? withAdded() : json;
  translatePage();
}
