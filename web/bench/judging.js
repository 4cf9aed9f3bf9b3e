// From navigation to a first judged function, turn about with Pyodide's start; and from a dropped game to its bug.
// Usage: node web/bench/judging.js [ROUNDS]

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { BROWSER, PAGE, codeLink, inCheckout } from "../test/browser.js";
import { percentile, watchFor } from "./watch.js";

const [ROUNDS = 9] = process.argv.slice(2).map(Number);
const SQUARE = "def hits_rect(cx, cy, r, x, y, w, h):\n    return x - r <= cx <= x + w + r and y - r <= cy <= y + h + r\n";
const GAME = readFileSync(inCheckout("assets/games/flappy.py"), "utf8").replace(/^from yours .*/m, SQUARE);
const PYODIDE = `<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  (await loadPyodide()).runPython("1 + 1");
  window.saidAt = performance.now();
</script>`;

// Pyodide cannot start from file://, so both come from one server on this computer.
const server = createServer(({ url }, response) => {
  const pages = { "/pyodide": () => PYODIDE, "/nearmiss": () => readFileSync(new URL(PAGE)), "/favicon.ico": () => "" };
  const type = pages[url] ? "text/html" : url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  response.setHeader("Content-Type", type).end(pages[url]?.() ?? readFileSync(inCheckout(`web/node_modules/pyodide${url}`)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const site = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch(BROWSER);

/** `act` is done once the page has come to rest, and gives the time to count from. */
async function timeUntilSaid(address, act) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  if (address.includes("nearmiss")) await page.addInitScript(watchFor, "Wrong at the corners");
  await page.waitForTimeout(1500);
  await page.goto(address);
  const start = act ? await page.waitForTimeout(2000).then(() => page.evaluate(act, GAME)) : 0;
  const end = await (await page.waitForFunction(() => window.saidAt, null, { polling: 500 })).jsonValue();
  await page.close();
  return end - start;
}

function drop(game) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([game], "flappy.py"));
  document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  return performance.now();
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const ours = await timeUntilSaid(`${site}/nearmiss${new URL(codeLink(SQUARE)).hash}`);
  rounds.push([ours, await timeUntilSaid(`${site}/pyodide`), await timeUntilSaid(`${site}/nearmiss`, drop)]);
}
await browser.close();
server.close();
const [ours, theirs, dropped] = [0, 1, 2].map((index) => percentile(rounds.map((round) => round[index]), 0.5));
console.log(`navigation to a judged function: ${ours.toFixed(0)} ms, Pyodide's start ${theirs.toFixed(0)} ms (ratio ${(ours / theirs).toFixed(2)})`);
console.log(`a dropped game to its bug: ${dropped.toFixed(0)} ms`);
