/** Gets the browsers that the tests need, unless they are there already. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromiumPath, firefoxPath, webkitDriverPath } from "./browsers.ts";

function run(command: string): boolean {
  console.log(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: "inherit", timeout: 600_000 }).status === 0;
}

/** Only as root: a test command should not ask for a password. */
const canUseApt = existsSync("/usr/bin/apt-get") && process.getuid?.() === 0;

function installWithApt(names: string): void {
  if (!canUseApt) return;
  run("apt-get update -qq");
  run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${names}`);
}

if (!chromiumPath()) run(`playwright install --no-shell ${canUseApt ? "--with-deps " : ""}chromium`);
if (!chromiumPath()) installWithApt("chromium-headless-shell");
if (!chromiumPath()) {
  console.error(
    "No Chromium was found, and none could be installed. Install one, or set CHROMIUM_PATH to it.",
  );
  process.exit(1);
}

if (!firefoxPath()) installWithApt("firefox-esr");
if (!firefoxPath())
  console.warn("No Firefox was found, so its test will be skipped. Set FIREFOX_PATH to run it.");

if (!webkitDriverPath()) installWithApt("webkit2gtk-driver xvfb xauth");
if (!webkitDriverPath())
  console.warn("No WebKitWebDriver with xvfb-run was found, so WebKit's test will be skipped.");
