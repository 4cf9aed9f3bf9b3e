// A pupil's code, a recording and a class in the built page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { codeLink, inCheckout } from "./browser.js";
import { journey } from "./visit.js";

const text = (path) => readFileSync(inCheckout(path), "utf8");
const SQUARE = "def hits_rect(cx, cy, r, x, y, w, h):\n    return x - r <= cx <= x + w + r and y - r <= cy <= y + h + r\n";
const GAME = `import pygame\r\nscreen = pygame.display.set_mode((640, 480))\r\n${SQUARE}while True:\r\n    pygame.display.flip()\r\n`;

async function drop(visit, files) {
  const dataTransfer = await visit.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, contents] of Object.entries(files)) transfer.items.add(new File([contents], name));
    return transfer;
  }, files);
  await visit.page.dispatchEvent("canvas", "drop", { dataTransfer });
}

for (const [locale, code] of [["en-GB", "en"], ["sr-RS", "sr"], ["sv-SE", "sv"]]) {
  journey(`a whole game that is dropped shows its corner bug, in ${code}`, { locale }, async (visit) => {
    await visit.open();
    await drop(visit, { "flappy.py": GAME });
    await visit.hears("prose", text(`assets/text/${code}/judge.ftl`).match(/^rule-bounding-box-behaves = (.+)$/m)[1]);
  });
}

journey("code is typed with indents, and outlasts a reload", {}, async (visit) => {
  await visit.open(codeLink("# mine"));
  await visit.page.mouse.click(400, 250);
  await visit.press("Control+End");
  for (const line of SQUARE.trim().split("\n")) {
    await visit.press("Enter");
    await visit.page.keyboard.type(line.trim(), { delay: 15 });
  }
  await visit.hears("prose", "bounding box");
  await visit.reload();
  await visit.hears("prose", "bounding box");
  const saved = readFileSync(await visit.download(() => visit.press("Control+s")), "utf8");
  assert.equal(saved, `# mine\n${SQUARE.trim()}`);
});

journey("code that would never end, or never fit, gets its message", {}, async (visit) => {
  const bodies = ["while True: pass", "return hits_rect(cx, cy, r, x, y, w, h)", "return 9**9**9", "return [0] * 10**10"];
  await visit.open();
  for (const body of [...bodies, `return ${"(".repeat(5000)}1${")".repeat(5000)}`, `return ${"-".repeat(5000)}1`]) {
    await drop(visit, { "a.py": SQUARE });
    await visit.hears("prose", "bounding box");
    await drop(visit, { "a.py": `${SQUARE.split("\n")[0]}\n    ${body}` });
    await visit.hears("prose", /Line \d/);
  }
});

journey("a recording opens on its fault", {}, async (visit) => {
  await visit.open();
  await drop(visit, { "pong.nmrec": text("tests/fixtures/format-1/pong.nmrec") });
  await visit.hears("prose", "pygame.draw.circle(");
});

journey("several files are a class, of which nothing is stored", {}, async (visit) => {
  await visit.open();
  await drop(visit, { "Ana.py": SQUARE, "Bo.py": text("assets/python/circle.py"), "notes.docx": "?" });
  await visit.hears("prose", "Not a hand-in");
  const marks = readFileSync(await visit.download(() => visit.press("Control+s")), "utf8");
  assert.match(marks, /\nAna,Ana.py,0,.*wrong\nBo,Bo.py,3,/);
  await visit.reload();
  assert.doesNotMatch(await visit.evaluate(() => JSON.stringify(localStorage)), /Ana|hits_rect/);
});
