// Someone who opens the page in headless Chromium, and knows of it only what a screen reader is told.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { BROWSER, PAGE, inCheckout } from "./browser.js";

export { PAGE, inCheckout };
export const OUTPUT = inCheckout("target/web-test");
const PATIENCE = 30_000;

let browser;

before(async () => {
  mkdirSync(OUTPUT, { recursive: true });
  browser = await chromium.launch(BROWSER);
});
after(() => browser.close());

/** A test in a fresh browser profile. It also fails on any console error, and any request but for a page. */
export function journey(name, options, steps) {
  test(name, async () => {
    const viewport = { width: 1280, height: 720 };
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport, permissions, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() || !request.url().startsWith("file:")) complaints.push(request.url());
    });
    try {
      await steps(new Visit(page));
      assert.deepEqual(complaints, []);
    } finally {
      await page.screenshot({ path: `${OUTPUT}/${name.replaceAll(/\W+/g, "-")}.png` });
      await context.close();
    }
  });
}

class Visit {
  constructor(page) {
    this.page = page;
  }

  /** Loads it afresh, even if only the fragment differs. */
  async open(address = PAGE) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.hears("prose", /./);
  }

  async inNewTab() {
    return new Visit(await this.page.context().newPage());
  }

  said(region) {
    return this.page.locator(`#${region}`).evaluate((element) =>
      [...element.childNodes].map((node) => node.textContent).join("\n"));
  }

  /** Waits until a region holds this text, or matches this pattern, and returns all that it holds. */
  async hears(region, wanted) {
    const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    for (const deadline = Date.now() + PATIENCE; ; await this.page.waitForTimeout(50)) {
      const text = await this.said(region);
      if (fits(text)) return text;
      assert.ok(Date.now() < deadline, `#${region} should have ${wanted}, but has: ${text}`);
    }
  }

  /** Lets the program take in the last input, and draw what came of it. */
  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Tabs to the control of this name, and presses it. */
  async choose(name) {
    for (let presses = 0; !(await this.said("focus")).startsWith(name); presses++) {
      assert.ok(presses < 100, `Tab never reaches ${name}`);
      await this.press("Tab");
    }
    await this.press("Enter");
  }

  async openFile(path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Control+o");
    await (await chooser).setFiles(path);
  }

  /** Returns the path of the file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = `${OUTPUT}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }
}
