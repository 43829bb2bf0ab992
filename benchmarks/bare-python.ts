import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "@playwright/test";
import { siteHandler } from "../src/cli/site-handler.ts";

const PAGE = `<script type="module">
import { loadPyodide } from "/pyodide/pyodide.mjs";
(await loadPyodide({ stdout: () => (window.printedAt = performance.now()) })).runPython("print('hello')");
</script>`;

/** B: milliseconds from opening a page that holds nothing but Pyodide to its first printed line. */
export async function bareBoot(browser: Browser): Promise<number> {
  const files = siteHandler("node_modules/pyodide", "/pyodide/");
  const server = createServer((request, response) =>
    request.url === "/"
      ? response.setHeader("content-type", "text/html").end(PAGE)
      : files(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const printedAt = await page.waitForFunction("window.printedAt", null, { polling: 200, timeout: 120_000 });
  const milliseconds = Number(await printedAt.jsonValue());
  await page.close();
  server.close().closeAllConnections();
  return milliseconds;
}
