// Ways to reach a player who is looking elsewhere.
const icon = document.querySelector("link[rel=icon]");
const usualIcon = icon.href;

export function setIcon(address) {
  icon.href = address || usualIcon;
}

/** Zero clears it. */
export function setBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {});
}

let audio;

/** Two rising notes. Browsers allow sound only once the page has been used. */
export function chime() {
  if (!navigator.userActivation?.hasBeenActive || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  [659, 880].forEach((frequency, index) => {
    const start = audio.currentTime + 0.14 * index;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.0001, start + 0.7);
    voice.connect(level).connect(audio.destination);
    voice.start(start);
    voice.stop(start + 0.7);
  });
}

/** "default" until the player has answered; "denied" also where there are no notifications. */
export const permission = () => window.Notification?.permission ?? "denied";
export const askPermission = () => Notification.requestPermission();

export async function notify(title, body, fragment) {
  if (permission() !== "granted" || (document.hasFocus() && !document.hidden)) return;
  // One that replaces another with its tag is otherwise silent.
  const options = { body, tag: fragment, renotify: true, data: fragment };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      notification.close();
      window.focus();
      location.hash = fragment;
    };
  } catch {
    // On Android, only a service worker may.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
  }
}

// The service worker passes on a tap on one of its notifications.
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (typeof data?.open === "string") location.hash = data.open;
});
