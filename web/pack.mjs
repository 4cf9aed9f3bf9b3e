// Puts wasm-bindgen's output, the scripts and the page's own words into page.html.
// Usage: node web/pack.mjs BINDINGS_FOLDER OUTPUT_FILE

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LARGEST_PAGE = 3_500_000;

const [bindings, output] = process.argv.slice(2);
const beside = (path) => new URL(path, import.meta.url);

/** The `page-` messages of one language, which have no arguments and take one line each. */
function pageWords(code) {
  const catalogue = readFileSync(beside(`../assets/text/${code}/sharing.ftl`), "utf8");
  return Object.fromEntries([...catalogue.matchAll(/^(page-[\w-]+) = (.+)$/gm)].map(([, key, text]) => [key, text]));
}

/** Serbian has one spelling in two alphabets. */
function inLatinLetters(words) {
  const cyrillic = "абвгдђежзијклљмнњопрстћуфхцчџш";
  const latin = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š".split(" ");
  const capital = (letters) => letters[0].toUpperCase() + letters.slice(1);
  const spell = (letter) => latin[cyrillic.indexOf(letter)] ?? capital(latin[cyrillic.indexOf(letter.toLowerCase())]);
  return Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.replace(/\p{sc=Cyrillic}/gu, spell)]));
}

/**
 * Two signs for every 13 bits, in groups of 16, which is 8% shorter than base64. The digits run from `#` to `~` without `<`, so nothing in
 * them can end a script. start.js reads it.
 */
function inBase91(bytes) {
  const digit = (value) => value + (value < 25 ? 35 : 36);
  const signs = Buffer.alloc(16 * Math.ceil(bytes.length / 13));
  for (let at = 0, index = 0, bits = 0, held = 0; at < signs.length; bits >>>= 13, held -= 13) {
    for (; held < 13; held += 8) bits |= (bytes[index++] ?? 0) << held;
    signs[at++] = digit((bits & 8191) % 91);
    signs[at++] = digit(Math.floor((bits & 8191) / 91));
  }
  return `${bytes.length} ${signs.toString("latin1")}`;
}

function script(path) {
  const source = readFileSync(path, "utf8");
  if (/<\/script|<!--/i.test(source)) throw new Error(`${path} would end its script element`);
  return `\n${source}`;
}

// A page that is all ASCII is decoded and parsed faster.
const hex = (character) => character.charCodeAt(0).toString(16).padStart(4, "0");
const escaped = (text) => text.replace(/[&<]|[^ -~]/g, (character) => `&#x${hex(character)};`);
const words = readdirSync(beside("../assets/text")).map((code) => [code, pageWords(code)]);
const wordsByCode = { ...Object.fromEntries(words), "sr-Latn": inLatinLetters(pageWords("sr")) };
const parts = {
  words: JSON.stringify(wordsByCode).replace(/<|[^ -~]/g, (character) => `\\u${hex(character)}`),
  "no-script": words.map(([code, said]) => `<p lang="${code}">${escaped(said["page-no-script"])}</p>`).join(""),
  bindings: script(join(bindings, "nearmiss.js")),
  program: inBase91(readFileSync(join(bindings, "nearmiss_bg.wasm.gz"))),
};
const template = readFileSync(beside("page.html"), "utf8");
const page = template.replace(/{{([\w.-]+)}}/g, (_, name) => parts[name] ?? script(beside(name)));
writeFileSync(output, page);

const size = Buffer.byteLength(page);
console.log(`${output}: ${size} bytes`);
if (size > LARGEST_PAGE) {
  console.error(`That is over the limit of ${LARGEST_PAGE} bytes.`);
  process.exitCode = 1;
}
