// eframe asks for every animation frame, even with nothing to draw. This holds its request back while the program rests.

/** Lets eframe have its frames again. */
const wakeProgram = (() => {
  /** Those that eframe listens for. */
  const EVENTS = `blur compositionend compositionstart copy cut dragleave dragover drop focus gesturechange input keydown
    keyup mouseleave mousemove pageshow paste pointerdown pointerup touchcancel touchend touchmove touchstart wheel`;
  /** WebKit lets a frame copy, or open a file, only if one of these asked for it. */
  const GESTURES = ["keydown", "pointerup", "touchend"];
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  /** By ids below zero, which are not the browser's. */
  const held = new Map();
  let framesLeft = 0, isInFrame = false, latestId = 0, release;

  const pass = (callback) => request((time) => {
    framesLeft--;
    isInFrame = true;
    callback(time);
    isInFrame = false;
  });

  function releaseHeld() {
    release ??= pass((time) => {
      const callbacks = [...held.values()];
      held.clear();
      release = undefined;
      callbacks.forEach((callback) => callback(time));
    });
  }

  // Only a frame that asks for the next one is held, and so never anyone else's single request.
  window.requestAnimationFrame = (callback) => {
    if (!isInFrame) return pass(callback);
    held.set(--latestId, callback);
    if (framesLeft > 0) releaseHeld();
    return latestId;
  };

  window.cancelAnimationFrame = (id) => held.delete(id) || cancel(id);

  function wake(event) {
    framesLeft = 2;
    if (release && GESTURES.includes(event?.type)) {
      cancel(release);
      release = undefined;
    }
    if (held.size > 0) releaseHeld();
  }

  for (const name of EVENTS.split(/\s+/)) addEventListener(name, wake, { capture: true, passive: true });
  return wake;
})();
