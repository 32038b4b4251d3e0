// The bridge to nostr-tools. It decides nothing: when to connect, send and try again is up to app/features/online/.
import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const APP_DATA = 30078; // NIP-78
// The longest message of app/features/online/messages.py, padded and in base64, with room to spare.
const LONGEST_CONTENT = 64_000;
const MOST_STORED_MESSAGES = 64;
const PATIENCE_MILLISECONDS = 10_000;
const TOLERABLE_CLOCK_ERROR = 60_000;

const hash = (text) => sha256(new TextEncoder().encode(text));

export const digest = (text) => bytesToHex(hash(text));
export const publicKey = (key) => getPublicKey(hexToBytes(key));
export const sign = (text, key) => bytesToHex(schnorr.sign(hash(text), hexToBytes(key)));

export function verify(text, signature, key) {
  try {
    return schnorr.verify(hexToBytes(signature), hash(text), hexToBytes(key));
  } catch {
    return false;
  }
}

let clockError = 0;

/** Relays refuse messages from the future, and expired ones, so the site's own host sets the time. */
export async function checkClock(address) {
  const response = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => {});
  const date = Date.parse(response?.headers.get("Date"));
  const error = Date.now() - (date + 1000 * Number(response?.headers.get("Age")));
  if (!Number.isNaN(error)) clockError = Math.abs(error) > TOLERABLE_CLOCK_ERROR ? error : 0;
}

export const time = () => (Date.now() - clockError) / 1000;

/** One socket to each relay, for as long as any room uses it. */
const sockets = new Map();

function socketTo(url) {
  if (!sockets.has(url)) {
    const isGood = (event) => event.content.length <= LONGEST_CONTENT && verifyEvent(event);
    // Its own reconnection asks only for newer events, which loses those of a slower clock.
    const relay = new AbstractRelay(url, { verifyEvent: isGood });
    const socket = { relay, users: new Set() };
    socket.fail = () => Array.from(socket.users).forEach((user) => user.lose());
    relay.onclose = socket.fail;
    relay.onnotice = () => {};
    relay.publishTimeout = 2 * PATIENCE_MILLISECONDS;
    socket.opened = relay.connect().catch(socket.fail);
    sockets.set(url, socket);
  }
  return sockets.get(url);
}

/** `tell` is called with "heard", "caught_up", "answered" or "lost", and what goes with each. */
export function listen(url, secret, tell) {
  const tag = digest(`wartable tag ${secret}`);
  const roomKey = hash(`wartable key ${secret}`);
  const socket = socketTo(url);
  const isOpen = () => socket.users.has(user);
  let subscription;
  let timer = setTimeout(socket.fail, PATIENCE_MILLISECONDS);

  function close() {
    if (!socket.users.delete(user)) return;
    clearTimeout(timer);
    if (socket.users.size) return subscription?.close();
    sockets.delete(url);
    if (subscription) subscription.closed = true; // It ends with the socket, and need not say so.
    // Later, since the library sends what other rooms had to say only after a promise.
    setTimeout(() => socket.relay.close());
  }

  const user = {
    lose() {
      if (!isOpen()) return;
      close();
      tell("lost");
    },
  };

  function onevent({ pubkey, created_at, content }) {
    let text;
    try {
      text = decrypt(content, roomKey);
    } catch {
      return;
    }
    if (isOpen() && Number.isSafeInteger(created_at)) tell("heard", pubkey, created_at, text);
  }

  function answer(...news) {
    clearTimeout(timer);
    if (isOpen()) tell(...news);
  }

  function send(text, key, stamp, expires) {
    const tags = [
      ["d", tag],
      ["expiration", String(expires)], // NIP-40
    ];
    const event = { kind: APP_DATA, created_at: stamp, tags, content: encrypt(text, roomKey) };
    timer = setTimeout(socket.fail, PATIENCE_MILLISECONDS);
    socket.relay.publish(finalizeEvent(event, hexToBytes(key))).then(
      () => answer("answered"),
      (refusal) => answer("answered", String(refusal.message)),
    );
  }

  socket.users.add(user);
  socket.opened.then(() => {
    if (!isOpen()) return;
    subscription = socket.relay.subscribe([{ kinds: [APP_DATA], "#d": [tag], limit: MOST_STORED_MESSAGES }], {
      onevent,
      oneose: () => answer("caught_up"),
      onclose: user.lose,
      eoseTimeout: 2 * PATIENCE_MILLISECONDS,
    });
  });
  return { send, close };
}
