/** Finds the browsers that tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function find(setting: string, commands: string[], usualPlaces: string[]): string | undefined {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, but there is no such file.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return chosen || [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

/** `CHROMIUM_PATH`, or one on PATH, or Playwright's own if it has been downloaded. */
export function chromiumPath(): string | undefined {
  return find(
    "CHROMIUM_PATH",
    // The headless shell first: it draws no browser window for each page.
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    [
      chromium.executablePath(),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  );
}

/** `FIREFOX_PATH`, or one on PATH. */
export function firefoxPath(): string | undefined {
  return find(
    "FIREFOX_PATH",
    ["firefox-esr", "firefox"],
    ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  );
}

/** `WEBKIT_DRIVER_PATH`, or WebKitGTK's driver on PATH. It has no headless mode, so it needs `xvfb-run` too. */
export function webkitDriverPath(): string | undefined {
  return find("XVFB_RUN_PATH", ["xvfb-run"], []) && find("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"], []);
}
