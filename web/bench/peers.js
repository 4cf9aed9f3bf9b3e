// The page against JSXGraph, turn about in one Chromium: start-up, and main-thread CPU for each move of a drag.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { BROWSER, PAGE } from "../test/browser.js";

const [ROUNDS, MOVES] = [3, 40];
const PAGES = { Nearmiss: PAGE, JSXGraph: new URL("jsxgraph.html", import.meta.url).href };

async function measure(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  // Both pages fill #prose once they have drawn a frame and take input.
  await page.addInitScript(() => {
    const note = () => document.getElementById("prose")?.textContent && (window.readyAt ??= performance.now());
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(address);
  const start = await (await page.waitForFunction(() => window.readyAt)).jsonValue();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () => 1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await page.textContent("#prose");
  await page.mouse.move(368, 180);
  await page.waitForTimeout(500);
  await page.mouse.down();
  const cpuBefore = await cpu();
  for (let move = 0; move < MOVES; move++) {
    await page.mouse.move(420 + 70 * Math.cos(move / 9), 230 + 90 * Math.sin(move / 13));
  }
  const drag = ((await cpu()) - cpuBefore) / MOVES;
  await page.mouse.up();
  await page.waitForTimeout(1500);
  assert.notEqual(await page.textContent("#prose"), before, "the drag has to take hold");
  await page.close();
  return { start, drag };
}

const browser = await chromium.launch(BROWSER);
const runs = { Nearmiss: [], JSXGraph: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, address] of Object.entries(PAGES)) runs[name].push(await measure(browser, address));
}
await browser.close();
for (const figure of ["start", "drag"]) {
  const [ours, theirs] = Object.values(runs).map((all) => all.map((run) => run[figure]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(`${figure}: Nearmiss ${ours.toFixed(1)} ms, JSXGraph ${theirs.toFixed(1)} ms, ratio ${(ours / theirs).toFixed(2)}`);
}
