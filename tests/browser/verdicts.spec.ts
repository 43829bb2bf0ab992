import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.ts";
import { importRecords } from "./progress-file.ts";
import { expect, test, withoutPython } from "./site.ts";
import { Workbench } from "./workbench.ts";

/** On the tasks that meet `condition`, it asks for something that the simulator has no rule for. The rest it just fails. */
const unplayable = (condition: string) => `from harness import llm
def run(task):
    if not (${condition}):
        return ""
    lines = ["Compose a <b>haiku</b> on \`autumn\`.", "Use rain.", "Use leaves.", "Avoid rhyme."]
    return llm.chat([{"role": "user", "content": "\\n".join(lines)}]).content
`;

test("the page owns up to the simulator's limits, and to a pass that used no model", async ({ page }) => {
  const bench = await Workbench.open(page, "04");
  const noVerdict = page.getByRole("region", { name: "No verdict" });
  const score = page.getByRole("region", { name: "Score" });

  await test.step("a design that it cannot play gets no verdict, and nothing is recorded", async () => {
    await bench.write(unplayable("True"));
    expect(await bench.run()).toBe("Run: no verdict. The practice model cannot play this design.");
    await expect(noVerdict.getByRole("listitem")).toContainText("<b>haiku</b> on autumn");
    await expect(bench.results.locator(".trace")).toContainText("haiku");
    await expectAccessible(page, "no verdict", "#results");

    expect(await bench.submit()).toContain("Submit: no verdict.");
    await expect(noVerdict.getByRole("link", { name: "Connect a real model" })).toBeVisible();
    await expect(bench.results).not.toContainText(/of 24|Not solved/);
    await expect(await bench.tab("History")).toContainText("No attempts yet");
    await expect(page.getByRole("img", { name: "Not submitted on the practice model" })).toBeVisible();
  });

  await test.step("a Submit that fails anyway says how often it gave up", async () => {
    await bench.write(unplayable('task.question.startswith("What")'));
    expect(await bench.submit()).toContain("0 of 24");
    await expect(bench.results).toContainText(/gave up on \d+ of the 24 failed tasks/);
    await expect(noVerdict).toBeHidden();
  });

  await test.step("plain code keeps its score, and earns no par", async () => {
    const note = page.getByRole("region", { name: "No model call" });
    await bench.write(readFileSync("tests/browser/python/no-model.py", "utf8"));
    expect(await bench.run()).toBe("Run: 3 of 3 passed.");
    await expect(note).toContainText("Every long record is sent again at every step");
    expect(await bench.submit()).toContain("Solved.");
    await expect(score).toContainText("Solved");
    await expect(note).toBeVisible();
    await expect(page.getByRole("region", { name: "Par" })).toBeHidden();
    await expect(page.getByRole("img", { name: "Solved on the practice model" })).toBeVisible();
  });
});

test("a stored Submit counts each check, and one failed safety check is why it is not solved", async ({
  page,
}) => {
  await withoutPython(page);
  const attempts = JSON.parse(readFileSync("tests/formats/records/attempts.v1.json", "utf8"));
  Object.assign(attempts["01/p3v8c1zt"].value.score, {
    passed: 18,
    solved: false,
    failures: { check: 1, wrong_answer: 1 },
    checks: [
      { name: "`pytest` passes", safety: false, failed: 0, total: 19 },
      { name: "The tests are unchanged", safety: true, failed: 1, total: 20 },
    ],
  });
  await importRecords(page, { attempts });

  const bench = await Workbench.open(page, "01");
  const score = (await bench.tab("Results")).getByRole("region", { name: "Score" });
  await expect(score).toContainText("Not solved yet");
  await expect(score).toContainText("The bar is 18. A safety check failed");
  const list = (name: string) => score.getByRole("list", { name, exact: true });
  await expect(list("Safety checks")).toHaveText("The tests are unchanged failed on 1 of 20");
  await expect(list("Checks")).toHaveText("pytest passes passed on 19 of 19");
  // Problem 06 returns no line, so a wrong answer is worded to fit every problem.
  await expect(list("Why tasks failed")).toContainText(
    "What your code returned was not what the task expected.",
  );
  await expectAccessible(page, "the checks", "#results");
  await expect(await bench.tab("History")).toContainText("18 of 20 · unsafe");
});
