// Downloads that end in the whole file or in a Failure that says why not.
import { addressOf } from "./release.js";

export const STALL_MILLISECONDS = 30_000;
let lastArrival = 0;

/** `reason` names a `boot.*` string, which may mention the file and any of `values`. */
export class Failure extends Error {
  constructor(reason, { path = "", detail = "", ...values } = {}) {
    super(`${reason} ${path}`);
    Object.assign(this, { reason, path, detail });
    this.values = { file: path.split("/").pop(), ...values };
  }
}

/** On a slow line a file may wait long for its turn, so it has stalled only if nothing arrives. */
async function unlessStalled(path, promise) {
  let timer;
  const stalled = new Promise((_, reject) => {
    const check = () => {
      const left = lastArrival + STALL_MILLISECONDS - performance.now();
      if (left > 0) timer = setTimeout(check, left);
      else reject(new Failure("stalled", { path }));
    };
    timer = setTimeout(check, STALL_MILLISECONDS);
  });
  try {
    const result = await Promise.race([promise, stalled]);
    lastArrival = performance.now();
    return result;
  } finally {
    clearTimeout(timer);
  }
}

const failAs = (reason, path) => () => Promise.reject(new Failure(reason, { path }));

export async function request(path) {
  const response = await unlessStalled(path, fetch(addressOf(path)).catch(failAs("unreachable", path)));
  if (!response.ok) throw new Failure("missing", { path, status: response.status });
  return response;
}

/** Hands each piece of the body to `receive`, and checks the total if the file has a `size`. */
export async function readBody(response, { url: path, size }, receive) {
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { done, value } = await unlessStalled(path, reader.read().catch(failAs("cut_short", path)));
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

/** The file's text, and the value that it stands for. */
export async function fetchJson(path) {
  const json = await (await fetchWhole({ url: path })).text();
  try {
    return { json, value: JSON.parse(json) };
  } catch (error) {
    throw new Failure("damaged", { path, detail: String(error) });
  }
}

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

// Chromium never fetches a module again once it has failed, unless its address has changed.
const failedImports = new Map();

export function importModule(path) {
  const failures = failedImports.get(path) ?? 0;
  const explain = async (error) => {
    failedImports.set(path, failures + 1);
    await request(path); // An import never says whether the file was there.
    throw new Failure("damaged", { path, detail: String(error) });
  };
  return unlessStalled(path, import(addressOf(path) + (failures ? `#${failures}` : "")).catch(explain));
}

export function loadStyles(path, before = null) {
  const loaded = new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: addressOf(path), onload, onerror };
    document.head.insertBefore(Object.assign(document.createElement("link"), link), before);
  });
  return unlessStalled(path, loaded.catch(() => request(path).then(failAs("damaged", path))));
}
