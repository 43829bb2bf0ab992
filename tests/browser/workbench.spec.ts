import type { Page } from "@playwright/test";
import { expect, test } from "./site.ts";
import { solutionOf, starterOf, Workbench } from "./workbench.ts";

// One learner's visit, on one interpreter.
test.describe.configure({ mode: "serial" });

let page: Page;
let bench: Workbench;
const pageErrors: Error[] = [];

test.beforeAll(async ({ browser, site }) => {
  page = await (await browser.newContext({ baseURL: site.url })).newPage();
  page.on("pageerror", (error) => pageErrors.push(error));
  bench = new Workbench(page);
});
test.afterEach(() => expect(pageErrors).toEqual([]));
test.afterAll(() => page.context().close());

const openFile = (name: string, content: string | Buffer) =>
  page
    .getByLabel("File to open")
    .setInputFiles({ name, mimeType: "text/x-python", buffer: Buffer.from(content) });

test("the starter's trace is readable, and Run can be pressed, before any script has come", async () => {
  const scripts = Promise.withResolvers<void>();
  await page.route("**/_astro/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto("problems/01/", { waitUntil: "commit" });
  await page.waitForFunction(() => document.readyState !== "loading");
  await expect((await bench.tab("Results")).locator(".trace-card").first()).toBeVisible();
  await bench.button("Run").click();
  scripts.resolve();
  await expect(bench.status).not.toContainText("Run tries");
  await page.unrouteAll();
  expect(await bench.ending()).toBe("Run: 0 of 3 passed.");
});

test("a Submit that fails shows the bar and the kinds of failure, and no task", async () => {
  expect(await bench.submit()).toBe("Submit: 0 of 20 passed. The bar is 18.");
  await expect(page.getByRole("list", { name: "Why tasks failed" })).toContainText("20 × Out of steps");
  await expect(bench.results).toContainText("“hidden” means only that it never shows these tasks");
  await expect(bench.results.locator(".trace")).toHaveCount(0);
  await bench.button("Last Run").click();
  await bench.button("Show the trace full screen").click();
  await page.getByRole("dialog").locator(".trace-card").last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("dialog").getByText("Your Run")).toBeInViewport();
  await page.keyboard.press("Escape");
});

test("a card leads to its line, also after the code has moved", async () => {
  await bench.write(`# one\n# two\n${starterOf("01")}`);
  await bench.results
    .getByRole("button", { name: /^line \d+$/ })
    .first()
    .click();
  await expect(page.locator(".cm-marked-line")).toContainText("llm.chat(");
  await expect(bench.editor).toBeFocused();
});

test("a traceback marks its line until the next edit", async () => {
  await bench.write('def run(task):\n    raise ValueError("<b>no</b> `x`")\n');
  await bench.editor.press("ControlOrMeta+Enter");
  await expect(page.locator(".cm-error-line")).toContainText("raise ValueError");
  await expect(page.locator(".cm-error-note")).toHaveText("ValueError: <b>no</b> x");
  await expect(page.locator(".cm-error-note code")).toHaveText("x");
  await bench.editor.press("#");
  await expect(page.locator(".cm-error-line")).toHaveCount(0);
});

test("a pasted character that Python refuses is marked and named as it is typed", async () => {
  for (const [source, name] of [
    ["x = 1\nprint(“hi”)\n", "left double quotation mark"],
    ["x = 1\ny =\u00a02\n", "no-break space"],
    ["if 1:\n    x = 1\n\ty = 2\n", "mixes tabs and spaces"],
  ] as const) {
    await bench.write(source);
    await expect(async () => {
      await bench.editor.press("F8");
      await expect(page.locator(".cm-diagnostic")).toContainText(name, { timeout: 500 });
    }).toPass();
    await expect(page.locator(".cm-lint-marker-error")).toHaveCount(1);
  }
});

test("the editor completes and explains the harness API", async () => {
  await bench.write("out = llm.chat([])\nout");
  await page.keyboard.type(".tool");
  await page.getByRole("option", { name: /tool_calls/ }).click();
  await expect(bench.editor).toContainText("out.tool_calls");
  await bench.editor.getByText("chat", { exact: true }).hover();
  await expect(page.locator(".cm-harness-help")).toContainText("Costs one step");
});

test("an endless loop says what is awaited, Stop ends it, and the next Run works", async () => {
  await bench.write("def run(task):\n    while True:\n        pass\n");
  await bench.button("Run").click();
  await expect(bench.status).toContainText("press Stop");
  await bench.button("Stop").click();
  await expect(bench.status).toHaveText("Stopped. Nothing was scored.");
  await bench.write(solutionOf("01"));
  expect(await bench.run()).toBe("Run: 3 of 3 passed.");
});

test("Compare offers the starter and every Run in History", async () => {
  await bench.results.getByRole("tab", { name: "Compare" }).click();
  await expect(page.getByLabel("Compare with").locator("option")).toHaveText([
    /^Run at/,
    "The starter",
    /^Run at/,
  ]);
});

test("a file opens the same whatever its line ends, and a bad one changes nothing", async () => {
  const clean = "def run(task):\n    return 'é'\n";
  await openFile("windows.py", `\ufeff${clean.replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Opened windows.py.")).toBeVisible();
  expect(await bench.source()).toBe(clean);
  await openFile("old.py", Buffer.from(clean, "latin1"));
  await expect(page.getByText("old.py is not UTF-8 text")).toBeVisible();
  expect(await bench.source()).toBe(clean);
});

test("Reset starter can be undone, by its button and by the keyboard", async () => {
  await bench.write("# never run\n");
  for (const undo of [() => bench.button("Undo").click(), () => bench.editor.press("ControlOrMeta+z")]) {
    await bench.button("Reset starter").click();
    expect(await bench.source()).toBe(starterOf("01"));
    await undo();
    expect(await bench.source()).toBe("# never run\n");
  }
});

test("History restores an attempt, and keeps the draft that it replaced", async () => {
  await bench.write("# only here\n");
  const history = await bench.tab("History");
  await expect(history.getByRole("img", { name: "oldest first: 0%, 0%, 0%, 100%" })).toBeVisible();
  const rows = history.getByRole("listitem");
  // The draft that is set aside pushes each row down, so the second click meets another attempt's Restore.
  await bench.doubleClick(rows.filter({ hasText: "0 of 20" }).getByRole("button", { name: "Restore" }), () =>
    expect(rows).toHaveCount(5),
  );
  expect(await bench.source()).toBe(starterOf("01"));
  await rows.filter({ hasText: "3 of 3" }).getByRole("button", { name: "Restore" }).click();
  expect(await bench.source()).toBe(solutionOf("01"));

  await page.reload();
  await rows.first().getByRole("button", { name: "Source" }).click();
  await expect(rows.first().getByRole("textbox")).toHaveValue("# only here\n");
});

test("hints come one at a time, and the solution only on request", async () => {
  await bench.write(starterOf("01"));
  const help = await bench.tab("Help");
  const hints = help.getByRole("region", { name: "Hints" }).locator(".hints > li");
  await expect(hints).toHaveCount(0);
  for (const count of [1, 2, 3]) {
    await bench.button(`Show hint ${count} of 3`).click();
    await expect(hints).toHaveCount(count);
  }
  const ask = bench.button("Show the solution now");
  await bench.doubleClick(ask, () => expect(bench.button("Cancel")).toBeVisible(), { x: 140, y: 10 });
  await bench.button("Cancel").click();
  await ask.click();
  await expect(help.locator("ins")).toHaveCount(0);
  await bench.button("Yes, show the solution").click();
  await expect(help.locator("ins").filter({ hasText: "resp.message" }).first()).toBeVisible();
  await bench.button("Put the solution in the editor").click();
  expect(await bench.source()).toBe(solutionOf("01"));
});

test("solving opens par, a new hidden set and the debrief, whose note is kept", async () => {
  await expect(await bench.tab("Debrief")).toContainText("Solve the problem");
  await bench.submit();
  await expect(page.getByRole("region", { name: "Par" }).getByText("At par", { exact: true })).toHaveCount(2);
  await bench.write("# a later edit\n");
  await bench.button("Try a new hidden set").click();
  await expect(bench.results).toContainText("hidden set 2");
  expect(await bench.ending()).toContain("Solved.");
  expect(await bench.source()).toBe("# a later edit\n");

  await bench.button("Explain your fix").click();
  const note = page.getByLabel("What was the fault");
  await note.fill("The result never reached the model.");
  await bench.button("Show a model explanation").click();
  await expect(page.locator(".follow-up")).toHaveCount(3);
  await page.reload();
  await expect(note).toHaveValue("The result never reached the model.");
  await expect(page.getByText("Submit uses hidden set 2")).toBeVisible();
});

test("a Submit that ends while the learner types in Debrief moves nothing", async () => {
  const note = page.getByLabel("What was the fault");
  await bench.button("Back to the first set").click();
  await expect(page.getByText("Submit uses hidden set")).toBeHidden();
  expect(await bench.submitThen(() => note.fill("Before"))).toContain("0 of 20");
  await page.keyboard.type(" and after.");
  await expect(note).toHaveValue("Before and after.");

  await bench.tab("Results");
  await expect(bench.results).toContainText("Not solved yet");
  await expect(bench.results).not.toContainText("hidden set 2");
  await expect(bench.button("Show results")).toBeHidden();
  await bench.write(solutionOf("01"));
  await bench.tab("Debrief");
});

test("the halves are resized by dragging and by keyboard", async () => {
  const divider = page.getByRole("separator", { name: "Width of the left half" });
  const left = async () => Math.round((await page.locator("#panel-debrief").boundingBox())?.width ?? 0);
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(576, 400);
  await page.mouse.up();
  await expect.poll(left).toBe(576);
  await divider.press("End");
  await expect.poll(left).toBe(1080);
});

test("on a phone the halves become tabs, and a card's line opens the code", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  await bench.tab("Results");
  await expect(bench.editor).toBeHidden();
  await expect(page.locator("#model-badge")).toBeInViewport({ ratio: 1 });
  await bench.button("Last Run").click();
  await bench.results
    .getByRole("button", { name: /^line \d+$/ })
    .first()
    .click();
  await expect(page.locator(".cm-marked-line")).toBeInViewport();
  await expect(bench.results).toBeHidden();
  const size = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  expect(size).toEqual([390, 800]);
});

test("search finds a statement, and indexes no hint, solution or trace", async ({ site }) => {
  const indexed = await page.evaluate(async (address) => {
    const { results } = await (await import(address)).search("tool result goes missing");
    const pages = await Promise.all(results.map((result: { data(): unknown }) => result.data()));
    return pages.find(({ url }) => url.endsWith("problems/01/"))?.content;
  }, `${site.url}pagefind/pagefind.js`);
  const squeezed = (text: string | null) => (text ?? "").replace(/\W/g, "");
  const paragraph = async (within: string) =>
    squeezed(await page.locator(`${within} .prose > p:not(.notice)`).first().textContent());
  await bench.tab("Help");
  expect(squeezed(indexed)).toContain(await paragraph("#panel-problem"));
  expect(squeezed(indexed)).not.toContain(await paragraph(".hints"));
  expect(squeezed(indexed)).not.toContain(await paragraph("[aria-label=Solution]"));
  expect(indexed).not.toContain("Task 1");
});
