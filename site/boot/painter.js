// Paints shapes that are given as data: each is its kind, then its fields in app/drawing/shapes.py.
const ICON_BOX = 512;
const SMALLEST_TEXT = 12;
const FONTS = {
  serif: (size) => `700 ${size}px "Shippori Mincho", Georgia, serif`,
  bold: (size) => `700 ${size}px "Alegreya Sans", system-ui, sans-serif`,
  plain: (size) => `400 ${size}px "Alegreya Sans", system-ui, sans-serif`,
};
// From the middle of a line down to its baseline, in ems.
const BASELINE = { serif: 0.36, bold: 0.3, plain: 0.3 };
const LINE_HEIGHT = 1.1;
// Text that is too wide at its smallest size may be condensed this far before it is cut.
const NARROWEST = 0.76;
const MEASURED_AT = 100;
// The serif's own ellipsis is the wide Japanese one, in the middle of the line.
const ELLIPSIS = "...";
const MOST_REMEMBERED = 512;

function remembering(make) {
  const made = new Map();
  return (key) => {
    if (made.size > MOST_REMEMBERED) made.clear();
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}

const outline = remembering((data) => new Path2D(data));

/** For a font, what gives a text's width in ems. */
const rulerOf = remembering((font) => {
  let context;
  return remembering((text) => {
    context ??= document.createElement("canvas").getContext("2d");
    context.font = FONTS[font](MEASURED_AT); // A context that was lost has forgotten it.
    return context.measureText(text).width / MEASURED_AT;
  });
});

function wrapped(text, ems, room, most) {
  if (most === 1 || ems(text) <= room) return [text];
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    if (lines.length < most && ems(`${lines.at(-1)} ${word}`) > room) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

function cut(line, ems, room) {
  if (ems(line) <= room) return line;
  const letters = [...line];
  const start = (count) => letters.slice(0, count).join("");
  let kept = Math.floor((letters.length * room) / ems(line));
  while (kept > 1 && ems(start(kept) + ELLIPSIS) > room * NARROWEST) kept -= 1;
  return start(kept).trimEnd() + ELLIPSIS;
}

/** The size and the lines at which a text fits. */
function fitted(text, ems, largest, width, most) {
  for (let size = largest; size >= SMALLEST_TEXT; size -= 1) {
    const lines = wrapped(text, ems, width / size, most);
    if (Math.max(...lines.map(ems)) * size <= width) return [size, lines];
  }
  const room = width / SMALLEST_TEXT / NARROWEST;
  return [SMALLEST_TEXT, wrapped(text, ems, room, most).map((line) => cut(line, ems, room))];
}

function gradient(context, [top, bottom, start, end]) {
  const fade = context.createLinearGradient(0, start, 0, end);
  fade.addColorStop(0, top);
  fade.addColorStop(1, bottom);
  return fade;
}

const KINDS = {
  Path(context, data, fill, stroke, width, dash) {
    if (!data) return;
    if (fill) {
      context.fillStyle = Array.isArray(fill) ? gradient(context, fill) : fill;
      context.fill(outline(data));
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      if (dash) context.setLineDash([0.01, dash]);
      context.stroke(outline(data));
      if (dash) context.setLineDash([]);
    }
  },

  Icon(context, name, x, y, size, fill, halo, haloWidth) {
    const data = window.wartable.icons[name];
    if (!data) throw new Error(`No icons.txt names ${name}.`);
    context.save();
    context.transform(size / ICON_BOX, 0, 0, size / ICON_BOX, x - size / 2, y - size / 2);
    KINDS.Path(context, data, "", halo, haloWidth);
    KINDS.Path(context, data, fill);
    context.restore();
  },

  Group(context, shapes, x, y, scaleX, scaleY, angle, clip) {
    context.save();
    context.transform(scaleX, 0, 0, scaleY, x, y);
    if (angle) context.rotate(angle);
    if (clip) context.clip(outline(clip));
    for (const [kind, ...fields] of shapes) KINDS[kind](context, ...fields);
    context.restore();
  },

  Text(context, text, x, y, wish, fill, width, font, align, most) {
    const [size, lines] = fitted(text, rulerOf(font), Math.max(SMALLEST_TEXT, Math.round(wish)), width, most);
    Object.assign(context, { font: FONTS[font](size), fillStyle: fill, textAlign: align });
    const first = y + size * (BASELINE[font] - (LINE_HEIGHT * (lines.length - 1)) / 2);
    lines.forEach((line, row) => context.fillText(line, x, first + row * size * LINE_HEIGHT, width));
  },
};

/** Sizes and fills a canvas. `ratio` of its pixels make one of the shapes', which start `margin` in. */
export function paint(canvas, [width, height, ratio, margin, shapes]) {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.lineJoin = context.lineCap = "round";
  KINDS.Group(context, shapes, margin, margin, ratio, ratio);
}

const repainters = new WeakMap();

/** A browser may wipe a canvas: it says so if its graphics restart, but not always in a hidden tab. */
export function whenWiped(canvas, repaint) {
  repainters.set(canvas, repaint);
  canvas.addEventListener("contextrestored", repaint);
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  for (const canvas of document.querySelectorAll("canvas")) repainters.get(canvas)?.();
});

/** Paints a canvas that stands in the page, and keeps it painted. */
export function paintInline(canvas, json) {
  const repaint = () => paint(canvas, JSON.parse(json));
  canvas.removeEventListener("contextrestored", repainters.get(canvas));
  whenWiped(canvas, repaint);
  repaint();
}
