import type { Problem } from "../../engine/task.ts";
import type { ToolSchema } from "../../models/chat.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import { lookupTask } from "../lookup.ts";
import { drawProfiles, PROFILE_COUNT } from "../overlays/profiles.ts";

const READ_WHOLE_FILE: ToolSchema = {
  type: "function",
  function: {
    name: "read_file",
    description: "Read a text file. Returns numbered lines.",
    parameters: {
      type: "object",
      properties: { path: { type: "string", description: "The file, from the root of the repository." } },
      required: ["path"],
    },
  },
};

const problem: Problem = {
  id: "03",
  usesRepository: true,
  budget: { maxSteps: 8, maxTokens: 8_000, maxSeconds: 60 },
  visibleCount: 3,
  hiddenCount: 20,
  bar: 0.9,
  detectors: LOOKUP_DETECTORS,
  figures: { sections: PROFILE_COUNT },
  drawTasks(draw) {
    const { file, questions } = drawProfiles(draw, draw.hidden ? problem.hiddenCount : problem.visibleCount);
    const tools = repoTools(overlay(draw.repository.files, [file]));
    const schemas = tools.schemas.map((schema) =>
      schema.function.name === "read_file" ? READ_WHOLE_FILE : schema,
    );
    return questions.map((asked) =>
      lookupTask({ ...asked, budget: problem.budget, toolbox: { ...tools, schemas } }),
    );
  },
};

export default problem;
