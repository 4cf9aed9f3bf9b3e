// Who has the keyboard: the program, the browser, or a page that has this one in a frame.

const keyboard = (() => {
  /** eframe leaves these to the browser too, which would scroll a page around this one, or open its help. */
  const OWN_KEYS = ["PageUp", "PageDown", "Home", "End", "F1", "F11"];
  /** With Cmd, these would reopen a closed tab, or show the history. */
  const OWN_CHORDS = ["z", "y"];
  const isFramed = window !== top;
  let isAtExit = false, wasTabBack;

  function shareKey(event) {
    const isChord = event.ctrlKey || event.metaKey;
    if (OWN_KEYS.includes(event.key) || (isChord && OWN_CHORDS.includes(event.key.toLowerCase()))) event.preventDefault();
    // WebKitGTK has no `key` for Shift+Tab.
    if (event.code !== "Tab") return;
    const leaves = isAtExit && event.shiftKey === wasTabBack;
    // Unseen by eframe, it moves the browser's own focus.
    if (leaves) event.stopPropagation();
    wasTabBack = leaves ? undefined : event.shiftKey;
  }

  return {
    isFramed,
    setAtExit: (isThere) => (isAtExit = isThere),

    /** eframe takes the focus as it starts. In a frame that is for the user to give. */
    standBack() {
      document.body.inert = isFramed && !document.hasFocus();
    },

    started() {
      document.body.inert = false;
      // eframe types into this element, which is no stop of its own.
      document.querySelector("canvas + input").tabIndex = -1;
      if (!isFramed || document.hasFocus()) surface.focus();
    },

    /** eframe asks only which element of the page has the focus, and that does not change when the window loses it. */
    listen(focusMoved) {
      addEventListener("blur", () => {
        document.activeElement?.blur();
        focusMoved();
      });
      addEventListener("focus", () => document.activeElement === document.body && surface.focus());
      addEventListener("keydown", shareKey, { capture: true });
    },
  };
})();
