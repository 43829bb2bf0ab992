/** The simulator's first reply is slow, since none of its code is compiled yet. This one is made while Python boots. */
import { onceLoaded } from "../basics/once-loaded.ts";
import { practiceModel } from "../models/practice/index.ts";
import { toolSchemas } from "../repo/tool-schemas.ts";

const READ = { name: "read_file", arguments: '{"path": "src/settings.py"}' };

export const warmModel = onceLoaded(() =>
  practiceModel.chat({
    tools: toolSchemas(),
    messages: [
      { role: "system", content: "Use the tools. Reply with only the value." },
      { role: "user", content: "What is the value of `LIMIT` in `src/settings.py`?" },
      { role: "assistant", content: null, tool_calls: [{ id: "1", type: "function", function: READ }] },
      { role: "tool", tool_call_id: "1", content: "1: LIMIT = 3" },
    ],
  }),
);
