// Plays tracks of poses from sprites, redrawing only what moves, and no frame once they have ended.
import { paint, whenWiped } from "./painter.js";

// The first frame is drawn at once and already shows some motion, so that a tap is felt.
const HEAD_START = 0.02;
const POSE_FIELDS = 8;

/** Eased between a track's poses, each of which is [time, sprite, x, y, scaleX, scaleY, angle, alpha]. */
function poseAt(track, time) {
  const next = track.findIndex((pose) => time < pose[0]);
  if (time <= track[0][0]) return track[0];
  if (next < 0) return track.at(-1);
  const [before, after] = [track[next - 1], track[next]];
  const share = (time - before[0]) / (after[0] - before[0]);
  const eased = share * share * (3 - 2 * share);
  return before.map((value, field) => (field < 2 ? value : value + (after[field] - value) * eased));
}

/** From the bytes of all the poses' numbers, and of how many poses each track has. */
function tracksIn(poses, lengths) {
  const numbers = new Float64Array(poses.buffer);
  let at = 0;
  const pose = () => numbers.subarray(at, (at += POSE_FIELDS));
  return Array.from(new Uint16Array(lengths.buffer), (length) => Array.from({ length }, pose));
}

export function createAnimator(canvas, playSound) {
  const context = canvas.getContext("2d");
  const scrap = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
  const sprites = new Map();
  let [layers, moving, sounds] = [[], [], []];
  let [ratio, request] = [1, 0];

  function imageOf(sprite) {
    if (!sprite.image) {
      sprite.image = document.createElement("canvas");
      paint(sprite.image, JSON.parse(sprite.json));
      whenWiped(sprite.image, repaint);
    }
    return sprite.image;
  }

  function release(sprite) {
    // Safari frees a canvas's memory late unless it is shrunk.
    if (sprite.image) sprite.image.width = 0;
    sprite.image?.removeEventListener("contextrestored", repaint);
    sprite.image = undefined;
  }

  function repaint() {
    sprites.forEach(release);
    drawAll();
  }

  function place(layer, time) {
    const [, id, sceneX, sceneY, scaleX, scaleY, angle, alpha] = poseAt(layer.track, time);
    const sprite = sprites.get(id);
    const { width: w, height: h } = imageOf(sprite);
    const [x, y] = [sceneX * ratio, sceneY * ratio];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [a, b, c, d] = [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY];
    const corner = [x - (a * w + c * h) / 2, y - (b * w + d * h) / 2];
    // A sprite that lies square on the pixels stays sharp.
    const square = scaleX === 1 && scaleY === 1 && !angle;
    const matrix = [a, b, c, d, ...(square ? corner.map(Math.round) : corner)];
    const across = (Math.abs(a) * w + Math.abs(c) * h) / 2 + 2;
    const down = (Math.abs(b) * w + Math.abs(d) * h) / 2 + 2;
    return Object.assign(layer, { sprite, alpha, matrix, bounds: [x - across, y - down, x + across, y + down] });
  }

  function draw(left, top, right, bottom) {
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    for (const { sprite, alpha, matrix, bounds } of layers) {
      if (!alpha || bounds[0] >= right || bounds[2] <= left || bounds[1] >= bottom || bounds[3] <= top) continue;
      context.globalAlpha = alpha;
      context.setTransform(...matrix);
      context.drawImage(imageOf(sprite), 0, 0);
    }
    context.restore();
  }

  function drawAll() {
    draw(0, 0, canvas.width, canvas.height);
  }

  function advance(time) {
    const started = moving.filter(({ track }) => time > track[0][0]);
    const changed = started.flatMap((layer) => [layer.bounds, place(layer, time).bounds]);
    moving = moving.filter(({ track }) => time < track.at(-1)[0]);
    const edge = (side, outermost) => Math.floor(outermost(...changed.map((bounds) => bounds[side])));
    if (changed.length) draw(edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max));
  }

  function cancel() {
    cancelAnimationFrame(request);
    request = 0;
  }

  whenWiped(canvas, repaint);
  return {
    /** Forgets every sprite. The size is in device pixels, of which a scene's pixel takes `newRatio`. */
    reset(width, height, newRatio) {
      cancel();
      sprites.forEach(release);
      sprites.clear();
      [layers, moving, ratio] = [[], [], newRatio];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    },

    addSprite(id, json, isAhead) {
      sprites.set(id, { json });
      const image = imageOf(sprites.get(id));
      if (!isAhead) return;
      // A browser only notes down what is painted, until the canvas is first copied.
      scrap.drawImage(image, 0, 0);
      scrap.clearRect(0, 0, 1, 1);
    },

    removeSprite(id) {
      release(sprites.get(id));
      sprites.delete(id);
    },

    /** Starts tracks in place of any others. Sounds are [time, name], in order. */
    play(poses, lengths, newSounds, speed) {
      cancel();
      layers = tracksIn(poses, lengths).map((track) => place({ track }, HEAD_START));
      moving = layers.filter(({ track }) => track.length > 1);
      sounds = newSounds;
      drawAll();
      const start = performance.now();
      const frame = (now) => {
        const time = HEAD_START + (Math.max(0, now - start) / 1000) * speed;
        advance(time);
        while (sounds.length && (sounds[0][0] <= time || !moving.length)) playSound(sounds.shift()[1]);
        request = moving.length ? requestAnimationFrame(frame) : 0;
      };
      if (moving.length || sounds.length) request = requestAnimationFrame(frame);
    },

    finish() {
      cancel();
      advance(Infinity);
    },
  };
}
