import { readExercises } from "../../scripts/lessons/lesson-files.ts";
import { startProvider } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage } from "./connect-page.ts";
import { LessonCell, PYTHON_WAIT } from "./lesson-cell.ts";
import { expect, test } from "./site.ts";

const exercisesOf = (lesson: string) => readExercises().filter(({ id }) => id.startsWith(`${lesson}/`));

test("a cell runs, stops, resets and keeps an edit", async ({ page }) => {
  await page.goto("start-here/");
  const loop = new LessonCell(page, "start-here/the-loop");
  const cell = new LessonCell(page, "start-here/first-call");

  await test.step("a first press, by keyboard, gives what the page showed", async () => {
    const shown = await loop.output.innerText();
    await loop.button("Run").press("Enter");
    await expect(loop.status).toHaveText("Finished.", PYTHON_WAIT);
    expect(await loop.output.innerText()).toBe(shown);
    await expect(loop.button("Run")).toBeFocused();
  });

  await test.step("a trace leads to its line", async () => {
    await loop.output
      .getByText(/^Trace:/)
      .first()
      .click();
    await loop.output.getByRole("button", { name: "line 17" }).first().click();
    await expect(loop.box.locator(".cm-marked-line")).toContainText("tools.call");
  });

  await test.step("an endless loop can be stopped", async () => {
    await cell.write("while True: pass");
    await expect(cell.output).toContainText("Output from before your edit");
    await cell.press("Run", "Running…");
    await cell.button("Stop").click();
    await expect(cell.status).toHaveText("Stopped.");
  });

  await test.step("long output says that it was cut", async () => {
    await cell.write('print("word " * 5000)');
    await cell.press("Run", "Finished.");
    await expect(cell.output).toContainText("The rest is not shown.");
  });

  await test.step("markup stays text, and a crash marks its line", async () => {
    await cell.write('print("<img src=x>")\n1 / 0');
    await cell.editor.press("ControlOrMeta+Enter");
    await expect(cell.output).toContainText("<img src=x>");
    await expect(cell.box.locator(".cm-error-line")).toHaveText("1 / 0");
    await expectAccessible(page, "a cell", "lesson-cell");
  });

  await test.step("the edit is there after a reload, and Reset can be undone", async () => {
    await page.mouse.move(0, 0);
    await page.reload();
    await cell.box.scrollIntoViewIfNeeded();
    await expect(cell.editor).toContainText("1 / 0");
    await cell.button("Reset").click();
    await expect(cell.editor).toContainText("llm.chat");
    await cell.editor.press("ControlOrMeta+z");
    await expect(cell.editor).toContainText("1 / 0");
  });
});

test("an exercise is solved by touch on a phone, and the answer outlasts a reload and Reset", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  const [exercise] = exercisesOf("reliable-tool-use");
  if (!exercise) throw new Error("Reliable tool use has no exercise.");
  await page.goto("reliable-tool-use/");
  const cell = new LessonCell(page, exercise.id);
  const done = page.locator(`[data-exercise="${exercise.id}"]`).getByText("✓ Done");

  await cell.button("Check").tap();
  await expect(cell.status).toHaveText("Not there yet.", PYTHON_WAIT);
  await expect(cell.checks).toContainText(exercise.says.replaceAll("`", ""));
  await expect(done).toBeHidden();
  await expectAccessible(page, "an exercise", ".exercise");

  await cell.editor.tap();
  await cell.editor.press("ControlOrMeta+a");
  await page.keyboard.insertText(`# Mine\n${exercise.solution}`);
  await cell.button("Check").tap();
  await expect(cell.status).toHaveText("All checks passed.", PYTHON_WAIT);
  expect(await cell.box.locator(".cm-scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await cell.editor.press("(");
  await expect(cell.status).toHaveText("Edited since the last check.");
  await expect(cell.box).toContainText("Checks from before your edit");

  await page.reload();
  await expect(done).toBeVisible();
  await cell.box.locator(".editor").evaluate((editor) => editor.scrollIntoView());
  await expect(cell.editor).toContainText("# Mine");
  await cell.button("Reset").tap();
  await cell.button("Reset").tap();
  await expect(cell.editor).not.toContainText("# Mine");
  await cell.button("Undo").tap();
  await expect(cell.editor).toContainText("# Mine");

  await page.getByRole("button", { name: "Menu" }).tap();
  await expect(
    page.locator('a[data-path="reliable-tool-use"]').getByRole("img", { name: "Started" }),
  ).toBeVisible();
  await page.close();
});

test("finishing the first lesson, without JSPI, marks it and moves Continue on", async ({ page }) => {
  await page.addInitScript("delete WebAssembly.Suspending");
  await page.goto("");
  await page.locator("a.next-step", { hasText: "Start here" }).click();
  await page.waitForURL("**/start-here/");
  for (const { id, solution } of exercisesOf("start-here")) {
    const cell = new LessonCell(page, id);
    await cell.write(solution);
    await cell.press("Check", "All checks passed.");
  }
  await expect(page.locator('a[data-path="start-here"]').getByRole("img", { name: "Done" })).toBeVisible();
  await page.goto("");
  await page.getByRole("link", { name: /^Continue: 01/ }).click();
  await expect(page).toHaveURL(/problems\/01\/$/);
});

test("a cell uses a real model only on its own button, after asking", async ({ page }) => {
  const server = await startProvider();
  try {
    await connectPage(page, server);
    server.reset();
    await page.goto("start-here/");
    const cell = new LessonCell(page, "start-here/first-call");
    await cell.press("Run", "Finished.");
    await cell.button("Run on gpt-4o-mini").click();
    const spend = page.getByRole("button", { name: "Spend and continue" });
    await expect(spend).toBeVisible();
    expect(server.chats).toEqual([]);
    await spend.click();
    await expect(cell.output).toContainText("replies are from gpt-4o-mini");
    expect(server.chats).toHaveLength(1);
  } finally {
    await server.close();
  }
});

test("the step-through, the grader and the hints answer to the reader", async ({ page }) => {
  await page.goto("start-here/");
  const walk = page.locator("step-through");
  const cards = walk.locator(".walk-messages li:visible .trace-card-title");
  await expect(cards).toHaveText(["system", "user"]);
  await walk.getByRole("button", { name: "Next" }).click();
  await expect(walk.locator("[data-line][data-current]")).toContainText("llm.chat");
  await expect(cards).toHaveText(["system", "user", "A reply, not in the list"]);
  await walk.getByRole("slider").press("End");
  await expect(cards).toHaveText(["system", "user", "assistant", "tool", "A reply, not in the list"]);
  await expect(walk.locator("[data-line][data-current]")).toContainText("return");

  const grader = page.locator(".grader-box");
  await expect(grader.getByRole("status")).toContainText("Fails");
  await grader.getByLabel("What run returns").fill("It needs Python\n`>=3.11`.");
  await expect(grader.getByRole("status")).toContainText("Passes");

  await expect(page.getByText("Hint 2 of 3")).toBeHidden();
  await page.getByText("Hint 1 of 3").click();
  await expect(page.getByText("Hint 2 of 3")).toBeVisible();
  await expect(page.getByText("Hint 3 of 3")).toBeHidden();
});
