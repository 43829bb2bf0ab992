import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/browsers.ts";
import { BROAD, NO_OPTIMISING } from "./tests/breadth.ts";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  grepInvert: BROAD ? undefined : /@broad/,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  // On two cores, the third keeps them busy while the others wait.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: chromiumPath(),
      args: ["--disable-gpu", "--disable-quic", `--js-flags=${NO_OPTIMISING.join(" ")}`],
    },
  },
});
