// The page against JSXGraph, turn about in one Chromium: start-up, and main-thread CPU in a drag, in play and at rest.
// Usage: node web/bench/peers.js [ROUNDS [MOVES]]

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { BROWSER, PAGE, probeOn } from "../test/browser.js";
import { percentile } from "./watch.js";

const [ROUNDS = 9, MOVES = 40] = process.argv.slice(2).map(Number);
const PAGES = { Flappy: PAGE, Probe: probeOn(), JSXGraph: new URL("jsxgraph.html", import.meta.url).href };
/** On the centre O, in both pages. */
const GRIP = [368, 180];
const FIGURES = {
  drawn: "navigation until the first frame is drawn",
  shown: "navigation until that frame is on screen",
  drag: "CPU for a move of a drag",
  play: "CPU for a frame of play",
  rest: "CPU in a second at rest",
};

/** Both pages hide #status once they have drawn and take input. A dot added then is timed to the screen by the browser. */
function watchStart() {
  new MutationObserver(({ 0: { target } }) => {
    if (target.id !== "status" || !target.hidden) return;
    window.drawnAt = performance.now();
    const dot = Object.assign(document.createElement("p"), { textContent: ".", elementTiming: "start" });
    dot.style.cssText = "position: fixed; top: 0";
    document.body.append(dot);
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  new PerformanceObserver((list) => (window.shownAt = list.getEntries()[0].renderTime)).observe({ type: "element" });
}

/** Flaps three times, which ends before the first pipe. A frame is counted when it clears the canvas. */
async function playFlappy(page, cpu) {
  await page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.framesDrawn = (window.framesDrawn ?? 0) + 1;
      clear.call(this, mask);
    };
  });
  const spent = await cpu(async () => {
    for (let flap = 0; flap < 3; flap++) {
      await page.keyboard.press("Space");
      await page.waitForTimeout(450);
    }
  });
  return spent / (await page.evaluate(() => window.framesDrawn));
}

async function measure(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await page.addInitScript(watchStart);
  // A new window keeps the browser itself busy for a while.
  await page.waitForTimeout(1500);
  await page.goto(address);
  await page.waitForTimeout(2000);
  const [drawn, shown] = await page.evaluate(() => [window.drawnAt, window.shownAt]);
  assert.ok(shown >= drawn, "the page has to start");

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuSoFar = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  async function cpu(work) {
    const before = await cpuSoFar();
    await work();
    return 1000 * ((await cpuSoFar()) - before);
  }

  if (address === PAGES.Flappy) {
    const play = await playFlappy(page, cpu);
    await page.close();
    return { drawn, shown, play };
  }

  const before = await page.textContent("#prose");
  // Playwright's own mouse runs a script in the page at each move of a drag, which would be counted.
  const mouse = (type, [x, y], button) => devtools.send("Input.dispatchMouseEvent", { type, x, y, button, clickCount: 1 });
  const path = Array.from({ length: MOVES }, (_, move) => [420 + 70 * Math.cos(move / 9), 230 + 90 * Math.sin(move / 13)]);
  await mouse("mouseMoved", GRIP, "none");
  await page.waitForTimeout(500);
  await mouse("mousePressed", GRIP, "left");
  const drag = await cpu(async () => {
    for (const point of path) await mouse("mouseMoved", point, "left");
  });
  await mouse("mouseReleased", path.at(-1), "left");
  await page.waitForTimeout(1500);
  const rest = await cpu(() => page.waitForTimeout(1000));
  assert.notEqual(await page.textContent("#prose"), before, "the drag has to take hold");
  await page.close();
  return { drawn, shown, drag: drag / MOVES, rest };
}

const browser = await chromium.launch(BROWSER);
const runs = { Flappy: [], Probe: [], JSXGraph: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, address] of Object.entries(PAGES)) runs[name].push(await measure(browser, address));
}
await browser.close();
for (const [figure, title] of Object.entries(FIGURES)) {
  const median = (name) => percentile(runs[name].map((run) => run[figure]), 0.5);
  const ratio = (name) => (median("JSXGraph") && name !== "JSXGraph" ? ` (ratio ${(median(name) / median("JSXGraph")).toFixed(2)})` : "");
  const results = Object.keys(runs).filter((name) => median(name) !== undefined);
  console.log(`${title}: ${results.map((name) => `${name} ${median(name).toFixed(1)} ms${ratio(name)}`).join(", ")}`);
}
