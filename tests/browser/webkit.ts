import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** The browser's own toolbar would keep its window wider than a phone. */
const THIN_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }";

const CONTROL = "\uE009";
const down = (value: string) => ({ type: "keyDown", value });
const up = (value: string) => ({ type: "keyUp", value });

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK in a phone-sized window, over plain WebDriver. Playwright drives only its own patched WebKit. */
export async function openWebKit(driverPath: string, size: { width: number; height: number }) {
  const port = await freePort();
  const settings = mkdtempSync(join(tmpdir(), "webkit-"));
  mkdirSync(join(settings, "gtk-3.0"));
  writeFileSync(join(settings, "gtk-3.0/gtk.css"), THIN_TOOLBAR);
  const driver = spawn("xvfb-run", ["-a", driverPath, `--port=${port}`], {
    env: { ...process.env, XDG_CONFIG_HOME: settings },
    stdio: "ignore",
    // A group of its own, so that the display and the browser end with it.
    detached: true,
  });
  function close() {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    rmSync(settings, { recursive: true, force: true });
  }

  let address = `http://127.0.0.1:${port}`;
  async function send(command: string, body?: object) {
    const response = await fetch(
      `${address}/${command}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    address += `/session/${(await send("session", { capabilities: {} })).sessionId}`;
    await send("timeouts", { implicit: 60_000 });
    await send("window/rect", size);
  } catch (error) {
    close();
    throw error;
  }

  const element = async (css: string) =>
    `element/${Object.values(await send("element", { using: "css selector", value: css }))[0]}`;
  const keys = (actions: object[]) =>
    send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const evaluate = <Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Result> => send("execute/sync", { script: `return (${script})(...arguments)`, args });

  return {
    close,
    evaluate,
    goto: (url: string) => send("url", { url }),
    reload: () => send("refresh", {}),
    click: async (css: string) => send(`${await element(css)}/click`, {}),
    /** Presses each key, on whatever has the focus. */
    type: (text: string) => keys([...text].flatMap((key) => [down(key), up(key)])),
    selectAll: () => keys([down(CONTROL), down("a"), up("a"), up(CONTROL)]),
    text: (css: string) => evaluate((css) => document.querySelector(css)?.textContent ?? "", css),
  };
}
