// The built page, used from file:// as a person uses it. Screenshots are left in target/web-test.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { OUTPUT, PAGE, inCheckout, journey } from "./visit.js";

const fixture = (name) => inCheckout(`tests/fixtures/format-1/${name}`);
const text = (path) => readFileSync(path, "utf8");
const linkTo = (document) => `${PAGE}#v1.${deflateSync(document).toString("base64url")}`;
const STARTING_FIGURE = "d = 40; r = 50";
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** The rows of a trace that the desktop program wrote, by frame. The Rust tests keep it true. */
function desktopTrace(game) {
  const [names, ...rows] = text(fixture(`${game}.csv`)).trim().split("\n").map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

journey("dragging the circle changes its description", {}, async (visit) => {
  await visit.open();
  await visit.hears("figure", STARTING_FIGURE);
  const { mouse } = visit.page;
  await mouse.move(368, 194);
  await mouse.down();
  await visit.frames();
  await mouse.move(427, 330, { steps: 5 });
  await visit.frames();
  await mouse.up();
  await visit.hears("prose", "Overlap.");
  assert.ok(!(await visit.said("figure")).includes(STARTING_FIGURE));
});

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

journey("a link goes to the address bar where the clipboard is refused", {}, async (visit) => {
  await visit.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit.open();
  await visit.choose("Menu");
  await visit.choose("Copy link");
  await visit.hears("notice", "address bar");
  assert.ok(visit.page.url().startsWith(`${PAGE}#v1.`));
});

journey("a bad link gets a message and the start screen", {}, async (visit) => {
  for (const [link, reason] of [
    [linkTo(text(fixture("pong.toml"))).slice(0, -9), "damaged"],
    [linkTo(" ".repeat(2 << 20)), "too large"],
    [linkTo("format = 1\n[probe]\n'<img src=x>' = 1"), "<img src=x>"],
  ]) {
    await visit.open(link);
    await visit.hears("notice", reason);
    await visit.hears("figure", STARTING_FIGURE);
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

journey("two tabs keep each other's progress", {}, async (visit) => {
  const lesson = (name) => linkTo(`format = 1\ncourse_lesson = "${name}"`);
  await visit.open(lesson("01-coordinates"));
  const other = await visit.inNewTab();
  await other.open(lesson("02-strip"));
  await other.page.close();
  // Every page of a headless browser has the focus all the time.
  await visit.page.locator("canvas").blur();
  await visit.frames();
  await visit.page.locator("canvas").focus();
  await visit.choose("Hint");
  const progress = await visit.page.evaluate(() => localStorage.getItem("nearmiss/progress.toml"));
  assert.match(progress, /01-coordinates[^]*"open", 0, 1[^]*02-strip/);
});

journey("a game that is closed in full flight is offered back", {}, async (visit) => {
  await visit.open(linkTo("format = 1\n[pong]\nspeed = 1"));
  await visit.press("p");
  await visit.page.waitForTimeout(500);
  await visit.open();
  await visit.choose("Menu");
  await visit.choose("Reopen");
  await visit.hears("prose", /Frame [1-9]\d*\n/);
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
  await visit.open();
  await visit.page.keyboard.press("ArrowRight");
  // The scene is stored a moment later, by a frame that no event asks for.
  for (let tries = 0; !(await read('localStorage.getItem("nearmiss/last-scene.toml")')); tries++) assert.ok(tries < 30);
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
  await visit.open();
  await visit.hears("figure", /^Figur\./);
  await visit.choose("Visning");
  await visit.choose("English");
  await visit.open();
  await visit.hears("figure", /^Figure\./);
});

journey("it runs where storage is refused", {}, async (visit) => {
  await visit.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  });
  await visit.open();
  await visit.choose("Display");
  await visit.choose("Svenska");
  await visit.hears("figure", /^Figur\./);
  await visit.hears("notice", "Webbläsaren sparar inget");
});

journey("a finger drags the circle on a phone", PHONE, async (visit) => {
  await visit.open();
  await visit.hears("figure", STARTING_FIGURE);
  const screen = await visit.page.context().newCDPSession(visit.page);
  for (const [type, ...touchPoints] of [
    ["touchStart", { x: 150, y: 190 }],
    ["touchMove", { x: 160, y: 220 }],
    ["touchMove", { x: 180, y: 260 }],
    ["touchEnd"],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await visit.frames();
  }
  await visit.hears("prose", "Overlap.");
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

journey("a page that was cut short says so", {}, async (visit) => {
  writeFileSync(`${OUTPUT}/cut.html`, text(new URL(PAGE)).slice(0, 1_000_000));
  await visit.page.goto(pathToFileURL(`${OUTPUT}/cut.html`).href);
  await visit.page.getByText("the file may be incomplete").waitFor();
});
