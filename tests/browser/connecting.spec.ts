import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ERRORS, openaiError, startProvider, TEST_KEY } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage, fillConnection } from "./connect-page.ts";
import { test } from "./provider.ts";
import { expect } from "./site.ts";

const badge = (page: Page) => page.locator("#model-badge");
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();
const verdict = (page: Page) => page.locator(".connection-form > [role=status]");

async function expectTest(page: Page, says: string): Promise<void> {
  await press(page, "Test connection");
  await expect(verdict(page)).toContainText(says);
}

const keyPlaces = (page: Page) =>
  page.evaluate(
    (key) =>
      (["localStorage", "sessionStorage"] as const).filter((place) =>
        JSON.stringify({ ...window[place] }).includes(key),
      ),
    TEST_KEY,
  );

test("Test connection tells the causes apart, across origins", async ({ page, server }) => {
  await fillConnection(page, server, { key: "sk-wrong-0123456789", model: "" });
  await expectTest(page, "Wrong key.");
  await page.getByLabel("Model name").fill("test-modle");
  // The 401 of a chat request has no CORS headers, so the page learns the cause from the list of models.
  await expectTest(page, "Wrong key.");
  expect(await verdict(page).innerText()).not.toContain("sk-wrong");
  await page.getByLabel("API key").fill(` ${TEST_KEY.slice(0, 9)}\u200B${TEST_KEY.slice(9)} `);
  await expectTest(page, "Unknown model.");
  await expect(verdict(page)).toContainText("lists gpt-4o-mini, gpt-6-luna, test-model");
  await page.getByLabel("Model name").fill("test-model");

  server.reset({ cors: "few-headers", quirks: ["refusesTemperature"] });
  await expectTest(page, "It works.");
  await expect(verdict(page)).toContainText("It refuses temperature");
  server.reset({ quirks: ["ignoresTools"] });
  await expectTest(page, "No tool calling.");
  server.reset({ intercept: () => ERRORS.quotaByType });
  await expectTest(page, "No credit.");
  server.reset({ intercept: () => openaiError(400, "No <img src=x> here") });
  await expectTest(page, "No <img src=x> here");
  server.reset({ cors: "anthropic" });
  await expectTest(page, "Blocked by CORS.");
  await expectAccessible(page, "the form", ".connection-form");

  const aim = async (provider: string, baseUrl: string) => {
    await page.getByLabel("Provider").selectOption(provider);
    await page.getByLabel("Base URL").fill(baseUrl);
    await page.getByLabel("API key").fill(TEST_KEY);
    await page.getByLabel("Model name").fill("test-model");
  };
  await aim("anthropic", server.baseUrl);
  await expectTest(page, "It works.");
  server.set({ workspace: "wrkspc_01" });
  await expectTest(page, "Workspace needed.");
  await page.getByLabel("Workspace ID").fill(" wrkspc_01 ");
  await expectTest(page, "It works.");
  server.reset({ cors: "none" });
  await aim("ollama", server.baseUrl);
  await expectTest(page, `OLLAMA_ORIGINS=${new URL(page.url()).origin}`);
  expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  server.reset();
  await aim("custom", server.baseUrl.replace("/v1", ""));
  await expectTest(page, "Wrong address.");
  const closed = await startProvider();
  await aim("custom", closed.baseUrl);
  await closed.close();
  await expectTest(page, "No server at this address.");
});

test("the key stays in its tab unless remembered, and Forget reaches every tab", async ({
  page,
  context,
  server,
}) => {
  await page.goto("settings/");
  await expect(badge(page)).toContainText("simulator");
  await connectPage(page, server);
  expect(await keyPlaces(page)).toEqual(["sessionStorage"]);
  await page.reload();
  await expect(badge(page)).toContainText("real model");
  expect(await page.content()).not.toContain(TEST_KEY);

  const other = await context.newPage();
  await other.goto("settings/");
  await expect(badge(other)).toContainText("key needed");
  await other.getByLabel("API key").fill(TEST_KEY);
  await other.getByLabel("Remember on this device").check();
  await press(other, "Save and use");
  expect(await keyPlaces(other)).toEqual(["localStorage"]);

  const saved = other.waitForEvent("download");
  await press(other, "Export progress");
  expect(readFileSync(await (await saved).path(), "utf8")).not.toContain(TEST_KEY);

  await press(other, "Forget key");
  await expect(badge(page)).toContainText("key needed");
  await expect.poll(() => keyPlaces(page)).toEqual([]);
  await page.getByRole("radio", { name: /Practice model/ }).check();
  await expect(badge(other)).toContainText("simulator");
});

test("a new endpoint never gets the old key, saved or only typed", async ({ page, server }) => {
  const next = await startProvider({ key: null });
  await fillConnection(page, server);
  await page.getByLabel("Base URL").fill(next.baseUrl);
  await expectTest(page, "It works.");

  await connectPage(page, server);
  await page.getByLabel("Base URL").fill(next.baseUrl);
  await expectTest(page, "It works.");
  await press(page, "Save and use");
  await expect(verdict(page)).toContainText("Saved with no key.");
  await next.close();
  expect(next.chats).toHaveLength(2);
  expect(JSON.stringify(next.requests)).not.toContain(TEST_KEY);
  expect(await keyPlaces(page)).toEqual([]);
});

test("the form says what became of a key, a price and a cap", async ({ page, server }) => {
  const form = page.locator(".connection-form");
  const save = async (says: string | RegExp) => {
    await press(page, "Save and use");
    await expect(verdict(page)).toContainText(says);
  };
  await fillConnection(page, server, { key: " ", model: "test-model" });
  await save("Not saved. This server needs a key.");

  await page.getByLabel("Base URL").fill(server.baseUrl.replace("/v1", ""));
  await page.getByLabel("API key").fill(TEST_KEY);
  await page.getByLabel("Base URL").fill(server.baseUrl);
  await expect(form).toContainText("The address changed, so the key");
  await expectTest(page, "No key.");
  await expectAccessible(page, "a cleared key", ".connection-form");
  await press(page, "Use the same key");
  await expectTest(page, "It works.");

  await page.getByText("Price and pace").click();
  const prices = async (input: string, output: string) => {
    await page.getByLabel("USD per million tokens in").fill(input);
    await page.getByLabel("USD per million tokens out").fill(output);
  };
  await prices(" ", " ");
  await save("the daily cap is 1,000,000 tokens");
  await prices("Infinity", "1");
  await save("Not saved. The price for tokens in must be a number");
  await prices("0,15", "$0.6");
  await page.getByLabel("Model name").fill("gpt-6-luna");
  await save("$0.15 per million tokens in and $0.60 out, as you entered. The daily cap is $1.00");

  for (const [typed, says] of [
    [" ", "Not saved."],
    ["2,5", "$2.50"],
    ["0", "$0.00 and"],
  ] as const) {
    await page.getByLabel("Daily cap in USD").fill(typed);
    await press(page, "Set caps");
    await expect(page.locator("form.model-settings [role=status]")).toContainText(says);
  }
  server.reset();
  await expectTest(page, "Daily cap reached.");
  expect(server.chats).toEqual([]);

  await press(page, "Start over…");
  await press(page, "Delete everything");
  await expect(page.getByRole("radio", { name: /Practice model/ })).toBeChecked();
  await expect(page.getByLabel("Daily cap in USD")).toHaveValue("1");
  await page.getByRole("radio", { name: /A real model/ }).check();
  await expect(page.getByLabel("Model name")).toHaveValue("gpt-6-luna");
  await expect(page.getByLabel("Base URL")).toHaveValue("https://api.openai.com/v1");
  await page.getByLabel("Provider").selectOption("openrouter");
  await expect(page.getByLabel("Model name")).toHaveValue("openai/gpt-6-luna");
});

test("a model about to retire is replaced in one click", async ({ page, server }) => {
  await page.clock.setFixedTime("2026-12-25");
  await connectPage(page, server);
  await expect(page.getByText("gpt-4o-mini is reported to shut down on 14 January 2027.")).toBeVisible();
  await press(page, "Switch to gpt-6-luna");
  await expect(badge(page)).toContainText("gpt-6-luna");
  await expectTest(page, "It works.");
});

test("the settings and the key of version 1 still open", async ({ page, site }) => {
  const sample = JSON.parse(
    readFileSync(new URL("../formats/model-settings.v1.json", import.meta.url), "utf8"),
  );
  await page.addInitScript(
    ([prefix, records]) => {
      for (const name in records) localStorage.setItem(prefix + name, JSON.stringify(records[name]));
    },
    [`harness-lab:${new URL(site.url).pathname}:`, sample],
  );
  await page.goto("settings/");
  await expect(badge(page)).toHaveText(/sample-model\s*real model/);
  await expect(page.getByLabel("Daily cap in USD")).toHaveValue("2.5");
});
