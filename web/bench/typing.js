// My code in the page: from a keystroke to its findings and a sharp map, and the longest frame on the way.
// The judging itself is done between frames, in stretches of 4 ms and one call.
// Usage: node web/bench/typing.js [ROUNDS]

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { BROWSER, codeLink, inCheckout } from "../test/browser.js";
import { percentile, watchFrames } from "./watch.js";

const [ROUNDS = 9] = process.argv.slice(2).map(Number);
const file = (path) => readFileSync(inCheckout(path), "utf8");
const HEAD = "def hits_rect(cx, cy, r, x, y, w, h):\n";
const PROGRAMS = {
  "a bounding box": `${HEAD}    return x - r <= cx <= x + w + r and y - r <= cy <= y + h + r\n`,
  "the four edges": file("assets/python/circle.py"),
  "a move_ball": file("assets/python/mistakes/no-far-side.py"),
  "every pixel": `${HEAD}    return any((i - cx) ** 2 + (j - cy) ** 2 <= r * r for i in range(x, x + w + 1) for j in range(y, y + h + 1))\n`,
  "an endless loop": `${HEAD}    while True:\n        pass\n`,
};

/** The page draws for as long as it has work to do, so the first pause marks the end. */
function untilRest() {
  const pause = window.drawn.findIndex(([start], index) => index > 0 && start - window.drawn[index - 1][1] > 150);
  const frames = window.drawn.slice(0, pause < 0 ? undefined : pause);
  const lengths = frames.map(([start, end]) => end - start);
  return { done: frames.at(-1)[1] - window.pressedAt, longest: Math.max(...lengths), busy: lengths.reduce((a, b) => a + b) };
}

const browser = await chromium.launch(BROWSER);
for (const [name, source] of Object.entries(PROGRAMS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await page.addInitScript(watchFrames);
  await page.goto(codeLink(`${source}# `));
  await page.waitForTimeout(2500);
  await page.mouse.click(600, 200);
  await page.keyboard.press("Control+End");
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(300);
    await page.keyboard.press("a");
    await page.waitForFunction(() => performance.now() - window.drawn.at(-1)?.[1] > 700, null, { polling: 250 });
    runs.push(await page.evaluate(untilRest));
  }
  const median = (figure) => percentile(runs.map((run) => run[figure]), 0.5).toFixed(1);
  console.log(`${name}: at rest after ${median("done")} ms, of which ${median("busy")} ms in frames; longest frame ${median("longest")} ms`);
  await page.close();
}
await browser.close();
