// Starts Pyodide. All its files are asked for at once, and ours are checked as they arrive:
// left to itself, Pyodide fetches them in turns and waits for ever when one fails.
import { Failure, bytesOf, fetchWhole, importModule, readBody, request } from "./download.js";
import { showLastBoard } from "./last-board.js";
import { addressOf, release } from "./release.js";

// Hosts compress the wasm to about this share, so its bytes arrive that much sooner.
const WASM_ON_THE_WIRE = 0.37;

async function compileWasm(onBytes, onWhole) {
  const { url: path } = release.wasm;
  const response = await request(path);
  const type = response.headers.get("Content-Type");
  if (type !== "application/wasm") throw new Failure("wrong_type", { path, type });
  // The browser caches compiled code only if it is given the response itself.
  const copy = response.clone();
  const compiled = WebAssembly.compileStreaming(response);
  compiled.catch(() => {}); // A download's failure explains more, so it is reported first.
  await readBody(copy, release.wasm, (piece) => onBytes(piece.length * WASM_ON_THE_WIRE));
  onWhole();
  return compiled.catch((error) => {
    throw new Failure("damaged", { path, detail: String(error) });
  });
}

export async function fetchArchive(file, onBytes) {
  const { body } = await fetchWhole(file, onBytes);
  try {
    return await bytesOf(new Response(body.pipeThrough(new DecompressionStream("gzip"))));
  } catch (error) {
    throw new Failure("damaged", { path: file.url, detail: String(error) });
  }
}

/** Pyodide takes no files from its caller, so its two requests are answered here. */
function answerRequests(folder, stdlib) {
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    if (!String(url).startsWith(folder)) return realFetch(url, options);
    return new Response(String(url).endsWith(".zip") ? stdlib : null);
  };
  return () => (window.fetch = realFetch);
}

/** `onProgress` is given the share of the download that has arrived, and `onWasm` is called once that has. */
export async function startPyodide(onProgress, onWasm) {
  await showLastBoard();
  const archives = [release.stdlib, ...Object.values(release.packages)];
  const total = archives.reduce((sum, { size }) => sum + size, release.wasm.size * WASM_ON_THE_WIRE);
  let received = 0;
  const onBytes = (count) => onProgress((received += count) / total);

  const wasm = compileWasm(onBytes, onWasm);
  const scripts = Promise.all([importModule(release.loader), importModule(release.glue)]);
  const [stdlib, ...zips] = archives.map((file) => fetchArchive(file, onBytes));
  // Pyodide's scripts set themselves up while the wasm, which is far larger, is still on its way.
  const small = Promise.all([scripts, stdlib, Promise.all(zips)]);
  const [, pyodide] = await Promise.all([wasm, small.then((files) => load(wasm, ...files))]);
  return pyodide;
}

async function load(wasm, [loader, glue], stdlib, zips) {
  const paths = Object.keys(release.packages).map((name) => `/lib/${name}.zip`);
  const indexURL = addressOf("assets/pyodide/");
  const restoreFetch = answerRequests(indexURL, stdlib);
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      const instantiate = async (module, imports) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      });
      WebAssembly.instantiateStreaming = (_, imports) =>
        wasm
          .then((module) => instantiate(module, imports))
          .catch((error) => new Promise(() => reject(error)));
      const options = {
        indexURL,
        createPyodideModule: glue.default,
        lockFileContents: { ...release.lock, packages: {} },
        env: { PYTHONPATH: paths.join(":") },
        fsInit: async (FS) => paths.forEach((path, index) => FS.writeFile(path, zips[index])),
      };
      loader.loadPyodide(options).then(resolve, reject);
    });
  } finally {
    restoreFetch();
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
