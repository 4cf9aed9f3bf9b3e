// Where the page is, and how Chromium is started for it.

import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = pathToFileURL(inCheckout("target/web/nearmiss.html")).href;
export const BROWSER = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
