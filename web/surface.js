// The canvas. A browser may take its graphics away, as tablets do in the background, and then a new one takes its place.

const surface = (() => {
  const blank = document.querySelector("canvas").cloneNode();
  let canvas = document.querySelector("canvas");
  let hasBeenLost = false;
  const isLost = () => hasBeenLost || Boolean(canvas.getContext("webgl2")?.isContextLost());

  /** eframe is handed this context, which lacks the multisampling that egui's own smoothing makes needless. */
  function prepare(canvas) {
    canvas.width = Math.round(innerWidth * devicePixelRatio);
    canvas.height = Math.round(innerHeight * devicePixelRatio);
    return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  }

  /** Not every browser offers the graphics back, so the user's return counts too. */
  function nextChance() {
    return new Promise((resolve) => {
      const waiting = new AbortController();
      for (const name of ["webglcontextrestored", "visibilitychange", "focus", "click", "keydown"]) {
        addEventListener(name, () => (waiting.abort(), resolve()), { capture: true, signal: waiting.signal });
      }
    });
  }

  async function replace() {
    // A browser has only so many contexts. Pages that nobody is using would take them from each other for ever.
    if (!document.hasFocus()) await nextChance();
    for (; ; await nextChance()) {
      if (document.hidden) continue;
      const fresh = blank.cloneNode();
      if (prepare(fresh) ?? fresh.getContext("webgl")) {
        canvas.replaceWith(fresh);
        return fresh;
      }
    }
  }

  // Done while the program is still being read.
  prepare(canvas);

  return {
    isLost,
    focus: () => canvas.focus({ preventScroll: true }),

    async usable() {
      if (isLost()) {
        showStatus("page-graphics-lost");
        canvas = await replace();
        hasBeenLost = false;
      }
      return canvas;
    },

    lost: () => new Promise((resolve) => {
      canvas.addEventListener("webglcontextlost", (event) => {
        // Asks the browser to offer it back.
        event.preventDefault();
        hasBeenLost = true;
        resolve();
      }, { once: true });
    }),
  };
})();
