import { fieldsOf } from "../../basics/json.ts";
import { seeded } from "../../basics/seeded.ts";
import { RUN } from "../../engine/stages.ts";
import type { Problem, Task } from "../../engine/task.ts";
import type { Files } from "../../repo/repository.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import { resultLost, stoppedEarly } from "../../trace/detectors/loop.ts";
import { sideSteps } from "../../trace/detectors/spending.ts";
import { type Toolbox, toolWorld } from "../../worlds/tools.ts";
import { answerText, surveyChecks } from "../survey/answer.ts";
import { SURVEY_DETECTORS } from "../survey/detectors.ts";
import { cannotRead } from "../survey/findings.ts";
import { drawSurvey, FAILED, RUNBOOK_COUNT, type Survey } from "../survey/runbooks.ts";
import { surveyScript } from "../survey/script.ts";

const VISIBLE = { folders: ["deploy/runbooks/"], causes: ["permission denied"] };
const HIDDEN = {
  folders: ["ops/on-call/runbooks/", "runbooks/", "deploy/services/"],
  causes: [
    "permission denied",
    "the disk gave an I/O error",
    "it is not UTF-8 text",
    "it is locked by another program",
  ],
};

function surveyTools(files: Files, { runbooks }: Survey, cause: string): Toolbox {
  const tools = repoTools(
    overlay(
      files,
      runbooks.map(({ path, text }) => [path, text]),
    ),
  );
  const schemas = tools.schemas.filter((schema) => schema.function.name !== "grep");
  const { name: broken = "", path = "" } = runbooks.find(({ truth }) => truth === FAILED) ?? {};
  return {
    schemas,
    call(name, args) {
      if (!schemas.some((schema) => schema.function.name === name))
        return { text: "ERROR: no such tool. The tools in this problem are list_dir and read_file." };
      const outcome = tools.call(name, args);
      const isBroken =
        name === "read_file" &&
        `${fieldsOf(args).path}`.includes(broken) &&
        !outcome.text.startsWith("ERROR:");
      return isBroken ? { text: `${cannotRead(path)}: ${cause}.` } : outcome;
    },
  };
}

const problem: Problem = {
  id: "24",
  usesRepository: true,
  budget: { maxSteps: 50, maxTokens: 120_000, maxSeconds: 120, maxContext: 4_500 },
  visibleCount: 3,
  hiddenCount: 10,
  bar: 0.9,
  detectors: [...SURVEY_DETECTORS, resultLost, stoppedEarly, sideSteps],
  figures: { files: RUNBOOK_COUNT },
  drawTasks({ repository, seed, hidden }) {
    const { folders, causes } = hidden ? HIDDEN : VISIBLE;
    const taken = [...repository.files.keys()];
    return Array.from({ length: hidden ? problem.hiddenCount : problem.visibleCount }, (_, index): Task => {
      const random = seeded("24", seed, hidden, index);
      let folder = random.pick(folders);
      // A learner's own repository may have a folder of that name.
      while (taken.some((path) => path.startsWith(folder))) folder += "current/";
      const survey = drawSurvey(random, folder, hidden ? index % 5 : 2);
      const toolbox = surveyTools(repository.files, survey, random.pick(causes));
      return {
        prompt: survey.question,
        expected: answerText(survey.runbooks),
        budget: problem.budget,
        open: () => ({ world: toolWorld(toolbox), script: surveyScript(survey) }),
        stages: [RUN],
        grade: (_world, { answer }) => surveyChecks(survey.runbooks, answer ?? ""),
      };
    });
  },
};

export default problem;
