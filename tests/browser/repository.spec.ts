import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { createTarGzip } from "nanotar";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

const constants = (count: number) =>
  Array.from({ length: count }, (_, at) => `KETTLE_LIMIT_${at + 10} = ${7000 + at * 13}\n`).join("");

const upload = (name: string, bytes: Uint8Array) => ({ name, mimeType: "", buffer: Buffer.from(bytes) });

test("a learner's own repository is taken in, kept, refused when broken, and removed", async ({
  page,
}, info) => {
  const sent: string[] = [];
  page.context().on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await page.goto("settings/");
  const panel = page.locator(".repository-settings");
  const inUse = panel.getByRole("region", { name: "Repository in use" });
  const status = panel.getByRole("status");
  const archive = panel.getByLabel("Repository archive");
  const fit = inUse.getByRole("listitem");
  await expect(inUse).toContainText("Built in");

  const zip = zipSync({ "top/kettle.py": Buffer.from(constants(80)), "top/.git/HEAD": Buffer.from("x") });
  await test.step("a zip, whose name stays text", async () => {
    await archive.setInputFiles(upload("<b>kettle.zip", zip));
    await expect(inUse.locator("strong")).toHaveText("<b>kettle");
    await expect(inUse.getByRole("definition")).toHaveText(["1", "2 kB", "80", "80"]);
    await expect(fit.first()).toContainText(/^01.*Runs on yours/);
    await expectAccessible(page, "the repository", ".repository-settings");
  });

  await test.step("a bad archive changes nothing", async () => {
    await archive.setInputFiles(upload("cut.zip", zip.subarray(0, 100)));
    await expect(status).toContainText("Cannot use cut.zip. The archive is cut short");
    await archive.setInputFiles(upload("prose.zip", zipSync({ "a.md": Buffer.from("Hello") })));
    await expect(status).toContainText("nothing to ask about");
    await page.reload();
    await expect(inUse).toContainText("<b>kettle");
  });

  // It stays open while the repository is changed in the first tab.
  const problemPage = await page.context().newPage();
  const bench = await Workbench.open(problemPage, "01");

  const home = await page.context().newPage();
  await home.goto("./");
  async function expectSolved(solved: boolean) {
    await expect(home.locator(".home-heading", { hasText: "Problems" })).toContainText(
      `${Number(solved)} of`,
    );
    for (const mark of ['a[data-path="problems/01"] .progress-mark.done', ".solved-mark.pass"])
      await expect(problemPage.locator(mark)).toHaveCount(Number(solved));
  }

  await test.step("problems ask about it", async () => {
    await bench.write(solutionOf("01"));
    expect(await bench.run()).toContain("3 of 3 passed");
    await expect(bench.results).toContainText("KETTLE_LIMIT_");
    expect(await bench.submit()).toContain("Solved.");
    await expectSolved(true);
  });

  await test.step("a tar.gz with too few facts for the problem", async () => {
    await archive.setInputFiles(
      upload("urn.tar.gz", await createTarGzip([{ name: "urn.py", data: constants(2) }])),
    );
    await expect(inUse.getByRole("definition")).toHaveText(["1", "1 kB", "2", "2"]);
    // 03, 21 and 24 bring their own facts.
    await expect(status).toContainText(/^3 of the \d+ problems/);
    await expect(fit.first()).toContainText(/^01.*Uses the practice repository. It needs 23 .* has 2\./);
    await expectSolved(false);
    await expect(await bench.tab("Problem")).toContainText("urn has too few facts");
    await bench.button("Run on the practice repository").click();
    expect(await bench.ending()).toContain("3 of 3 passed");
  });

  const folder = info.outputPath("teapot");
  mkdirSync(join(folder, "src/node_modules"), { recursive: true });
  writeFileSync(join(folder, "src/node_modules/skipped.py"), "SKIPPED = 45\n");
  writeFileSync(join(folder, "src/teapot.py"), constants(70));

  await test.step("a chosen folder", async () => {
    // Chromium lists a folder only for the tab in front.
    await page.bringToFront();
    await panel.getByLabel("Repository folder").setInputFiles(folder);
    await expect(inUse.getByRole("definition")).toHaveText(["1", "2 kB", "70", "70"]);
  });

  await test.step("the first again, under a long name, has its marks back", async () => {
    await archive.setInputFiles(upload(`${"kettle".repeat(30)}.zip`, zip));
    await expect(status).toContainText("kettlekettle");
    await expectSolved(true);
    for (const tab of [page, home, problemPage]) {
      await tab.setViewportSize({ width: 390, height: 800 });
      await expect.poll(() => tab.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await tab.setViewportSize({ width: 1280, height: 720 });
    }
  });

  await test.step("back to the built-in one", async () => {
    await panel.getByRole("button", { name: "Back to the built-in one" }).click();
    await expect(inUse).toContainText("Built in");
    expect(await bench.run()).toContain("3 of 3 passed");
    await expect(bench.results).not.toContainText("KETTLE_LIMIT_");
    await problemPage.close();
  });

  await test.step("a dropped folder", async () => {
    const target = panel.getByRole("group", { name: "Use your own repository" });
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    const drag = {
      x: box.x + 20,
      y: box.y + 20,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    };
    const browser = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, ...drag });
    await expect(inUse.locator("strong")).toHaveText("teapot");
    await expect(inUse.getByRole("definition")).toHaveText(["1", "2 kB", "70", "70"]);
  });

  await test.step("Start over forgets it", async () => {
    await page.getByRole("button", { name: "Start over…" }).click();
    await page.getByRole("button", { name: "Delete everything" }).click();
    await expect(inUse).toContainText("Built in");
    await expect(panel).not.toContainText("teapot");
  });

  expect(sent).toEqual([]);
});
