// Ways to reach a player who is looking elsewhere.
const icon = document.querySelector("link[rel=icon]");
const usualIcon = icon.href;
// Shorter absences are not worth new connections.
const ASLEEP_MILLISECONDS = 5000;

export function setIcon(address) {
  icon.href = address || usualIcon;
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
  const options = { body, tag: fragment, data: fragment };
  try {
    new Notification(title, options).onclick = () => {
      window.focus();
      location.hash = fragment;
    };
  } catch {
    // On Android, only a service worker may.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
  }
}

/** A phone closes a hidden page's sockets, and a change of network leaves them dead. */
export function onWaking(wake) {
  let hiddenAt = 0;
  addEventListener("online", () => wake());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Math.abs(Date.now() - hiddenAt) > ASLEEP_MILLISECONDS) wake();
  });
}
