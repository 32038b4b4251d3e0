// Reads a poster from an embed's address. Anyone may have written it, so all of it is checked.
// ../posters/ writes it. Snippets that are out there hold version 1: keep its reader.
export const LONGEST_CODE = 32_000;
export const LARGEST_JSON = 400_000;
export const DEEPEST = 16;
/** In plain shapes, for one layout in one theme. */
export const MOST_WORK = 20_000;
const MOST_LAYOUTS = 12;
const MOST_CHOICES = 100;
const MOST_SENTENCES = 60;
const LONGEST_TEXT = 2000;
const FARTHEST = 10_000;

export class Refusal extends Error {}

function need(condition, what) {
  if (!condition) throw new Refusal(`The poster's ${what} is not understood.`);
}

const within = (least, most) => (value) => typeof value === "number" && value >= least && value <= most;
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);
const among = (...values) => (value) => values.includes(value);
const either = (first, second) => (value) => first(value) || second(value);
const listOf = (isItem, most) => (value) => Array.isArray(value) && value.length <= most && value.every(isItem);
const rowOf = (...fields) => (value) =>
  Array.isArray(value) && value.length === fields.length && fields.every((isField, n) => isField(value[n]));

const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
const isLength = within(-FARTHEST, FARTHEST);
const isColour = matching(/^#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i);
const isInk = either(among(""), isColour);
const isOutline = matching(/^[-+.,\d\sacehlmqstvz]*$/i);
const isName = matching(/^[a-z0-9-]{1,40}$/);
const isScale = within(-100, 100);
const isSide = within(100, 2000);

/** For each kind of shape: its fields, and how many plain shapes could be painted in its time. */
const KINDS = new Map(
  Object.entries({
    Path: [
      [isOutline, either(isInk, rowOf(isColour, isColour, isLength, isLength)), isInk, within(0, 200), either(among(0), within(1, 200))],
      (data, fill, stroke, width, dash) => (1 + data.length / 100) * (dash ? 50 : 1),
    ],
    Icon: [[isName, isLength, isLength, isLength, isInk, isInk, within(0, 200)], () => 10],
    Text: [
      [isText, isLength, isLength, within(0, 200), isInk, isLength, among("serif", "bold", "plain"), among("left", "center", "right"), within(0, 20)],
      (text, x, y, size) => 1 + (text.length * size) / 100,
    ],
    Group: [
      [Array.isArray, isLength, isLength, isScale, isScale, isScale, isOutline],
      (...fields) => (fields.at(-1) ? 10 + fields.at(-1).length / 100 : 1),
    ],
    Theme: [[Array.isArray, Array.isArray], () => 1],
  }).map(([kind, [fields, work]]) => [kind, { isWhole: rowOf(isText, ...fields), work }]),
);

const isChoice = rowOf(within(0, MOST_CHOICES), isLength, isLength, isLength, isLength);
const PARTS = {
  language: matching(/^[a-z]{2,3}(-[a-z]{2,8})?$/i),
  position: isName,
  mover: either(among(null), rowOf(among(0, 1, 2, 3, 4, 5), isName)),
  status: rowOf(isText, isText, isText),
  text: listOf(isText, MOST_SENTENCES),
  footer: rowOf(within(0, 200), isText, isText),
  choices: listOf(rowOf(isText, isText), MOST_CHOICES),
  layouts: listOf(rowOf(within(0, FARTHEST), isSide, isSide, Array.isArray, listOf(isChoice, MOST_CHOICES)), MOST_LAYOUTS),
};

async function inflated(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  // In small pieces, so that what would inflate to megabytes is stopped early.
  let sent = 0;
  const pull = (stream) => (sent < bytes.length ? stream.enqueue(bytes.slice(sent, (sent += 256))) : stream.close());
  const reader = new ReadableStream({ pull }).pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let [json, size] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if ((size += piece.value.length) > LARGEST_JSON) await reader.cancel();
    need(size <= LARGEST_JSON, "size");
    json += decoder.decode(piece.value, { stream: true });
  }
  return json;
}

/** The poster that `code` stands for, with all but its shapes checked. Throws a Refusal. */
export async function readPoster(code) {
  need(code.length <= LONGEST_CODE, "length");
  need(code.startsWith("1-"), "version");
  const poster = await inflated(code.slice(2))
    .then(JSON.parse)
    .catch((error) => (error instanceof Refusal ? Promise.reject(error) : null));
  need(poster, "code");
  for (const [part, isWhole] of Object.entries(PARTS)) need(isWhole(poster[part]), part);
  need(poster.layouts.length, "layouts");
  for (const [, , , , spots] of poster.layouts) need(spots.every(([choice]) => poster.choices[choice]), "choices");
  return poster;
}

/** A layout's rows as painter.js takes them: in one theme, and with the art for its numbers. Throws a Refusal. */
export function shapesOf(rows, art, icons, dark) {
  let [work, marks] = [0, 0];
  const expand = (list, depth) =>
    list.flatMap((entry) => {
      const row = typeof entry === "number" ? art[entry] : entry;
      const kind = KINDS.get(row?.[0]);
      need(kind?.isWhole(row), "shape");
      need(depth <= DEEPEST, "nesting");
      need((work += kind.work(...row.slice(1))) <= MOST_WORK, "count of shapes");
      const [name, first, ...fields] = row;
      if (name === "Theme") return expand(dark ? fields[0] : first, depth + 1);
      if (name === "Group") return [[name, expand(first, depth + 1), ...fields]];
      need(name !== "Icon" || Object.hasOwn(icons, first), "icon");
      marks += 1;
      return [row];
    });
  const shapes = expand(rows, 1);
  need(marks, "picture");
  return shapes;
}
