/** A prompt cache by OpenAI's rule, for one task and on any model. */
import { type ChatRequest, type Message, textOf, type Usage } from "../models/chat.ts";
import { countText, requestSizes } from "../models/tokens.ts";
import type { CacheUse, Difference } from "../trace/events.ts";

export const MIN_CACHED_TOKENS = 1024;
export const CACHE_STEP = 128;
/** Characters that the trace keeps on each side of a difference. */
const EXCERPT = 60;

/** A tool or a message, as the model reads it. */
interface Part {
  place: Pick<Difference, "in" | "index">;
  text: string;
  tokens: number;
}

function messageText({ role, content, tool_calls = [] }: Message): string {
  const calls = tool_calls.map(({ id, function: called }) => `${id} ${called.name} ${called.arguments}`);
  return [`${role}: ${textOf({ content })}`, ...calls].join("\n");
}

/** In the order in which a provider puts them before the model: the tools come first. */
function partsOf(request: ChatRequest): Part[] {
  const { tools, messages, response_format: format } = request;
  const sizeUpTo = (end: number) => requestSizes({ messages: [], tools: tools.slice(0, end) }).tools;
  const sizes = requestSizes(request);
  const texts = tools.map((tool) => JSON.stringify(tool.function));
  const offered = texts.map((text, index) => ({ text, tokens: sizeUpTo(index + 1) - sizeUpTo(index) }));
  if (format?.type === "json_schema")
    offered.push({ text: JSON.stringify(format), tokens: sizes.tools - sizeUpTo(tools.length) });
  return [
    ...offered.map((part, index): Part => ({ ...part, place: { in: "tools", index } })),
    ...messages.map(
      (message, index): Part => ({
        place: { in: "messages", index },
        text: messageText(message),
        tokens: sizes.messages[index] ?? 0,
      }),
    ),
  ];
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function compare(earlier: Part[], parts: Part[]): Pick<CacheUse, "shared" | "difference"> {
  let shared = 0;
  for (const [at, { place, text, tokens }] of parts.entries()) {
    const old = earlier[at];
    if (!old) break;
    if (old.text === text) {
      shared += tokens;
      continue;
    }
    // A word is the least that can be shown to differ, and no token reaches across a space.
    const length = text.slice(0, sharedLength(text, old.text)).search(/(?<![\w:.-])[\w:.-]*$/);
    const same = text.slice(0, length);
    const from = (whole: string) => whole.slice(length, length + EXCERPT).toWellFormed();
    const after = same.slice(-EXCERPT).toWellFormed();
    return {
      shared: shared + Math.min(countText(same), tokens),
      difference: { ...place, after, was: from(old.text), now: from(text) },
    };
  }
  return { shared };
}

const inSteps = (tokens: number) => (tokens < MIN_CACHED_TOKENS ? 0 : tokens - (tokens % CACHE_STEP));

export class PromptCache {
  readonly #rate: number;
  readonly #sent: Part[][] = [];

  /** `rate` is what a cached token counts. */
  constructor(rate: number) {
    this.#rate = rate;
  }

  /** The longest prefix that the request shares with an earlier one. Of two as long, the later. */
  lookUp(request: ChatRequest): CacheUse {
    const parts = partsOf(request);
    const matches = this.#sent.map((earlier, at) => ({ step: at + 1, ...compare(earlier, parts) }));
    const match = matches.sort((one, other) => one.shared - other.shared).at(-1) ?? { shared: 0 };
    return { ...match, saved: this.#saving(inSteps(match.shared)) };
  }

  /** Records a step. A real model counts with its own tokenizer, so its share is scaled from our `size`. */
  store(request: ChatRequest, use: CacheUse, size: number, usage: Usage): { cache: CacheUse; usage: Usage } {
    this.#sent.push(partsOf(request));
    const cached_tokens = inSteps(Math.floor((use.shared * usage.prompt_tokens) / size));
    return { cache: { ...use, saved: this.#saving(cached_tokens) }, usage: { ...usage, cached_tokens } };
  }

  #saving(cached: number): number {
    return Math.round(cached * (1 - this.#rate));
  }
}
