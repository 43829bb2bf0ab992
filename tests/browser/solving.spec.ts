import { problemIds } from "../../src/cli/problem-files.ts";
import { sample } from "../breadth.ts";
import { ERRORS, startProvider } from "../provider-server/server.ts";
import { connectPage } from "./connect-page.ts";
import { expect, test } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

/** Reads the failing trace, fixes the code, runs, submits, reloads, and finds the draft and the score. */
async function solveAsLearner(bench: Workbench, id: string, { real = false } = {}) {
  const { page } = bench;
  await expect((await bench.tab("Results")).getByRole("tab", { selected: true }).first()).toContainText(
    "failed",
  );

  const draft = `${solutionOf(id)}# mine\n`;
  await bench.write(draft);
  expect(await bench.run()).toMatch(/^Run: (\d+) of \1 passed/);
  expect(await bench.submit({ pay: real })).toContain("Solved.");
  const score = await page.getByRole("region", { name: "Score" }).innerText();
  await expect(bench.results.locator(".trace")).toHaveCount(0);

  await page.reload();
  await expect(page.getByRole("region", { name: "Score" })).toHaveText(score, { useInnerText: true });
  await expect(bench.editor).toBeVisible();
  expect(await bench.source()).toBe(draft);
  const [solvedOn, other] = real ? ["a real", "the practice"] : ["the practice", "a real"];
  await expect(page.getByRole("img", { name: `Solved on ${solvedOn} model` }).first()).toBeVisible();
  await expect(page.getByRole("img", { name: `Not submitted on ${other} model` })).toBeVisible();
}

const END_TO_END = sample(["01", "07"], ["01"]);
const LOOKUPS = sample(
  problemIds().filter((id) => id < "10"),
  ["01", "06", "09"],
);

test("a learner solves problem after problem, and the home page shows it", async ({ page, context }) => {
  test.slow();
  const wheels: string[] = [];
  context.on("request", (request) => request.url().endsWith(".whl") && wheels.push(request.url()));
  for (const id of LOOKUPS) {
    await test.step(id, async () => {
      const bench = await Workbench.open(page, id);
      await (END_TO_END.includes(id) ? solveAsLearner(bench, id) : bench.solve(id));
    });
  }
  expect(wheels).toEqual([]);

  await test.step("10, on real pytest", async () => {
    const bench = await Workbench.open(page, "10");
    const results = await bench.tab("Results");
    await results.getByRole("tab", { name: "Changes" }).click();
    await expect(results.locator(".change").first()).toContainText(/\.py.*\+1 −1/);
    await solveAsLearner(bench, "10");
    expect(wheels.join()).toContain("/pytest-");
  });

  const solved = LOOKUPS.length + 1;
  await page.goto("./");
  await expect(page.getByText(`${solved} of ${problemIds().length} solved`)).toBeVisible();
  await expect(page.getByRole("img", { name: "Solved on the practice model: best" })).toHaveCount(solved);
  await expect(page.getByRole("img", { name: "Not submitted on a real model" })).toHaveCount(
    problemIds().length,
  );
});

test("problems are solved in a browser without JSPI", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
  for (const id of END_TO_END) await solveAsLearner(await Workbench.open(page, id), id);
  expect(await page.evaluate(() => "Suspending" in WebAssembly)).toBe(false);
});

test("problems are solved with a key, and a provider's failure is resumed, never scored", async ({
  page,
}) => {
  const server = await startProvider();
  try {
    await connectPage(page, server);
    for (const id of END_TO_END) await solveAsLearner(await Workbench.open(page, id), id, { real: true });
    expect(server.chats.length).toBeGreaterThan(END_TO_END.includes("07") ? 100 : 40);

    const bench = await Workbench.open(page, "01");
    server.reset();
    await bench.run();
    expect(server.chats).toHaveLength(0);

    server.reset({ quirks: ["refusesTemperature"] });
    await page.getByLabel("Run without cache").check();
    await bench.run();
    expect(server.chats.length).toBeGreaterThan(0);
    await expect((await bench.tab("History")).getByRole("listitem").first()).toContainText(
      "refused “temperature”",
    );

    server.reset({ intercept: (count) => count > 5 && ERRORS.quotaByCode });
    expect(await bench.submit({ pay: true })).toBe("Submit: not scored.");
    await page.getByRole("link", { name: "Open Settings" }).click();
    await page.waitForURL("**/settings/");
    await Workbench.open(page, "01");
    await expect((await bench.tab("History")).getByRole("listitem")).toHaveCount(4);
    await expect((await bench.tab("Results")).getByRole("alert")).toContainText("Your Submit was not scored");

    server.reset();
    await bench.button("Resume").click();
    await bench.button("Spend and continue").click();
    expect(await bench.ending()).toContain("Solved.");
    await expect(bench.results.getByRole("alert")).toHaveCount(0);
  } finally {
    await server.close();
  }
});
