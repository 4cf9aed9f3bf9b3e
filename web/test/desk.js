// Someone at a real browser window, with the X display's own pointer, keyboard and clipboard.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { PAGE, screenshotPath } from "./browser.js";
import { Listener, until } from "./listener.js";

const run = (program, ...words) => execFileSync(program, words.map(String), { encoding: "utf8", timeout: 60_000 }).trim();
const xdotool = (...words) => run("xdotool", ...words);
const X_KEYS = { Enter: "Return", PageDown: "Next", ",": "comma" };
const SIZE = [1280, 720];

/** Runs `steps` in a fresh browser, and leaves a picture of the screen. A failure prints the page's errors. */
export async function atDesk(name, { driver: program, capabilities, environment }, steps) {
  const port = await findFreePort();
  const env = { ...process.env, LANG: "C.UTF-8", LANGUAGE: "en", ...environment };
  const server = spawn(program, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(server, "spawn");
  let driver;
  try {
    const address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${address}/status`).catch(() => false));
    driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await steps(await Desk.at(driver));
  } catch (failure) {
    console.log(await driver?.executeScript("return window.complaints?.join('\\n')").catch(String));
    throw failure;
  } finally {
    run("import", "-window", "root", screenshotPath(name));
    await driver?.quit().catch(() => {});
    process.kill(-server.pid);
  }
}

class Desk extends Listener {
  /** Takes over the driver's window, and gives the page in it a projector's size. */
  static async at(driver) {
    const desk = Object.assign(new Desk(), { driver, handle: await driver.getWindowHandle() });
    const title = `desk-${desk.handle}`;
    await driver.get(`data:text/html,<title>${title}</title>`);
    desk.window = xdotool("search", "--sync", "--onlyvisible", "--name", title);
    await desk.comeBack();
    await until(async () => {
      const [width, height] = await desk.evaluate(() => [innerWidth, innerHeight]);
      const outer = await driver.manage().window().getRect();
      if (width === SIZE[0] && height === SIZE[1] && outer.x < 50 && outer.y < 50) return true;
      const wanted = { width: outer.width + SIZE[0] - width, height: outer.height + SIZE[1] - height };
      await driver.manage().window().setRect({ x: 0, y: 0, ...wanted });
      await desk.frames();
    });
    await desk.findCorner();
    return desk;
  }

  /** Learns where the page lies on the screen. */
  async findCorner() {
    this.scale = await this.evaluate(() => {
      addEventListener("mousemove", (event) => (window.pointer = [event.clientX, event.clientY]));
      return devicePixelRatio;
    });
    const spot = 400 * this.scale;
    // A browser may miss the move that brings the pointer in.
    await until(() => (xdotool("mousemove", spot, spot + 50, "mousemove", spot, spot), this.evaluate(() => window.pointer)));
    xdotool("mousemove", spot, spot + 50, "mousemove", spot + 100, spot);
    const [first] = await this.evaluate(() => window.pointer);
    xdotool("mousemove", spot + 300, spot);
    const pointer = await until(() => this.evaluate(() => window.pointer), ([x]) => x > first + 100 / this.scale);
    this.corner = [spot + 300 - pointer[0] * this.scale, spot - pointer[1] * this.scale];
  }

  async inNewWindow() {
    await this.driver.switchTo().newWindow("window");
    return Desk.at(this.driver);
  }

  /** As a click on its title bar does. */
  raise() {
    xdotool("windowactivate", "--sync", this.window);
  }

  async comeBack() {
    await this.driver.switchTo().window(this.handle);
    this.raise();
  }

  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Loads it afresh, even if only the fragment differs. */
  async open(address = PAGE) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    // WebKit's driver has no way to read the console.
    await this.evaluate(() => {
      window.complaints = [];
      addEventListener("error", ({ message, error }) => complaints.push(message, error?.stack));
      console.error = (...words) => complaints.push(...words.map(String));
    });
    await this.hears("prose", /./);
  }

  /** Waits until the page, or its frame, has had the key. */
  async sendKey(key) {
    await this.evaluate(() => {
      window.hadKey = false;
      const note = (event) => (window.hadKey ||= !["Shift", "Control"].includes(event.key));
      addEventListener("keydown", (window.noteKey ??= note), { capture: true });
    });
    // A hand on the mouse keeps frames coming, so that the next one was not asked for by the key.
    xdotool("mousemove_relative", 1, 0, "sleep", 0.02, "mousemove_relative", "--", -1, 0, "key", key.split("+").map((name) => X_KEYS[name] ?? name).join("+"));
    await until(() => this.evaluate(() => window.hadKey), Boolean, `${key} should arrive`);
  }

  onScreen(point) {
    return point.map((along, axis) => Math.round(this.corner[axis] + along * this.scale));
  }

  async click(point) {
    xdotool("mousemove", ...this.onScreen(point), "click", 1);
    await until(() => this.evaluate(() => document.hasFocus()));
    await this.frames();
  }

  async drag(from, to) {
    for (const words of [["mousemove", ...this.onScreen(from)], ["mousedown", 1], ["mousemove", ...this.onScreen(to)], ["mouseup", 1]]) {
      xdotool(...words);
      await this.frames();
    }
  }

  /** What the screen shows there, as red, green and blue. */
  colourAt(point) {
    const [x, y] = this.onScreen(point);
    const pixel = execFileSync("import", ["-window", "root", "-crop", `1x1+${x}+${y}`, "-depth", "8", "rgb:-"]);
    return [...pixel];
  }

  clipboard() {
    return run("xclip", "-selection", "clipboard", "-out");
  }
}
