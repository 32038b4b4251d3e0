// The real buttons over a board. The app knows each by its place in the list that it last showed.

function create(json) {
  const [attributes, [x, y, w, h]] = JSON.parse(json);
  const element = document.createElement("button");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.style.cssText = `left:${x}px;top:${y}px;width:${w}px;height:${h}px`;
  return element;
}

/** `intent` is intent.js, which stays with the front page so as to be the first to hear of a tap. */
export function createButtons(root, intent) {
  let elements = [];
  let byJson = new Map();
  let focusing = 0;
  let positionShownAt = Infinity;
  /** When the player last brought a position about, as by opening the board. */
  let causedAt;
  const hasChoices = () => Boolean(root.querySelector("[data-choice]"));
  const indexOf = (element) => elements.indexOf(element);
  const focus = (index) => (elements[index] ?? root).focus({ preventScroll: true });
  return {
    indexOf,
    focus,
    focused: () => indexOf(document.activeElement),

    /** Takes a line of JSON for each. Unchanged ones keep their elements; focus on the board goes to `heir`. */
    show(lines, heir, isNewPosition) {
      const hadFocus = root.contains(document.activeElement);
      const jsons = lines ? lines.split("\n") : [];
      const movesFocus = hadFocus && byJson.get(jsons[heir]) !== document.activeElement;
      // To focus a new button lays out the page, which a finger's tap can leave to the frame that does so anyway.
      const movesLater = movesFocus && intent.isTapping();
      if (movesLater) focus(-1);
      const hadChoices = hasChoices();
      const stale = new Set(elements);
      const old = byJson;
      byJson = new Map();
      let previous = root.firstChild;
      elements = jsons.map((json) => {
        const kept = stale.delete(old.get(json));
        const element = kept ? old.get(json) : create(json);
        if (!kept) previous.after(element);
        byJson.set(json, element);
        return (previous = element);
      });
      cancelAnimationFrame(focusing);
      if (movesLater) focusing = requestAnimationFrame(() => document.activeElement === root && focus(heir));
      else if (movesFocus) focus(heir);
      // Last, because focus that has been lost comes back with a ring, even after a tap.
      for (const element of stale) element.remove();
      if (!isNewPosition) return;
      const byPlayer = hadChoices && intent.hasActedSince(positionShownAt);
      positionShownAt = performance.now();
      if (byPlayer || !causedAt) causedAt = positionShownAt;
      else if (hasChoices()) intent.noteSurprise(root, causedAt);
    },
  };
}
