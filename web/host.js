// The browser's side of src/platform/web/host.rs. It makes no decisions, and has no words of its own.

const host = (() => {
  const element = (id) => document.getElementById(id);
  /** How long a figure must rest before it is read out, in milliseconds. */
  const SETTLING_TIME = 200;
  /** A message comes sooner than a timer. */
  const { port1: workDue, port2: workWanted } = new MessageChannel();
  let inbox, untouchedPage, settling, latestWords, alarm, hasDrawn, askedToLast, isWorkDue;

  function workSoon() {
    if (!isWorkDue) workWanted.postMessage((isWorkDue = true));
  }

  async function readFile(file) {
    try {
      const bytes = await file.slice(0, inbox.mostBytes()).arrayBuffer();
      inbox.fileRead(file.name, new Uint8Array(bytes));
    } catch {
      inbox.fileRefused(file.name);
    }
  }

  /** Each of `files` is a name and a promise of its file. */
  async function readClass(files) {
    const read = ([, file]) => file.then((found) => found.slice(0, inbox.mostHandInBytes()).arrayBuffer()).catch(() => null);
    const taken = files.slice(0, inbox.mostFiles());
    const contents = await Promise.all(taken.map(read));
    const all = new Uint8Array(await new Blob(contents.filter(Boolean)).arrayBuffer());
    inbox.classRead(taken.map(([name]) => name), Int32Array.from(contents, (bytes) => bytes?.byteLength ?? -1), all);
  }

  /** Adds the files in a dropped folder to `found`. */
  async function walk(entry, name, found) {
    if (entry.isFile) return found.push([name, new Promise((resolve, reject) => entry.file(resolve, reject))]);
    const reader = entry.createReader();
    const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let batch; found.length < inbox.mostFiles() && (batch = await next()).length > 0; ) {
      for (const inner of batch.filter(({ name }) => !inbox.isClutter(name))) {
        await walk(inner, name ? `${name}/${inner.name}` : inner.name, found);
      }
    }
  }

  const named = (files) => [...files].map((file) => [file.name, Promise.resolve(file)]);

  /** A folder, or more than one file, is a class. */
  async function readDropped({ files, items }) {
    const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (entries.some((entry) => entry.isDirectory)) {
      const found = [];
      for (const entry of entries) await walk(entry, entries.length > 1 ? entry.name : "", found);
      readClass(found);
    } else if (files.length > 1) readClass(named(files));
    else if (files.length > 0) readFile(files[0]);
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
    keyboard.listen(() => inbox.focusMoved());
    addEventListener("hashchange", () => location.hash && inbox.linkFollowed(address.takeLink()));
    document.addEventListener("fullscreenchange", () => inbox.fullScreenChanged(document.fullscreenElement !== null));
    element("chooser").addEventListener("change", ({ target: { files, multiple } }) => {
      if (files.length > 0) multiple ? readClass(named(files)) : readFile(files[0]);
    });
    // eframe would read a dropped file whole, whatever its size.
    addEventListener("drop", (event) => {
      event.preventDefault();
      readDropped(event.dataTransfer);
    }, { capture: true });
  }

  return {
    async canvas() {
      const canvas = await surface.usable();
      keyboard.standBack();
      return canvas;
    },

    canvasLost: surface.lost,
    isCanvasLost: surface.isLost,
    languages: () => [...navigator.languages],
    address: address.bare,
    takeLink: address.takeLink,
    isFramed: () => keyboard.isFramed,
    setAtExit: keyboard.setAtExit,
    copy: copyText,
    failed: (error) => reportFailure(error),

    /** Before eframe and the mirror add to it. */
    rememberPage() {
      untouchedPage = document.documentElement.cloneNode(true);
    },

    started(canvasInbox) {
      if (!inbox) listen();
      inbox = canvasInbox;
      hasDrawn = false;
      keyboard.started();
    },

    /** A page that is out of sight may be ended without another word. */
    whenHidden(act) {
      addEventListener("pagehide", act);
      document.addEventListener("visibilitychange", () => document.hidden && act());
    },

    whenFree(work) {
      workDue.onmessage = () => {
        isWorkDue = false;
        if (work()) workSoon();
      };
    },

    workSoon,

    askForLastingStorage() {
      // It is only a wish, and a refusal changes nothing.
      askedToLast ??= navigator.storage?.persist?.().catch(() => {});
    },

    wake: wakeProgram,

    drew(delay) {
      if (!hasDrawn) element("status").hidden = hasDrawn = true;
      wakeProgram();
      clearTimeout(alarm);
      if (delay > 0) alarm = setTimeout(wakeProgram, 1000 * delay);
    },

    chooseFile(isClass) {
      const input = Object.assign(element("chooser"), { multiple: isClass });
      // iOS greys out every file if it is given an extension that it does not know.
      if (navigator.maxTouchPoints === 0) input.accept = ".toml,.py,.pyw,.nmrec,.txt";
      // Otherwise choosing the same file again would be no change.
      input.value = "";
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
