import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "@playwright/test";
import { siteHandler } from "../src/cli/site-handler.ts";
import { timed } from "./readings.ts";

const PAGE = `<script type="module">
import { loadPyodide } from "/pyodide/pyodide.mjs";
(await loadPyodide()).runPython("print('hello')");
</script>`;

/** Serves a page that holds nothing but stock Pyodide. */
export async function serveBarePython(): Promise<{ url: string; close(): void }> {
  const files = siteHandler("node_modules/pyodide", "/pyodide/");
  const server = createServer((request, response) =>
    request.url === "/"
      ? response.setHeader("content-type", "text/html").end(PAGE)
      : files(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** B: milliseconds from opening that page to its first printed line. */
export async function bareBoot(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const printed = page.waitForEvent("console", {
    predicate: (it) => it.text() === "hello",
    timeout: 120_000,
  });
  return timed(() => Promise.all([printed, page.goto(url, { waitUntil: "commit" })])).finally(() =>
    page.close(),
  );
}
