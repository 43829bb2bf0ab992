import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { problemFile } from "../../src/cli/problem-files.ts";
import { stallDatabase } from "./stall-database.ts";

export const starterOf = (id: string) => readFileSync(problemFile(id, "starter.py"), "utf8");
export const solutionOf = (id: string) => readFileSync(problemFile(id, "solutions/main.py"), "utf8");

type Tab = "Problem" | "Code" | "Results" | "History" | "Help" | "Debrief";

/** The problem page, as a learner works it. */
export class Workbench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(page: Page, id: string): Promise<Workbench> {
    await page.goto(`problems/${id}/`);
    await page.locator(".workbench[data-ready]").waitFor();
    return new Workbench(page);
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "harness.py" });
  }

  /** What is being waited for, or how the last Run or Submit ended. */
  get status() {
    return this.page.locator(".action-bar > [role=status]");
  }

  get results() {
    return this.page.locator("#panel-results");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens a tab, and gives its panel. */
  async tab(name: Tab) {
    await this.page.getByRole("tablist", { name: "Workbench" }).getByRole("tab", { name }).click();
    return this.page.locator(`#panel-${name.toLowerCase()}`);
  }

  /** Replaces the code, as pasting does. */
  async write(source: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  /** The whole file, by way of Download: the editor draws only the lines in sight. */
  async source(): Promise<string> {
    const saved = this.page.waitForEvent("download");
    await this.page.locator("#panel-code").getByRole("button", { name: "Download" }).click();
    return readFileSync(await (await saved).path(), "utf8");
  }

  /** Waits for the end, and gives the status: "Run: 3 of 3 passed." */
  async run(): Promise<string> {
    await this.button("Run").click();
    return this.ending();
  }

  /** Gives "Submit: 20 of 20 passed. Solved." Pass `pay` when a real model will ask first. */
  async submit({ pay = false } = {}): Promise<string> {
    await this.button("Submit").click();
    if (pay) await this.button("Spend and continue").click();
    return this.ending();
  }

  /** Submits, and does something else before the Submit can end, however quick it is. Gives the status. */
  async submitThen(meanwhile: () => Promise<unknown>): Promise<string> {
    // An attempt is stored before it is shown.
    const release = await stallDatabase(this.page);
    await this.button("Submit").click();
    await meanwhile();
    await release();
    return this.ending();
  }

  /** A double-click whose second click comes only once `changed` has passed, as it does for a person. */
  async doubleClick(control: Locator, changed: () => Promise<unknown>, position?: { x: number; y: number }) {
    await control.click({ position });
    await changed();
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
  }

  async ending(): Promise<string> {
    await expect(this.page.locator(".action-bar progress")).toHaveCount(0, { timeout: 180_000 });
    return this.status.innerText();
  }

  /** Writes the problem's main solution, and submits it. */
  async solve(id: string, options?: { pay: boolean }): Promise<void> {
    await this.write(solutionOf(id));
    expect(await this.submit(options)).toContain("Solved.");
  }
}
