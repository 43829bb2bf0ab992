/** A local server turns a model's own markup into `tool_calls`, and when it fails to, the markup arrives as text. */

/** How Qwen, Hermes, Llama, Mistral, Granite, DeepSeek and gpt-oss open a call. */
const MARKUP =
  /<\|?tool.calls?\|?>|<function=|<\|python_tag\|>|\[TOOL_CALLS\]|<｜tool.calls?.begin｜>|\bto=functions\./;
const BARE_JSON = /^\s*(```\w*\s*)?\[?\s*\{\s*"name"\s*:\s*"[\w-]+"\s*,\s*"(arguments|parameters)"\s*:/;

export const PARSE_CALLS =
  "The server should have turned it into `tool_calls`. Start llama.cpp with `--jinja`, or vLLM with `--enable-auto-tool-choice` and the model’s `--tool-call-parser`. In Ollama or LM Studio, update it and choose a model whose template supports tools.";

/** The name of the offered tool that the text calls, if it does. */
export function callInText(text: string, offered: string[]): string | undefined {
  const start = Math.max(text.search(MARKUP), text.search(BARE_JSON));
  if (start < 0) return undefined;
  return text
    .slice(start)
    .split(/[^\w-]+/)
    .find((word) => offered.includes(word));
}
