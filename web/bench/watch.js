// What the benchmarks put into the page before it starts.

/** Notes in `drawn` when each frame that draws begins and ends, from when a key last went down. */
export function watchFrames() {
  const [request, { clear }] = [requestAnimationFrame, WebGL2RenderingContext.prototype];
  let hasDrawn;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    hasDrawn = true;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    hasDrawn = false;
    draw(time);
    if (hasDrawn) window.drawn?.push([start, performance.now()]);
  });
  addEventListener("keydown", () => Object.assign(window, { pressedAt: performance.now(), drawn: [] }), { capture: true });
}

/** Notes in `saidAt` when a frame first has these words. The page's own copy of them waits for them to settle. */
export function watchFor(words) {
  addEventListener("load", () => {
    const { mirror } = host;
    host.mirror = (...said) => {
      if (said.flat().join().includes(words)) window.saidAt ??= performance.now();
      mirror(...said);
    };
  });
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
