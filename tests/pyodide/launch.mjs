// `node launch.mjs RUNTIME PROJECT PACKAGES ARGUMENT...` runs inside.py in the Pyodide in RUNTIME.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, project, packages, ...rest] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const archives = ["app", "pygame_core", "age_of_war", "to_war", "screens"].map((name) => `/${name}.zip`);
const pyodide = await loadPyodide({
  indexURL: runtime,
  env: { PYTHONPATH: archives.map((path) => `/lib${path}`).join(":") },
  fsInit: async (FS) => archives.forEach((path) => FS.writeFile(`/lib${path}`, readFileSync(runtime + path))),
});
const mounts = { "/runtime": runtime, "/project/tests": `${project}/tests`, "/packages": packages };
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
try {
  pyodide.runPython("import gc, sys; gc.enable(); sys.path_importer_cache.clear()");
  pyodide.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));
  process.exitCode = pyodide.globals.get("main")(...rest);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
