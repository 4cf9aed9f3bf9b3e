// The built page in real windows of three browsers. It moves the pointer and types, so run it under xvfb-run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";

import { OUTPUT, PAGE, STARTING_FIGURE, linkTo, probeOn } from "./browser.js";
import { atDesk } from "./desk.js";
import { ENGINES } from "./engines.js";
import { until } from "./listener.js";

const CENTRE = [368, 194];
const ON_THE_EDGE = [427, 330];
const WORDMARK = [60, 26];
const endings = [];
let hosted, course;

async function serve(html) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  endings.push(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

before(async () => {
  mkdirSync(OUTPUT, { recursive: true });
  const windowManager = spawn("openbox", ["--startup", "echo ready"], { stdio: ["ignore", "pipe", "ignore"] });
  endings.push(() => windowManager.kill());
  await once(windowManager.stdout, "data");
  // Asking the frame through WebDriver would itself give it the focus.
  const tellsOfItsStart = `<script>setInterval(() => document.querySelector("canvas + input")?.tabIndex < 0
    && parent.postMessage("started", "*"), 100)</script>`;
  hosted = await serve(readFileSync(new URL(PAGE), "utf8") + tellsOfItsStart);
  course = await serve(`<!doctype html><body style="margin: 0"><p style="height: 2000px">A course</p>
    <input id="before"><iframe src="${probeOn(hosted)}" style="display: block; border: 0; width: 100%; height: 720px"></iframe>
    <input id="after"><p style="height: 2000px"><script>onmessage = () => (window.hasStarted = true)</script>`);
});
after(() => endings.forEach((end) => end()));

/** Waits until the screen has the Probe's blue centre there. */
function seesCentre(desk, point) {
  return until(() => desk.colourAt(point), ([red, , blue]) => blue - red > 100, `the centre should be at ${point}`);
}

async function dragsTheCircle(desk) {
  await desk.hears("figure", STARTING_FIGURE);
  await seesCentre(desk, CENTRE);
  await desk.drag(CENTRE, ON_THE_EDGE);
  await desk.hears("prose", "Overlap.");
}

for (const [browser, engine] of Object.entries(ENGINES)) {
  const visit = (what, steps, scale = 1) => {
    const name = `${browser}: ${what}`;
    test(name, () => atDesk(name, engine(scale), steps));
  };

  for (const scale of [1, 2]) {
    visit(`the circle is drawn and dragged at a device scale of ${scale}`, async (desk) => {
      await desk.open(probeOn());
      assert.equal(await desk.evaluate(() => document.querySelector("canvas").width), 1280 * scale);
      await dragsTheCircle(desk);
    }, scale);
  }

  visit("lost graphics come back, and so does the work", async (desk) => {
    await desk.open(probeOn());
    await dragsTheCircle(desk);
    const isDrawing = () => desk.evaluate(() => document.getElementById("status").hidden);
    await desk.loseGraphics();
    await until(isDrawing);
    // And once more, while another window is in use.
    const other = await desk.inNewWindow();
    await desk.driver.switchTo().window(desk.handle);
    other.raise();
    await until(() => desk.evaluate(() => !document.hasFocus()));
    await desk.loseGraphics();
    await desk.comeBack();
    await until(isDrawing);
    await desk.press("Control+z");
    await desk.hears("figure", STARTING_FIGURE);
    await seesCentre(desk, CENTRE);
  });

  visit("Pong pauses when another window is taken up, and has the keys on return", async (desk) => {
    await desk.open(linkTo("format = 1\n[pong]\nplay_to = 0"));
    await desk.click(WORDMARK);
    await desk.press("p");
    await desk.inNewWindow();
    await desk.comeBack();
    // A game in play says nothing.
    const frame = Number((await desk.hears("prose", /Frame [1-9]\d*\n/)).match(/Frame (\d+)\n/)[1]);
    await desk.press(",");
    await desk.hears("prose", `Frame ${frame - 1}\n`);
  });

  visit("two windows keep each other's progress", async (desk) => {
    const lesson = (name) => linkTo(`format = 1\ncourse_lesson = "${name}"`, hosted);
    await desk.open(lesson("01-coordinates"));
    const other = await desk.inNewWindow();
    await other.open(lesson("02-strip"));
    await desk.comeBack();
    await desk.click(WORDMARK);
    const progress = () => desk.evaluate(() => localStorage.getItem("nearmiss/progress.toml"));
    const earlier = await until(progress, (text) => /02-strip/.test(text));
    await desk.choose("Hint");
    assert.match(await until(progress, (text) => text !== earlier), /01-coordinates[^]*02-strip/);
  });

  visit("in another site's frame it keeps to itself, copies, and lets Tab leave", async (desk) => {
    const inCourse = async (script) => {
      await desk.driver.switchTo().defaultContent();
      const answer = await desk.evaluate(script);
      await desk.driver.switchTo().frame(0);
      return answer;
    };
    await desk.driver.get(course);
    await until(() => desk.evaluate(() => window.hasStarted));
    assert.deepEqual(await desk.evaluate(() => [scrollY, document.activeElement.localName]), [0, "body"]);

    const place = await inCourse(() => (document.querySelector("iframe").scrollIntoView(), scrollY));
    await desk.hears("prose", "Step 3 of 5");
    await desk.click(WORDMARK);
    await desk.press("PageDown");
    await desk.hears("prose", "Step 4 of 5");
    await desk.press("End");
    await desk.choose("Copy the Python");
    await desk.hears("notice", "Copied.");
    assert.match(desk.clipboard(), /def hits_vertical\(/);
    assert.equal(await inCourse(() => scrollY), place);

    const leaves = async (key, neighbour) => {
      await desk.tabTo("The end of Nearmiss", key);
      await desk.press(key);
      await desk.driver.switchTo().defaultContent();
      await until(() => desk.evaluate(() => document.activeElement.id), (id) => id === neighbour, `${key} should leave`);
    };
    await leaves("Tab", "after");
    await desk.press("Shift+Tab");
    await desk.driver.switchTo().frame(0);
    await desk.press("Shift+Tab");
    await desk.hears("focus", /^(?!The end)./);
    await leaves("Shift+Tab", "before");
  });
}
