import type { Locator, Page } from "@playwright/test";
import { expect } from "./site.ts";

/** A first run includes the start of Python. */
export const PYTHON_WAIT = { timeout: 120_000 };

/** A cell or an exercise's code, by its id: `LESSON/NAME`. */
export class LessonCell {
  readonly box: Locator;
  readonly editor: Locator;
  readonly status: Locator;
  readonly output: Locator;
  readonly checks: Locator;

  constructor(page: Page, id: string) {
    this.box = page.locator(`lesson-cell[data-id="${id}"]`);
    this.editor = this.box.getByRole("textbox", { name: /^Code of/ });
    this.status = this.box.locator(".cell-bar").getByRole("status");
    this.output = this.box.locator(".cell-result");
    this.checks = this.box.getByRole("list", { name: "Checks" });
  }

  button(name: string): Locator {
    return this.box.getByRole("button", { name, exact: true });
  }

  async write(source: string): Promise<void> {
    await this.box.locator(".editor").hover();
    await this.editor.click();
    await this.editor.press("ControlOrMeta+a");
    await this.box.page().keyboard.insertText(source);
  }

  /** Presses the button and waits for the cell's last word. */
  async press(name: "Run" | "Check", ending: string): Promise<void> {
    await this.button(name).click();
    await expect(this.status).toHaveText(ending, PYTHON_WAIT);
  }
}
