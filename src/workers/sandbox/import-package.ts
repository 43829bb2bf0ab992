/** Imports a package into an interpreter, by a job of our own, so that no task is charged for it. */
import { fieldsOf } from "../../basics/json.ts";
import type { Host, Interpreter } from "../../engine/interpreter.ts";
import type { Package } from "../../engine/packages.ts";
import type { WheelFiles } from "../../engine/wheels.ts";
import type { Reply } from "../../models/chat.ts";

/** A slow phone compiles an SDK for a minute or so. */
const MAX_IMPORT_SECONDS = 300;

const REHEARSED_REPLY: Reply = {
  message: {
    role: "assistant",
    content: "?",
    tool_calls: [{ id: "call", type: "function", function: { name: "tool", arguments: "{}" } }],
  },
  usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  seconds: 0,
};

/** No model hears of a rehearsal. */
const STAGEHAND: Host = {
  async serve({ payload }) {
    const { endpoint } = await import("../../models/wire/endpoint.ts");
    const { path, body } = fieldsOf(payload);
    return { value: endpoint("rehearsal")(String(path), fieldsOf(body)).replied(REHEARSED_REPLY) };
  },
  print() {},
  secondsLeft: () => MAX_IMPORT_SECONDS,
  charge() {},
};

export async function importPackage(
  interpreter: Interpreter,
  name: Package,
  files: WheelFiles,
): Promise<void> {
  const ending = await interpreter.run({ driver: "packages", source: "", input: name, files }, STAGEHAND);
  // After `interrupted`, whoever waits finds the interpreter ended, and takes another.
  if (ending.type === "returned" || ending.type === "interrupted") return;
  const cause = ending.type === "crashed" ? ending.message : "It took too long.";
  throw new Error(`Python could not import ${name}. ${cause}`);
}
