// How each browser is started with real windows, under WebDriver, at a given device scale.

import { BROWSER, onPath } from "./browser.js";

const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];

export const ENGINES = {
  Chromium: (scale) => ({
    driver: "chromedriver",
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: BROWSER.executablePath,
        args: [...BROWSER.args, ...asRoot, `--force-device-scale-factor=${scale}`, "--disable-component-update"],
      },
    },
  }),

  Firefox: (scale) => ({
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? onPath("firefox-esr"),
        prefs: {
          // Under WebDriver it would pretend that every window has the focus.
          "focusmanager.testmode": false,
          "layout.css.devPixelsPerPx": String(scale),
          "webgl.force-enabled": true,
        },
      },
    },
  }),

  WebKit: (scale) => ({
    driver: "WebKitWebDriver",
    // On x86-64, WebKitGTK 2.50's in-place interpreter reads its place in the code from below the stack pointer as a
    // call returns. A signal at that instant crashes the page, at an address that ends in 46505845.
    environment: { GDK_SCALE: String(scale), JSC_useWasmIPInt: "false" },
    capabilities: { browserName: "MiniBrowser" },
  }),
};
