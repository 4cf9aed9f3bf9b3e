// Main-thread time for a frame of each game under a pupil's rule, also with the processor slowed four times.
// Usage: node web/bench/play.js [SECONDS]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { BROWSER, inCheckout, linkTo } from "../test/browser.js";
import { percentile, watchFrames } from "./watch.js";

const [SECONDS = 20] = process.argv.slice(2).map(Number);
const rule = (test, path) => `rule = "my-code"\ntest = "${test}"\nsource = ${JSON.stringify(readFileSync(inCheckout(path), "utf8"))}`;
/** Neither needs a key to keep going. */
const GAMES = {
  Flappy: `[flappy]\ngap = 380\nsink = 0.001\n${rule("rect", "assets/python/circle.py")}`,
  Pong: `[pong]\nplay_to = 0\nplayers = ["computer", "computer"]\n${rule("pong", "assets/python/pong/move_exact.py")}`,
};

const browser = await chromium.launch(BROWSER);
for (const [name, game, rate] of [1, 4].flatMap((rate) => Object.entries(GAMES).map((entry) => [...entry, rate]))) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await page.addInitScript(watchFrames);
  await page.goto(linkTo(`format = 1\n${game}`));
  await page.waitForTimeout(2500);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.keyboard.press("p");
  await page.waitForTimeout(1000 * SECONDS);
  const drawn = await page.evaluate(() => window.drawn);
  assert.ok(drawn.at(-1)[1] - drawn[0][0] > 900 * SECONDS, `${name} has to keep going`);
  // By the clock, a frame also waits while software graphics have the processors.
  const frames = JSON.parse(await browser.stopTracing()).traceEvents.filter((event) => event.name === "FireAnimationFrame" && event.tdur);
  for (const [measure, key] of [["CPU", "tdur"], ["by the clock", "dur"]]) {
    const [median, slow] = [0.5, 0.99].map((share) => percentile(frames.map((frame) => frame[key] / 1000), share).toFixed(1));
    console.log(`${name}, slowed ${rate} times, ${measure}: median ${median} ms, 99th percentile ${slow} ms, of ${frames.length} frames`);
  }
  await page.close();
}
await browser.close();
