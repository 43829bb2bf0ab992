import { expect, type Page } from "@playwright/test";
import { type ProviderServer, TEST_KEY } from "../provider-server/server.ts";

/** Opens Settings and fills in the server as a custom endpoint, without saving. */
export async function fillConnection(
  page: Page,
  server: ProviderServer,
  { model = "gpt-4o-mini", key = TEST_KEY, replySeconds = "" } = {},
) {
  await page.goto("settings/");
  await page.getByRole("radio", { name: /A real model/ }).check();
  await page.getByLabel("Provider").selectOption("custom");
  await page.getByLabel("Base URL").fill(server.baseUrl);
  await page.getByLabel("API key").fill(key);
  await page.getByLabel("Model name").fill(model);
  if (!replySeconds) return;
  await page.getByText("Price and pace").click();
  await page.getByLabel("Seconds to wait for a reply").fill(replySeconds);
}

/** Connects as a learner does. The key lasts as long as this page's tab. */
export async function connectPage(
  page: Page,
  server: ProviderServer,
  typed?: Parameters<typeof fillConnection>[2],
) {
  await fillConnection(page, server, typed);
  const model = await page.getByLabel("Model name").inputValue();
  await page.getByRole("button", { name: "Save and use" }).click();
  await expect(page.locator("#model-badge")).toContainText(model);
}
