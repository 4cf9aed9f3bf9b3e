// Copying, also where the browser refuses navigator.clipboard: over plain http, and in another site's frame.

/** Resolves to whether the clipboard took the text. */
const copyText = (() => {
  /** The older way, which any page may use just after a click or a key. */
  function copyByCommand(text) {
    let isCopied = false;
    const copying = new AbortController();
    const options = { capture: true, signal: copying.signal };
    // WebKit would otherwise want something to be selected.
    addEventListener("beforecopy", (event) => event.preventDefault(), options);
    addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
      isCopied = true;
    }, options);
    const isAllowed = document.execCommand("copy");
    copying.abort();
    return isAllowed && isCopied;
  }

  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // After Ctrl+C, the browser's own command has to end before another can start.
      await new Promise((resolve) => setTimeout(resolve));
      return copyByCommand(text);
    }
  };
})();
