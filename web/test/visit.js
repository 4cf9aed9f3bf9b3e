// Someone who opens the page in headless Chromium.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { BROWSER, OUTPUT, PAGE, screenshotPath } from "./browser.js";
import { Listener, PATIENCE } from "./listener.js";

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
    page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
    try {
      await steps(new Visit(page));
      assert.deepEqual(complaints, []);
    } finally {
      await page.screenshot({ path: screenshotPath(name) });
      await context.close();
    }
  });
}

class Visit extends Listener {
  constructor(page) {
    super();
    this.page = page;
    // Playwright starts to catch file dialogs some time after it is first asked to.
    page.on("filechooser", () => {});
  }

  /** Loads it afresh, even if only the fragment differs. */
  async open(address = PAGE) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.hears("prose", /./);
  }

  async reload() {
    await this.page.reload();
    await this.hears("prose", /./);
  }

  /** Answers the browser's request for this address itself, with the page as `change` leaves it. */
  async host(address, change = (page) => page) {
    const body = change(readFileSync(new URL(PAGE), "utf8"));
    await this.page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  }

  evaluate(script, value) {
    return this.page.evaluate(script, value);
  }

  sendKey(key) {
    return this.page.keyboard.press(key);
  }

  async openFile(path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Control+o");
    await (await chooser).setFiles(path);
    return chooser;
  }

  /** Returns the path of the file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = `${OUTPUT}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }
}
