// eframe asks for every animation frame, even with nothing to draw. This holds its request back while the program rests.

/** Lets eframe have its frames again. */
const wakeProgram = (() => {
  /** Those that eframe listens for. */
  const EVENTS = `blur compositionend compositionstart copy cut dragleave dragover drop focus gesturechange input keydown
    keyup mouseleave mousemove pageshow paste pointerdown pointerup touchcancel touchend touchmove touchstart wheel`;
  const HELD = -1;
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  let framesLeft = 0, isInFrame = false, held, resumedAs;

  const pass = (callback) => request((time) => {
    framesLeft--;
    isInFrame = true;
    callback(time);
    isInFrame = false;
  });

  // Only a frame that asks for the next one is held, and so never anyone else's single request.
  window.requestAnimationFrame = (callback) => {
    if (!isInFrame || framesLeft > 0) return pass(callback);
    held = callback;
    return HELD;
  };

  window.cancelAnimationFrame = (id) => {
    if (id === HELD) held = undefined;
    cancel(id === HELD ? resumedAs : id);
  };

  function wake() {
    framesLeft = 2;
    if (held) resumedAs = pass(held);
    held = undefined;
  }

  for (const name of EVENTS.split(/\s+/)) addEventListener(name, wake, { capture: true, passive: true });
  return wake;
})();
