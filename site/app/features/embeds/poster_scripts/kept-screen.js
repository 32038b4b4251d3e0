// Where a resting embed's screen waits during its reload. A frame's history entry would be lost in
// Safari, and in any sandbox. A sandboxed frame has no storage either, so it uses its name. The page
// around it can write that, but such a frame has no origin, and so nothing that the page could gain.
const isSandboxed = window.origin === "null" && window !== top;
const firstAddress = location.href;
const key = () => `resting ${location.href}`;

/** Throws where storage is denied or full. */
export function keepScreen(screen) {
  if (isSandboxed) window.name = JSON.stringify({ screen, addresses: [location.href, firstAddress] });
  else sessionStorage.setItem(key(), JSON.stringify(screen));
}

/** Firefox reloads a sandboxed frame at its first address. Any third one is another snippet's. */
function screenInName() {
  const { screen, addresses } = JSON.parse(window.name);
  if (!addresses.includes(location.href)) return null;
  history.replaceState(null, "", addresses[0]);
  return screen;
}

export function takeScreen() {
  try {
    if (isSandboxed) return screenInName();
    const kept = sessionStorage.getItem(key());
    sessionStorage.removeItem(key());
    return JSON.parse(kept);
  } catch {
    return null; // No storage, or a name that is not ours.
  }
}

/** Only once Python runs, as the name is all that holds a sandbox's game if the start must be retried. */
export function forgetScreen() {
  if (isSandboxed) window.name = "";
}
