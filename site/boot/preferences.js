// The reader's language and theme: from the address, else the saved settings, else the browser.
import { release } from "./release.js";

export const query = new URLSearchParams(location.search);

function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem("wartable.settings")) ?? {};
  } catch {
    return {}; // Denied or damaged.
  }
}

export function preferredLanguage() {
  const codes = Object.keys(release.languages);
  const find = (tag) => codes.find((code) => code.toLowerCase() === tag);
  for (const wish of [query.get("lang"), savedSettings().language, ...navigator.languages]) {
    const tag = String(wish).toLowerCase();
    const code = find(tag) ?? find(tag.split("-")[0]);
    if (code) return code;
  }
  return "en";
}

export function preferredTheme() {
  const wishes = [query.get("theme"), savedSettings().theme];
  const theme = wishes.find((wish) => ["light", "dark", "auto"].includes(wish)) ?? "auto";
  if (theme !== "auto") return theme;
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}
