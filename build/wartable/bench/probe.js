// Runs in a page before its own scripts, and notes when things happen. Times are in milliseconds.
(() => {
  const CHOICE = "[data-choice]:enabled";
  const probe = (window.probe = { frames: [], taps: [], lastDrawn: 0, draws: 0 });
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  const starting = new MutationObserver(() => {
    if (document.body?.dataset.state !== "ready") return;
    probe.ready ??= performance.now();
    if (!document.querySelector(CHOICE)) return;
    probe.playable = performance.now();
    starting.disconnect();
  });
  starting.observe(document, { subtree: true, childList: true, attributes: true });

  // The browser itself says when an image with this attribute has reached the screen.
  const picturing = new MutationObserver(() => {
    document.getElementById("last-board")?.setAttribute("elementtiming", "picture");
    if (probe.ready) picturing.disconnect();
  });
  picturing.observe(document, { subtree: true, childList: true });
  new PerformanceObserver((list) => (probe.pictured ??= list.getEntries()[0].renderTime)).observe({ type: "element" });

  /** Whether the page has kept a picture of its board. */
  probe.hasPicture = async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("wartable-pictures"));
    return Boolean(name) && (await (await caches.open(name)).keys()).length > 0;
  };

  probe.until = async (condition) => {
    const end = performance.now() + 180_000;
    while (!(await condition())) {
      if (performance.now() > end) throw new Error(`Gave up waiting for ${condition}`);
      await pause(20);
    }
  };

  /** From now on, times each animation frame's script and each tap's way to the canvas. */
  probe.watchDrawing = () => {
    let tapped;
    let drawing = false;
    addEventListener("pointerup", ({ timeStamp }) => (tapped = timeStamp), true);
    const drawn = () => {
      drawing = false;
      probe.draws += 1;
      probe.lastDrawn = performance.now();
      if (tapped) probe.taps.push(probe.lastDrawn - tapped);
      tapped = undefined;
    };
    for (const name of ["clearRect", "fillRect", "drawImage"]) {
      const real = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...values) {
        if (!drawing && this.canvas.isConnected) {
          drawing = true;
          queueMicrotask(drawn); // That is, when the script that draws has finished.
        }
        return real.apply(this, values);
      };
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const began = performance.now();
        callback(time);
        probe.frames.push(performance.now() - began);
      });
  };

  /** The middle of a choice, once the board is still; null when the game is over. */
  probe.aim = async (share) => {
    const still = () => performance.now() - probe.lastDrawn > 250;
    await probe.until(() => still() && document.querySelector(`${CHOICE}, [data-result]`));
    const choices = document.querySelectorAll(CHOICE);
    const box = choices[Math.floor(share * choices.length)]?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };

  /** The time that the app takes to handle a new address, which includes drawing it. */
  probe.open = (fragment) =>
    new Promise((resolve) => {
      const began = performance.now();
      addEventListener("hashchange", () => resolve(performance.now() - began), { once: true });
      location.hash = fragment;
    });

  /** Takes a move's steps, and returns the moment of the last. */
  probe.makeMove = async (move) => {
    const choice = (value) => document.querySelector(`[data-choice="${value}"]`);
    await probe.until(() => document.querySelector(CHOICE));
    if (!choice(move)) choice(`select:${move.split(" ")[1]}`).click();
    await pause(400);
    const began = performance.now();
    choice(move).click();
    return began;
  };

  /** Takes a march's steps, each soon after the last. */
  probe.march = async (move) => {
    const cells = move.split(" ").slice(1);
    const ways = [move, ...cells.map((_, n) => `select:${cells.slice(0, cells.length - n).join(" ")}`)];
    for (let step; step?.dataset.choice !== move; await pause(400)) {
      step = ways.map((way) => document.querySelector(`[data-choice="${way}"]`)).find(Boolean);
      step.click();
    }
  };

  const timeToChoice = async (began) => {
    await probe.until(() => document.querySelector(`${CHOICE}, [data-result]`));
    return performance.now() - began;
  };
  probe.waitAfterMove = async (move) => timeToChoice(await probe.makeMove(move));
  probe.waitAfterLink = async (fragment) => {
    const began = performance.now();
    await probe.open(fragment);
    return timeToChoice(began);
  };

  probe.playToTheEnd = async () => {
    while (!document.querySelector("[data-result]")) {
      const choices = document.querySelectorAll(CHOICE);
      choices[Math.floor(Math.random() * choices.length)]?.click();
      await pause(0);
      await probe.until(() => document.querySelector(`${CHOICE}, [data-result]`));
    }
  };

  /** From now on, keeps the longest time for which the page could not answer. */
  probe.watchStalls = () => {
    let last = performance.now();
    probe.longestStall = 0;
    setInterval(() => {
      const now = performance.now();
      probe.longestStall = Math.max(probe.longestStall, now - last);
      last = now;
    }, 1);
  };

  probe.pyodide = async () => {
    const { interpreter } = JSON.parse(document.getElementById("release").textContent);
    return (await import(new URL(interpreter, location).href)).loadPyodide();
  };
})();
