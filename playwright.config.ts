import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/browsers.ts";

/** Most pages close before optimising Python has paid off, and it takes a third of the suite's processor time. */
const NO_OPTIMISING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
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
      args: ["--disable-gpu", "--disable-quic", NO_OPTIMISING],
    },
  },
});
