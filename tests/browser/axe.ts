import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const ABOUT_COLOUR = ["color-contrast", "link-in-text-block"];

/** Checks the page, or a part of it, in both themes. Only colours differ, so the second gets only those rules. */
export async function expectAccessible(page: Page, where: string, part?: string): Promise<void> {
  for (const theme of ["dark", "light"]) {
    await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ iframes: false, resultTypes: ["violations"] });
    if (part) axe.include(part);
    if (theme === "light") axe.withRules(ABOUT_COLOUR);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(found, `${where}, ${theme}`).toEqual([]);
  }
}
