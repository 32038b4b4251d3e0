// Runs the app as a PyScript script, under a strict policy and without storage.
// This leans on PyScript's internals, so its version is pinned and tests/browser covers each part.
import * as canvas from "./canvas.js";
import { Failure, importModule } from "./download.js";
import { showLastBoard } from "./last-board.js";
import { addressOf, release } from "./release.js";

// No module is in the working folder, which every import would otherwise search first.
const PROGRAM = "import sys\nsys.path.remove('')\nfrom app.shell.main import start\nstart()";
const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

/**
 * PyScript opens databases for packages and files, and hangs where IndexedDB is denied.
 * The site uses neither, so PyScript is shown an empty database everywhere.
 */
function hideIndexedDB() {
  const succeed = (result) => {
    const request = { result };
    Promise.resolve().then(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

function addElement(tag, properties) {
  const element = Object.assign(document.createElement(tag), { hidden: true }, properties);
  return document.head.appendChild(element);
}

/** One by one, so that a failure names its own file, and PyScript is left nothing to fetch. */
async function importPyScript() {
  await importModule(release.pyscript.shared);
  await importModule(release.pyscript.errorPlugin);
  return importModule(release.pyscript.core);
}

/** Resolves when the app has started. It does not begin before `prerequisites` resolves. */
export async function runApp(pyodide, prerequisites) {
  await showLastBoard();
  const plugins = PLUGINS.map((name) => `!${name}`);
  const interpreter = addressOf(release.interpreter);
  addElement("py-config", { textContent: JSON.stringify({ interpreter, plugins }) });
  addElement("mpy-config", { textContent: JSON.stringify({ plugins }) });

  const restoreIndexedDB = hideIndexedDB();
  const [{ hooks }, { provide }] = await Promise.all([
    importPyScript(),
    importModule(release.interpreter),
    canvas.load(),
  ]);
  // This hook is compiled with Function(), which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  await Promise.all([pyodide, prerequisites]);
  provide(pyodide);

  await new Promise((resolve, reject) => {
    hooks.main.onReady.add((runner) => {
      restoreIndexedDB();
      // PyScript's own `run` first compiles and writes out its Python package, which the app never uses.
      runner.run = (code) => {
        try {
          runner.interpreter.runPython(code);
        } catch (error) {
          reject(new Failure("crashed", { detail: error.message ?? error }));
        }
      };
    });
    const script = document.createElement("script");
    script.setAttribute("async", "false");
    script.addEventListener("py:done", resolve);
    document.head.append(Object.assign(script, { type: "py", textContent: PROGRAM }));
  });
}
