// Reads and paints posters with the site's own scripts, on a canvas that draws nothing.
// Standard input has {boot, art, icons, codes}; each code gives a line of [outcome, milliseconds].
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const job = JSON.parse(readFileSync(0, "utf8"));
const art = job.art ? JSON.parse(gunzipSync(readFileSync(job.art))) : [];

const METHODS = "save restore transform rotate clip fill stroke setLineDash fillText".split(" ");
const context = {
  ...Object.fromEntries(METHODS.map((name) => [name, () => {}])),
  createLinearGradient: () => ({ addColorStop() {} }),
  measureText: (text) => ({ width: 50 * text.length }),
};
const canvas = { getContext: () => context };
globalThis.document = { addEventListener() {}, createElement: () => canvas };
globalThis.window = { wartable: { icons: job.icons } };
globalThis.Path2D = class {};

// Node would take a .js file for CommonJS.
const load = (path) => import(`data:text/javascript;base64,${readFileSync(`${job.site}/${path}`, "base64")}`);
const { Refusal, readPoster, shapesOf } = await load("app/features/embeds/poster_scripts/description.js");
const { paint } = await load("boot/painter.js");

async function outcomeOf(code) {
  try {
    for (const [, width, height, rows] of (await readPoster(code)).layouts) {
      for (const dark of [false, true]) paint(canvas, [width, height, 1, 0, shapesOf(rows, art, job.icons, dark)]);
    }
    return "shown";
  } catch (error) {
    return `${error instanceof Refusal ? "refused" : "crashed"}: ${error.message}`;
  }
}

for (const code of job.codes) {
  const before = process.cpuUsage();
  const outcome = await outcomeOf(code);
  console.log(JSON.stringify([outcome, process.cpuUsage(before).user / 1000]));
}
