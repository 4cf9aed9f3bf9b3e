// Where the page is, what it is tried with, and how Chromium is started for it.

import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
export const PAGE = pathToFileURL(inCheckout("target/web/nearmiss.html")).href;
export const OUTPUT = inCheckout("target/web-test");
export const screenshotPath = (name) => `${OUTPUT}/${name.replaceAll(/\W+/g, "-")}.png`;
export const linkTo = (document, page = PAGE) => `${page}#v1.${deflateSync(document).toString("base64url")}`;
export const probeOn = (page = PAGE) => linkTo("format = 1\n[probe]", page);
export const STARTING_FIGURE = "d = 40; r = 50";
export const BROWSER = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
export const codeLink = (source) => linkTo(`format = 1\n[code]\nsource = ${JSON.stringify(source)}`);
