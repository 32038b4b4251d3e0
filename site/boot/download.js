// Downloads that end in the whole file or in a Failure that says why not.
import { addressOf } from "./release.js";

const STALL_MILLISECONDS = 30_000;

/** `reason` names a `boot.*` string, which may mention the file and any of `values`. */
export class Failure extends Error {
  constructor(reason, { path = "", detail = "", ...values } = {}) {
    super(`${reason} ${path}`);
    Object.assign(this, { reason, path, detail });
    this.values = { file: path.split("/").pop(), ...values };
  }
}

async function unlessStalled(path, promise, reason) {
  let timer;
  const stalled = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Failure("stalled", { path })), STALL_MILLISECONDS);
  });
  const explained = promise.catch(() => Promise.reject(new Failure(reason, { path })));
  try {
    return await Promise.race([explained, stalled]);
  } finally {
    clearTimeout(timer);
  }
}

export async function request(path) {
  const response = await unlessStalled(path, fetch(addressOf(path)), "unreachable");
  if (!response.ok) throw new Failure("missing", { path, status: response.status });
  return response;
}

/** Hands each piece of the body to `receive`, and checks the total if the file has a `size`. */
export async function readBody(response, { url: path, size }, receive) {
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await unlessStalled(path, reader.read(), "cut_short");
    if (done) break;
    received += value.length;
    receive(value);
  }
  if (received < size) throw new Failure("cut_short", { path });
}

/** The body as a Response that is all in memory. */
export async function fetchWhole(file, onBytes = () => {}) {
  const pieces = [];
  await readBody(await request(file.url), file, (piece) => {
    pieces.push(piece);
    onBytes(piece.length);
  });
  const start = (stream) => {
    for (const piece of pieces) stream.enqueue(piece);
    stream.close();
  };
  return new Response(new ReadableStream({ start }));
}

export const fetchText = async (url) => (await fetchWhole({ url })).text();

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export async function importModule(path) {
  try {
    return await import(addressOf(path));
  } catch (error) {
    await request(path); // An import never says whether the file was there.
    throw new Failure("damaged", { path, detail: String(error) });
  }
}
