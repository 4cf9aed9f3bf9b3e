// Someone who knows of the page only what a screen reader is told. A subclass supplies `evaluate` and `sendKey`.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE = 60_000;

/** Asks until the answer fits, and returns that answer. */
export async function until(ask, fits = Boolean, complaint = `never true: ${ask}`) {
  for (const deadline = Date.now() + PATIENCE; ; await pause(50)) {
    const answer = await ask();
    if (fits(answer)) return answer;
    assert.ok(Date.now() < deadline, `${complaint}\nbut got: ${answer}`);
  }
}

export class Listener {
  said(region) {
    const read = (id) => [...(document.getElementById(id)?.childNodes ?? [])].map((node) => node.textContent).join("\n");
    return this.evaluate(read, region);
  }

  /** Waits until a region holds this text, or matches this pattern, and returns all that it holds. */
  hears(region, wanted) {
    const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    return until(() => this.said(region), fits, `#${region} should have ${wanted}`);
  }

  /** Lets the program take in the last input, and draw what came of it. */
  frames() {
    return this.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(key) {
    await this.sendKey(key);
    await this.frames();
  }

  async tabTo(name, key = "Tab") {
    for (let presses = 0; !(await this.said("focus")).startsWith(name); presses++) {
      assert.ok(presses < 100, `${key} never reaches ${name}`);
      await this.press(key);
    }
  }

  async choose(name, key) {
    await this.tabTo(name, key);
    await this.press("Enter");
  }

  /** Takes the canvas's graphics away, as a tablet does. */
  loseGraphics() {
    return this.evaluate(() => new Promise((resolve) => {
      const canvas = document.querySelector("canvas");
      canvas.addEventListener("webglcontextlost", () => resolve());
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    }));
  }
}
