// The built page, used from file:// as a person uses it. Screenshots are left in target/web-test.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { OUTPUT, PAGE, STARTING_FIGURE, inCheckout, linkTo, probeOn } from "./browser.js";
import { until } from "./listener.js";
import { journey } from "./visit.js";

const fixture = (name) => inCheckout(`tests/fixtures/format-1/${name}`);
const text = (path) => readFileSync(path, "utf8");
const PLAIN_HTTP = "http://school.test/nearmiss.html";
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** The rows of a trace that the desktop program wrote, by frame. The Rust tests keep it true. */
function desktopTrace(game) {
  const [names, ...rows] = text(fixture(`${game}.csv`)).trim().split("\n").map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

function refuseStorage() {
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
}

journey("a saved game of Pong has the desktop's frames", {}, async (visit) => {
  const trace = desktopTrace("pong");
  await visit.open();
  await visit.openFile(fixture("pong.toml"));
  await visit.hears("prose", "Frame 120\n");
  await visit.press(".");
  await visit.hears("prose", `\n121 ${trace[121].ball_x} ${trace[121].ball_y} `);
  for (const { frame, ball_x, ball_y } of trace.filter((row) => row.frame > 121 && row.event !== "")) {
    await visit.press("Shift+ArrowRight");
    await visit.hears("prose", `\n${frame} ${ball_x} ${ball_y} `);
  }
});

journey("a saved game of Flappy has the desktop's frames", {}, async (visit) => {
  await visit.open();
  await visit.openFile(fixture("flappy.toml"));
  await visit.hears("prose", "Frame 300\n");
  await visit.press(".");
  await visit.hears("prose", "Frame 301\n");
  await visit.choose("Open in");
  await visit.hears("prose", /Step \d+ of/);
  const { bird_x, bird_y, r, pipe_x } = desktopTrace("flappy")[301];
  const saved = text(await visit.download(() => visit.press("Control+s")));
  assert.ok(saved.includes(`circle = [${bird_x}, ${bird_y}, ${r}]\nrect = [${pipe_x}, `), saved);
});

journey("a dropped file opens, and saves as it was", {}, async (visit) => {
  await visit.open();
  const game = text(fixture("pong.toml"));
  const dataTransfer = await visit.page.evaluateHandle((game) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([game], "pong.toml"));
    return transfer;
  }, game);
  await visit.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await visit.hears("prose", "Frame 120\n");
  assert.equal(text(await visit.download(() => visit.press("Control+s"))), game);
});

journey("a link opens, and a copied link leads back", {}, async (visit) => {
  await visit.open(linkTo(text(fixture("pong.toml"))));
  await visit.hears("prose", "Frame 120\n");
  await visit.press(".");
  await visit.choose("Menu");
  await visit.choose("Copy link");
  await visit.hears("notice", "Link copied.");
  await visit.open(await visit.page.evaluate(() => navigator.clipboard.readText()));
  await visit.hears("prose", "Frame 121\n");
});

journey("a link opens in a page that is running", {}, async (visit) => {
  await visit.open();
  await visit.page.goto(linkTo(text(fixture("pong.toml"))));
  await visit.hears("prose", "Frame 120\n");
  await visit.page.evaluate((link) => navigator.clipboard.writeText(link), linkTo(text(fixture("flappy.toml"))));
  await visit.press("Control+v");
  await visit.hears("prose", "Frame 300\n");
});

journey("a link is used once, and works again when it is followed again", {}, async (visit) => {
  const link = linkTo(text(fixture("pong.toml")));
  await visit.open(link);
  for (let round = 0; round < 2; round++) {
    await visit.hears("prose", "Frame 120\n");
    assert.equal(await visit.evaluate(() => location.href), PAGE);
    await visit.press(".");
    await visit.hears("prose", "Frame 121\n");
    await visit.page.goto(link);
  }
});

journey("a reload brings back the work, and not the link or the saved page's document", {}, async (visit) => {
  await visit.open(linkTo(text(fixture("pong.toml"))));
  await visit.choose("Menu");
  const saved = pathToFileURL(await visit.download(() => visit.choose("Save as web page"))).href;
  for (const address of [saved, linkTo(text(fixture("pong.toml"))), saved]) {
    await visit.open(address);
    await visit.hears("prose", "Frame 120\n");
    await visit.press(".");
    await visit.reload();
    await visit.hears("prose", "Frame 121\n");
  }
});

journey("over plain http, buttons and keys still copy", {}, async (visit) => {
  await visit.host(PLAIN_HTTP);
  const copied = async (steps) => {
    await visit.open(probeOn(PLAIN_HTTP));
    assert.equal(await visit.evaluate(() => navigator.clipboard), undefined);
    await steps();
    await visit.open();
    return visit.evaluate(() => navigator.clipboard.readText());
  };
  const link = await copied(async () => {
    await visit.choose("Menu");
    await visit.choose("Copy link");
    await visit.hears("notice", /^Link copied\./);
  });
  assert.ok(link.startsWith(`${PLAIN_HTTP}#v1.`), link);
  const number = await copied(async () => {
    await visit.tabTo("cx");
    await visit.press("Control+a");
    await visit.press("Control+c");
  });
  assert.equal(number, "170");
});

journey("a copy that the browser refuses is reported as refused", {}, async (visit) => {
  await visit.page.addInitScript(() => (document.execCommand = () => false));
  await visit.host(PLAIN_HTTP);
  await visit.open(probeOn(PLAIN_HTTP));
  await visit.choose("Copy the Python");
  await visit.hears("notice", "Nothing was copied");
});

journey("Open uses an input of the page, as Safari needs, and takes the same file twice", {}, async (visit) => {
  await visit.open();
  for (let round = 0; round < 2; round++) {
    const chooser = await visit.openFile(fixture("pong.toml"));
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await visit.hears("prose", "Frame 120\n");
    await visit.press(".");
    await visit.hears("prose", "Frame 121\n");
  }
});

journey("the browser does not act on the clicker's keys or undo's, and keeps its own", {}, async (visit) => {
  await visit.open();
  await visit.evaluate(() => addEventListener("keydown", (event) => (window.latestKey = event), { capture: true }));
  for (const [key, isTaken] of [["PageDown", true], ["Meta+z", true], ["Meta+Shift+Z", true], ["Control+=", false]]) {
    await visit.press(key);
    assert.equal(await visit.evaluate(() => latestKey.defaultPrevented), isTaken, key);
  }
});

journey("lasting storage is asked for once there is progress", {}, async (visit) => {
  await visit.page.addInitScript(() => {
    window.wishes = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.wishes;
  });
  await visit.open();
  assert.equal(await visit.evaluate(() => wishes), 0);
  await visit.open(linkTo('format = 1\ncourse_lesson = "01-coordinates"'));
  await visit.choose("Hint");
  assert.equal(await visit.evaluate(() => wishes), 1);
});

journey("while graphics are refused it says so, and then carries on with nothing stored", {}, async (visit) => {
  await visit.page.addInitScript(refuseStorage);
  await visit.open(linkTo(text(fixture("pong.toml"))));
  await visit.press(".");
  await visit.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...wishes) {
      return this.isConnected || window.hasGraphics ? getContext.apply(this, wishes) : null;
    };
  });
  await visit.loseGraphics();
  await visit.page.getByText("has stopped drawing").waitFor();
  await visit.evaluate(() => (window.hasGraphics = true));
  await visit.page.locator("#status").click();
  await until(() => visit.page.locator("#status").isHidden());
  await visit.press(".");
  await visit.hears("prose", "Frame 122\n");
  // Only the link can bring anything back here, so it has stayed in the address.
  await visit.reload();
  await visit.hears("prose", "Frame 120\n");
});

journey("it outlives graphics that are lost in mid-game, and again as it starts over", {}, async (visit) => {
  await visit.open(linkTo("format = 1\n[pong]\nplay_to = 0"));
  await visit.press("p");
  await visit.evaluate(() => {
    const graphics = WebGL2RenderingContext.prototype;
    for (const step of ["clear", "compileShader"]) {
      const original = graphics[step];
      graphics[step] = function (...values) {
        graphics[step] = original;
        this.getExtension("WEBGL_lose_context").loseContext();
        return original.apply(this, values);
      };
    }
  });
  await visit.hears("prose", /Frame [1-9]\d*\n/);
  assert.ok(await visit.page.locator("#status").isHidden());
});

journey("a bad link gets a message and the start screen", {}, async (visit) => {
  for (const [link, reason] of [
    [linkTo(text(fixture("pong.toml"))).slice(0, -9), "damaged"],
    [linkTo(" ".repeat(2 << 20)), "too large"],
    [linkTo("format = 1\n[probe]\n'<img src=x>' = 1"), "<img src=x>"],
  ]) {
    await visit.open(link);
    await visit.hears("notice", reason);
    await visit.hears("prose", "Tap Space");
  }
});

journey("a saved page reopens, and can be saved again", {}, async (visit) => {
  await visit.open(linkTo(text(fixture("pong.toml"))));
  for (const frame of [121, 122]) {
    await visit.press(".");
    await visit.choose("Menu");
    const saved = await visit.download(() => visit.choose("Save as web page"));
    await visit.open(pathToFileURL(saved).href);
    await visit.hears("prose", `Frame ${frame}\n`);
  }
});

journey("a teacher's lesson stays text in a saved page", {}, async (visit) => {
  const markup = "</script><img src=x onerror=alert(1)>";
  await visit.open(linkTo(`format = 1
    [lesson]
    title.en = "${markup}"
    [[page]]
    title.en = "Look"
    text.en = "${markup}"
    probe = { circle = [0, 0, 5], segment = [3, 0, 3, 9] }`));
  await visit.hears("prose", markup);
  await visit.choose("Menu");
  const saved = await visit.download(() => visit.choose("Save as web page"));
  assert.ok(!text(saved).includes("onerror=alert"));
  await visit.open(pathToFileURL(saved).href);
  await visit.hears("prose", markup);
});

journey("progress is kept, and unreadable progress is set aside", {}, async (visit) => {
  const kept = (name) => visit.page.evaluate((name) => localStorage.getItem(`nearmiss/${name}`), name);
  await visit.open();
  await visit.page.evaluate(() => localStorage.setItem("nearmiss/progress.toml", "[broken"));
  await visit.open(linkTo('format = 1\ncourse_lesson = "01-coordinates"'));
  await visit.hears("notice", "set aside");
  assert.equal(await kept("progress.unreadable-1.toml"), "[broken");
  await visit.choose("Hint");
  const progress = await kept("progress.toml");
  assert.match(progress, /01-coordinates/);
  await visit.open();
  assert.deepEqual([await visit.said("notice"), await kept("progress.toml")], ["", progress]);
});

journey("a game that is closed in full flight comes back", {}, async (visit) => {
  await visit.open(linkTo("format = 1\n[pong]\nspeed = 1"));
  await visit.press("p");
  await visit.frames();
  await visit.open();
  await visit.hears("prose", /Frame [1-9]\d*\n/);
});

journey("a number that is still being typed is kept through a reload", {}, async (visit) => {
  await visit.open(probeOn());
  await visit.tabTo("cx");
  await visit.page.keyboard.type("200");
  await visit.frames();
  await visit.reload();
  await visit.hears("prose", "Overlap.");
});

journey("at rest it asks for no frames, and still keeps its appointments", {}, async (visit) => {
  await visit.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ((window.requests = (window.requests ?? 0) + 1), request(callback));
  });
  const read = async (expression) => {
    await visit.page.waitForTimeout(300);
    return visit.page.evaluate(expression);
  };
  await visit.open(probeOn());
  await visit.page.keyboard.press("ArrowRight");
  const isStored = () => Object.values(localStorage).some((text) => text.includes("circle = [171,"));
  // The scene is stored a moment later, by a frame that no event asks for.
  for (let tries = 0; !(await read(isStored)); tries++) assert.ok(tries < 30);
  for (let tries = 0; (await read("requests")) !== (await read("requests")); tries++) assert.ok(tries < 30);
  await visit.page.setViewportSize({ width: 1100, height: 700 });
  await visit.page.keyboard.press("PageDown");
  await visit.hears("prose", "Step 4 of 5");
});

journey("a picture and a worksheet download", {}, async (visit) => {
  await visit.open();
  await visit.choose("Menu");
  await visit.choose("Export");
  await visit.choose("PNG");
  assert.equal(text(await visit.download(() => visit.choose("Save the picture"))).slice(1, 4), "PNG");
  await visit.open();
  await visit.choose("Menu");
  await visit.choose("Worksheet");
  assert.match(text(await visit.download(() => visit.choose("Save"))), /<svg/);
});

journey("full screen follows the key and the browser", {}, async (visit) => {
  await visit.open();
  for (let round = 0; round < 2; round++) {
    await visit.press("F11");
    await visit.page.waitForFunction(() => document.fullscreenElement !== null);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.frames();
  }
});

journey("the language is the browser's until another is chosen", { locale: "sv-FI" }, async (visit) => {
  await visit.open(probeOn());
  await visit.hears("figure", /^Figur\./);
  await visit.choose("Meny");
  await visit.choose("English");
  await visit.open();
  await visit.hears("figure", /^Figure\./);
});

journey("it runs where storage is refused", {}, async (visit) => {
  await visit.page.addInitScript(refuseStorage);
  await visit.open(probeOn());
  await visit.hears("notice", "The browser keeps nothing");
  await visit.choose("Menu");
  await visit.choose("Svenska");
  await visit.hears("figure", /^Figur\./);
});

journey("a finger drags the circle on a phone", PHONE, async (visit) => {
  await visit.open(probeOn());
  await visit.hears("figure", STARTING_FIGURE);
  const screen = await visit.page.context().newCDPSession(visit.page);
  for (const [type, ...touchPoints] of [
    ["touchStart", { x: 150, y: 165 }],
    ["touchMove", { x: 160, y: 195 }],
    ["touchMove", { x: 175, y: 230 }],
    ["touchEnd"],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visit.frames();
  }
  await visit.hears("prose", "Overlap.");
});

journey("a pinch that begins on the circle zooms, and moves no shape", PHONE, async (visit) => {
  await visit.open(probeOn());
  const view = async () => {
    await visit.reload();
    return visit.evaluate(() => localStorage.getItem("nearmiss/screen.toml").match(/"vertical", "(.*)"/)[1].split(" ").map(Number));
  };
  const [, top, , bottom] = await view();
  const screen = await visit.page.context().newCDPSession(visit.page);
  const fingers = (spread) => [{ x: 150, y: 165 - spread, id: 1 }, { x: 150, y: 260 + spread, id: 2 }];
  const moves = [10, 20, 30, 40].map((spread) => ["touchMove", ...fingers(spread)]);
  for (const [type, ...touchPoints] of [["touchStart", fingers(0)[0]], ["touchStart", ...fingers(0)], ...moves, ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visit.frames();
  }
  const [, newTop, , newBottom] = await view();
  assert.ok(newBottom - newTop < 0.8 * (bottom - top), `${newTop} to ${newBottom}`);
  await visit.hears("figure", STARTING_FIGURE);
});

journey("a tap starts Flappy on a phone", PHONE, async (visit) => {
  await visit.open(linkTo("format = 1\n[flappy]"));
  await visit.hears("prose", "Frame 0\n");
  await visit.page.touchscreen.tap(300, 200);
  await visit.hears("figure", /has (met|hit)/);
});

journey("without WebGL it says so", { ...PHONE, locale: "sr-RS" }, async (visit) => {
  await visit.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit.page.goto(PAGE);
  await visit.page.getByText("за цртање користи WebGL").waitFor();
});

journey("a browser from before Chrome 97 is told that it is too old", { locale: "hr-HR" }, async (visit) => {
  // It skips the word of the page's policy that allows WebAssembly.
  await visit.host(PLAIN_HTTP, (page) => page.replace("'wasm-unsafe-eval'", ""));
  await visit.page.goto(PLAIN_HTTP);
  await visit.page.getByText("Ovaj pregledač je prestar za Nearmiss").waitFor();
});

journey("a page that was cut short says so", {}, async (visit) => {
  writeFileSync(`${OUTPUT}/cut.html`, text(new URL(PAGE)).slice(0, 1_000_000));
  await visit.page.goto(pathToFileURL(`${OUTPUT}/cut.html`).href);
  await visit.page.getByText("the file may be incomplete").waitFor();
});
