/** Service workers are blocked here, as in most of the suite. */
import type { Page } from "@playwright/test";
import { expect, test } from "./site.ts";
import { Workbench } from "./workbench.ts";

/** `logging` notes when it was imported, which is while the snapshot is made. */
const REPORT_AND_LITTER = `import builtins, logging
print("booted at", logging._startTime, "littered", hasattr(builtins, "litter"))
builtins.litter = True
def run(task): return ""`;

/** Opens a problem, and says when the boot was that its interpreter comes from. */
async function bootOn(page: Page, problem: string): Promise<string | undefined> {
  const bench = await Workbench.open(page, problem);
  await bench.write(REPORT_AND_LITTER);
  await bench.run();
  await expect(bench.results).toContainText("littered False");
  return /booted at (\d+)/.exec(await bench.results.innerText())?.[1];
}

/** Waits until there is a snapshot that is not spoilt. */
async function kept(page: Page, spoil?: "one byte" | "beyond its hash"): Promise<void> {
  const find = async (spoil: string | undefined) => {
    const name = (await caches.keys()).find((name) => name.endsWith(":snapshots"));
    const cache = name ? await caches.open(name) : undefined;
    const [key] = (await cache?.keys()) ?? [];
    const saved = key && (await cache?.match(key));
    if (!key || !saved || saved.headers.has("spoilt")) return false;
    if (!spoil) return true;
    const headers = new Headers([...saved.headers, ["spoilt", spoil]]);
    const bytes = spoil === "one byte" ? new Uint8Array(await saved.arrayBuffer()) : new Uint8Array(64);
    // The last byte is padding, so only the hash can tell.
    bytes[bytes.length - 1] = 1;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (spoil === "beyond its hash") headers.set("sha256", hex);
    await cache?.put(key, new Response(bytes, { headers }));
    return true;
  };
  await expect.poll(() => page.evaluate(find, spoil)).toBe(true);
}

async function cutKeptWasm() {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":wasm")) ?? "");
  const [key] = await cache.keys();
  await cache.put(key, new Response((await (await cache.match(key)).blob()).slice(0, 1000)));
}

test("the next page starts from the clean snapshot, and one that is damaged is made again", async ({
  page,
}) => {
  const first = await bootOn(page, "01");
  await kept(page);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  expect(await bootOn(page, "02")).toBe(first);
  expect(fetched.filter((url) => url.includes("pyodide.asm"))).toEqual([expect.stringMatching(/mjs$/)]);

  await kept(page, "one byte");
  const second = await bootOn(page, "03");
  await kept(page, "beyond its hash");
  const third = await bootOn(page, "04");
  expect(new Set([first, second, third]).size).toBe(3);

  await kept(page);
  expect(await bootOn(page, "05")).toBe(third);

  await page.evaluate(cutKeptWasm);
  expect(await bootOn(page, "07")).not.toBe(third);

  // Python is here already, so a lesson starts it unasked.
  await Promise.all([page.waitForRequest(/pyodide.asm.mjs/), page.goto("start-here/")]);
});
