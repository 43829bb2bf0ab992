/** Each Run imports both SDKs anew, so one file takes a Run's three tasks through the three dialects. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { sample } from "../breadth.ts";
import { connectPage } from "./connect-page.ts";
import { test } from "./provider.ts";
import { expect } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

const EVERY_DIALECT = readFileSync(new URL("python/every-dialect.py", import.meta.url), "utf8");

async function passes(page: Page, problem: string): Promise<void> {
  const bench = await Workbench.open(page, problem);
  await bench.write(EVERY_DIALECT);
  await bench.button("Run").click();
  await expect(bench.status).toContainText("Loading openai and anthropic");
  expect(await bench.ending(), problem).toContain("3 of 3");
}

test("the real SDKs are fetched once, when first imported, and pass the problems", async ({
  page,
  context,
}) => {
  test.slow();
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(...(/[^/]+(?=-\d.*\.whl$)/.exec(request.url()) ?? [])));
  const bench = await Workbench.open(page, "01");
  const status = page.locator(".package-status");

  await bench.write(`# import openai\n${solutionOf("01")}`);
  expect(await bench.run()).toContain("3 of 3");
  await expect(status).toHaveCount(0);
  expect(fetched).toEqual([]);

  await context.route("**/*.whl", (route) => route.abort());
  await bench.write(EVERY_DIALECT);
  await expect(status).toContainText("Could not load openai. Check your connection");
  expect(await bench.run()).toContain("not scored");
  await expect(status).toContainText("Could not load openai");
  await context.unrouteAll();
  fetched.length = 0;

  await bench.write("import pydantic");
  await expect(status).toContainText("Python is ready, with pydantic.");
  await bench.write(EVERY_DIALECT);
  await expect(status).toContainText("Python is ready, with openai and anthropic.", { timeout: 120_000 });
  expect(await bench.run()).toContain("3 of 3");
  for (const problem of sample(["02", "10"], [])) await passes(page, problem);
  expect(fetched).toContain("anthropic");
  expect(fetched).toEqual([...new Set(fetched)]);
});

test("each dialect reaches a real model, with the learner's key", async ({ page, server }) => {
  await connectPage(page, server);
  await passes(page, "01");
  expect(server.chats.length).toBeGreaterThanOrEqual(6);
  expect(server.chats.filter(({ status }) => status !== 200)).toEqual([]);
});
