/** What the real `openai` package costs a learner who imports it, and one who does not. */
import { readFileSync } from "node:fs";
import { solutionOf, Workbench } from "../tests/browser/workbench.ts";
import { onNewPage, timedRun, type Visit } from "./workbench.ts";

const ON_OPENAI = readFileSync("src/content/docs/your-own-stack/with-chat-completions.py", "utf8");

export const realSdk = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    let wheels = 0;
    page.context().on("request", (request) => {
      if (request.url().endsWith(".whl")) wheels++;
    });
    const bench = await Workbench.open(page, "01");
    await bench.write(solutionOf("01"));
    await timedRun(page);
    const wheelsUnasked = wheels;

    await bench.write(ON_OPENAI);
    const firstRun = await timedRun(page);
    if (wheels === wheelsUnasked)
      throw new Error("No request for a wheel was seen, so none could be counted.");
    const ended = performance.now();
    await page.getByText("Python is ready, with openai").waitFor({ timeout: 120_000 });
    const readyAgain = performance.now() - ended;
    const laterRun = await timedRun(page);
    if (!(await bench.ending()).includes("3 of 3")) throw new Error("The harness on openai did not pass.");
    return { wheelsUnasked, firstRun, readyAgain, laterRun };
  });
