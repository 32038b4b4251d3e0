// The browser's side of transport/wire.py. When to connect, send and try again is decided there.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { finalizeEvent, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

// Addressable, and free in the registry of kinds. Relays serve NIP-78's kind to its author alone.
const KIND = 36427;
// The library's own time limits would pass for answers.
const NEVER = 2 ** 31 - 1;
const HOST_MILLISECONDS = 3000;
const STORAGE_MILLISECONDS = 50;
const LOCK_MILLISECONDS = 1500;

const isSound = (event) => Number.isSafeInteger(event.created_at) && verifyEvent(event);

/** `tell` gets "open", "lost", or "event", "stored" or "answer" with the number of the request. */
export function connect(url, tell) {
  // Without the library's reconnection, which asks only for newer events and so loses a slower clock's.
  const relay = new AbstractRelay(url, { verifyEvent: isSound });
  const subscriptions = new Map();
  let isOpen = true;
  const say = (...news) => isOpen && tell(...news);
  const lose = () => queueMicrotask(() => say("lost"));
  Object.assign(relay, { onclose: lose, onnotice() {}, publishTimeout: NEVER, baseEoseTimeout: NEVER });
  relay.connect().then(() => say("open"), lose);

  function end(number) {
    const subscription = subscriptions.get(number);
    subscriptions.delete(number);
    subscription?.receivedEose(); // Stops its timer.
    subscription?.close();
  }

  return {
    subscribe(number, tags, limit, until) {
      if (!relay.connected) return lose();
      const isWanted = () => subscriptions.has(number);
      const subscription = relay.subscribe([{ kinds: [KIND], "#d": tags.split(" "), limit, until }], {
        onevent({ tags, pubkey, created_at, content }) {
          say("event", number, tags.find(([name]) => name === "d")[1] ?? "", pubkey, created_at, content);
        },
        oneose: () => isWanted() && say("stored", number),
        onclose: () => isWanted() && lose(),
      });
      subscriptions.set(number, subscription);
    },
    end,
    publish(number, tag, stamp, content, key, expires) {
      const tags = [
        ["d", tag],
        ["expiration", String(expires)], // NIP-40
      ];
      relay.publish(finalizeEvent({ kind: KIND, created_at: stamp, tags, content }, hexToBytes(key))).then(
        () => say("answer", number),
        (refusal) => relay.connected && say("answer", number, String(refusal.message)),
      );
    },
    close() {
      isOpen = false;
      for (const [number, subscription] of subscriptions) {
        subscription.closed = true; // It ends with the socket, and need not say so.
        end(number);
      }
      // Later, since the library sends only after a promise.
      setTimeout(() => relay.close());
    },
  };
}

/** The host's Date and Age in seconds. The date is NaN if it does not answer. */
export async function askHost(address) {
  const request = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(HOST_MILLISECONDS) };
  const response = await fetch(address, request).catch(() => {});
  return [Date.parse(response?.headers.get("Date")) / 1000, Number(response?.headers.get("Age")) || 0];
}

/** Resolves when this tab has the lock, which it keeps until its writes have reached the others. */
export function takeTurn() {
  return new Promise((resolve) => {
    const hold = () => (resolve(), new Promise((release) => setTimeout(release, STORAGE_MILLISECONDS)));
    // A tab that was frozen with the lock must not stop this one. Without https there are no locks.
    const signal = AbortSignal.timeout(LOCK_MILLISECONDS);
    navigator.locks?.request("wartable sending", { signal }, hold).catch(resolve) ?? resolve();
  });
}

export const isVisible = () => !document.hidden;

/** A phone closes a hidden page's sockets, and a change of network leaves them dead. */
export function onWaking(wake) {
  for (const name of ["online", "focus", "pageshow"]) addEventListener(name, () => wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}
