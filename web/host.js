// The browser's side of src/platform/web/host.rs. It makes no decisions, and has no words of its own.

const host = (() => {
  const canvas = document.querySelector("canvas");
  const element = (id) => document.getElementById(id);
  /** How long a figure must rest before it is read out, in milliseconds. */
  const SETTLING_TIME = 200;
  let inbox, untouchedPage, settling, latestWords, alarm, hasDrawn;

  // eframe is handed this context. It is made while the program is still being read, and without the multisampling
  // that egui's own smoothing makes needless.
  canvas.width = Math.round(innerWidth * devicePixelRatio);
  canvas.height = Math.round(innerHeight * devicePixelRatio);
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  // eframe would wait for each of 35 extensions, and uses none.
  if (context) context.getExtension = () => null;

  async function readFile(file) {
    try {
      const bytes = await file.slice(0, inbox.mostBytes()).arrayBuffer();
      inbox.fileRead(file.name, new Uint8Array(bytes));
    } catch {
      inbox.fileRefused(file.name);
    }
  }

  function download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Some browsers read it only once the user has said where it goes.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }

  /** A live region is read out whenever it is written to, even with the same words. */
  function setText(id, text) {
    if (element(id).textContent !== text) element(id).textContent = text;
  }

  function listen() {
    addEventListener("hashchange", () => location.hash && inbox.linkFollowed(location.hash));
    addEventListener("focus", () => document.activeElement === document.body && canvas.focus());
    document.addEventListener("fullscreenchange", () => inbox.fullScreenChanged(document.fullscreenElement !== null));
    canvas.addEventListener("webglcontextlost", () => showStatus("page-failed"));
    // eframe would read a dropped file whole, whatever its size, and leave these keys to the browser too.
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer.files.length > 0) readFile(event.dataTransfer.files[0]);
    }, { capture: true });
    addEventListener("keydown", (event) => {
      if (event.key === "F1" || event.key === "F11") event.preventDefault();
    }, { capture: true });
  }

  return {
    canvas: () => canvas,
    languages: () => [...navigator.languages],
    address: () => location.href.split("#")[0],
    startingLink: () => location.hash || element("document").textContent || undefined,
    failed: (error) => reportFailure(error),

    /** Before eframe and the mirror add to it. */
    rememberPage() {
      untouchedPage = document.documentElement.cloneNode(true);
    },

    started(programInbox) {
      inbox = programInbox;
      listen();
      canvas.focus();
    },

    wake: wakeProgram,

    drew(delay) {
      if (!hasDrawn) element("status").hidden = hasDrawn = true;
      wakeProgram();
      clearTimeout(alarm);
      if (delay > 0) alarm = setTimeout(wakeProgram, 1000 * delay);
    },

    chooseFile() {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      // iOS greys out every file if it is given an extension that it does not know.
      if (navigator.maxTouchPoints === 0) input.accept = ".toml";
      input.addEventListener("change", () => input.files.length > 0 && readFile(input.files[0]));
      input.click();
    },

    download,

    downloadPage(name, fragment) {
      const page = untouchedPage.cloneNode(true);
      page.removeAttribute("lang");
      page.querySelector("#status-text").textContent = "";
      page.querySelector("#document").textContent = fragment;
      download(name, `<!doctype html>\n${page.outerHTML}\n`);
    },

    async copyLink(link) {
      try {
        await navigator.clipboard.writeText(link);
        inbox.linkCopied(true);
      } catch {
        history.replaceState(null, "", link);
        inbox.linkCopied(false);
      }
    },

    async setFullScreen(isWanted) {
      if (isWanted === Boolean(document.fullscreenElement)) return;
      try {
        await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        inbox.fullScreenRefused();
      }
    },

    mirror(lang, figure, reply, focus, notice, prose) {
      document.documentElement.lang = lang;
      setText("focus", focus);
      setText("notice", notice);
      const words = [figure, reply, ...prose].join("\n");
      if (words === latestWords) return;
      latestWords = words;
      clearTimeout(settling);
      settling = setTimeout(() => {
        setText("figure", figure);
        setText("reply", reply);
        const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
        element("prose").replaceChildren(...prose.map(paragraph));
      }, SETTLING_TIME);
    },
  };
})();
