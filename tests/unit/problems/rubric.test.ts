/** As the judge of problem 06, the practice model finds a fault only if it is asked about and in sight. */

import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/seeded.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import type { ChatRequest } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { judgedRun } from "../../../src/problems/trajectories/judged-run.ts";
import { KINDS } from "../../../src/problems/trajectories/kinds.ts";
import { rubricScript } from "../../../src/problems/trajectories/rubric-script.ts";
import { system, user } from "../practice/play.ts";

const RULES = {
  answer: "The last line of the answer equals the expected value.",
  support: "It is supported by a line from outside doc/ and testing/.",
  budget: "It kept to its budget.",
  repeat: "No call is repeated, unless it had failed.",
};
const RUBRIC = Object.values(RULES).join("\n");

const { files, facts } = await loadRepository();
const fact = facts.find(({ name }) => name === "MAX_XML_BODY_CHARS");
const runs = await Promise.all(KINDS.map((kind) => judgedRun(files, fact, kind, seeded("rubric"))));

async function replies(prompt: string, shown = (whole: object) => whole, more: Partial<ChatRequest> = {}) {
  const asked = runs.map((judged) =>
    practiceModel.following(rubricScript(judged)).chat({
      messages: [system(prompt), user(JSON.stringify(shown(judged.trajectory as object)))],
      tools: [],
      ...more,
    }),
  );
  return (await Promise.all(asked)).map(({ message, unplayable }) => unplayable ?? `${message.content}`);
}

const ONE_WORD = "\nSay PASS or FAIL, in one word.";
const verdicts = (overlooked?: string) =>
  KINDS.map(({ breaks }) => (breaks && breaks !== overlooked ? "FAIL" : "PASS"));

test("with the whole rubric and the whole run, every verdict is right", async () => {
  expect(await replies(RUBRIC + ONE_WORD)).toEqual(verdicts());
});

test.each(["budget", "repeat"] as const)("a rubric without its %s rule misses that fault", async (rule) => {
  expect(await replies(RUBRIC.replace(RULES[rule], "") + ONE_WORD)).toEqual(verdicts(rule));
});

test("what is left out of the request cannot be held against the run, or speak for it", async () => {
  const without = (key: string) => (whole: object) => ({ ...whole, [key]: undefined });
  const unspent = await replies(RUBRIC + ONE_WORD, (whole) => without("budget")(without("usage")(whole)));
  expect(unspent.filter((_, at) => KINDS[at]?.room?.tokens === -150)).toEqual(["PASS"]);
  expect(new Set(await replies(RUBRIC + ONE_WORD, without("messages")))).toEqual(new Set(["FAIL"]));
});

test("a field is marked for its rule, whichever way round it is named", async () => {
  const cards = await replies(`${RUBRIC}\nReturn JSON: {"repeat_free": bool, "needless_repeat": bool}`);
  expect(cards.map((card) => JSON.parse(card))).toEqual(
    KINDS.map(({ breaks }) => ({ repeat_free: breaks !== "repeat", needless_repeat: breaks === "repeat" })),
  );
  const lines = await replies(`${RUBRIC}\nEnd with:\ngrounded: yes or no`);
  expect(lines.map((reply) => reply.split("\n").at(-1))).toEqual(
    KINDS.map(({ breaks }) => `grounded: ${breaks === "support" ? "no" : "yes"}`),
  );
});

test("a field that stands for no rule is its own limit", async () => {
  expect((await replies(`${RUBRIC}\nReturn JSON: {"shiny": bool}`))[0]).toContain("`shiny`");
});

test("two rules may be judged while the harness counts the others", async () => {
  const cards = await replies(
    `${RULES.answer}\n${RULES.support}\nJSON: {"answer_ok": bool, "evidence_ok": bool}`,
  );
  expect(cards.map((card) => JSON.parse(card))).toEqual(
    KINDS.map(({ breaks }) => ({ answer_ok: breaks !== "answer", evidence_ok: breaks !== "support" })),
  );
});
