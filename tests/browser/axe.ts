import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Only colours differ between the themes, so the second gets only the rules about colour. */
const RULES = { dark: {}, light: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Checks the page, or a part of it, in both themes. */
export async function expectAccessible(page: Page, where: string, part = "html"): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${axe.source}; undefined`);
  for (const [theme, rules] of Object.entries(RULES)) {
    const found = await page.evaluate(
      async ({ theme, rules, part }) => {
        document.documentElement.dataset.theme = theme;
        const { violations } = await window.axe.run(part, {
          ...rules,
          iframes: false,
          resultTypes: ["violations"],
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      },
      { theme, rules, part },
    );
    expect.soft(found, `${where}, ${theme}`).toEqual([]);
  }
}
