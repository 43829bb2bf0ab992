import { z } from "zod";

const count = z.int().nonnegative();
const jsonObject = z.record(z.string(), z.unknown());
const milliseconds = z.number().nonnegative();

const settings = z.strictObject({
  model: z.string().min(1),
  system_prompt: z.string().optional(),
  tools: z.array(jsonObject).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  seed: z.int().optional(),
  stop: z.union([z.string(), z.array(z.string())]).optional(),
  reasoning_effort: z.string().optional(),
  response_format: jsonObject.optional(),
  parallel_tool_calls: z.boolean().optional(),
  max_tokens: count.optional(),
  max_completion_tokens: count.optional(),
  max_output_tokens: count.optional(),
  context_length: count.optional(),
});

const usage = z.union(
  [
    z.strictObject({ input_tokens: count, output_tokens: count, total_tokens: count.optional() }),
    z.strictObject({ prompt_tokens: count, completion_tokens: count, total_tokens: count.optional() }),
  ],
  "expected the reply's prompt_tokens and completion_tokens (or input_tokens and output_tokens), as integers",
);

const call = z.strictObject({ id: z.string().min(1), name: z.string(), arguments: jsonObject });
const content = z.union([z.string(), z.array(z.strictObject({ type: z.literal("text"), text: z.string() }))]);
const timed = { duration_ms: milliseconds.optional() };

const message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.enum(["system", "developer", "user"]), content, ...timed }),
  z.strictObject({ role: z.literal("tool"), content, tool_call_id: z.string(), ...timed }),
  z.strictObject({
    role: z.literal("assistant"),
    content: content.nullish(),
    tool_calls: z.array(call).optional(),
    usage,
    ...timed,
  }),
]);

/** An `InteractionRecord`, as the adapter returns it. */
export const recordSchema = z.object({
  settings,
  messages: z.array(message),
  duration_ms: milliseconds.nullish(),
  app_calls: z
    .array(z.strictObject({ tool: z.string(), args: jsonObject, result: z.unknown().optional() }))
    .nullish(),
});

export type InteractionRecord = z.infer<typeof recordSchema>;
export type RecordedMessage = z.infer<typeof message>;
export type RecordedCall = z.infer<typeof call>;

export function callsOf(recorded: RecordedMessage): RecordedCall[] {
  return recorded.role === "assistant" ? (recorded.tool_calls ?? []) : [];
}
