// The build steps that need Node: `node tasks.mjs TASK`, run in the folder that holds node_modules,
// with the arguments as JSON on standard input and the result as JSON on standard output.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const require = createRequire(join(process.cwd(), "package.json"));

const tasks = {
  async python({ source, name, keywords, stdlib }) {
    const pyodide = await require("pyodide").loadPyodide({
      stdLibURL: stdlib ?? undefined,
      // Tracebacks keep their line numbers. Columns would be a sixth of the bytecode.
      env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
      stdout: console.error,
    });
    pyodide.runPython(source);
    return JSON.parse(pyodide.globals.get("run")(name, JSON.stringify(keywords)));
  },

  async script({ entry, format, target }) {
    const { outputFiles } = await require("esbuild").build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      write: false,
      logLevel: "silent",
      // Bare imports mean the pinned packages, wherever the entry is.
      alias: Object.fromEntries(Object.keys(require("./package.json").dependencies).map((name) => [name, name])),
      supported: { "dynamic-import": true },
      format,
      target,
    });
    return outputFiles[0].text;
  },

  async minify({ code, target }) {
    return (await require("esbuild").transform(code, { minify: true, format: "esm", logLevel: "silent", target })).code;
  },

  async stylesheet({ css, target }) {
    const options = { loader: "css", minify: true, charset: "utf8", logLevel: "silent", target };
    return (await require("esbuild").transform(css, options)).code;
  },

  async picture({ svg, width, fonts }) {
    const { initWasm, Resvg } = require("@resvg/resvg-wasm");
    await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
    const image = new Resvg(svg, {
      fitTo: { mode: "width", value: width },
      font: { fontBuffers: fonts.map((path) => readFileSync(join("node_modules", path))) },
    });
    return Buffer.from(image.render().asPng()).toString("base64");
  },
};

try {
  process.stdout.write(JSON.stringify(await tasks[process.argv[2]](await json(process.stdin))));
} catch (error) {
  console.error(error.message ?? error);
  process.exitCode = 1;
}
