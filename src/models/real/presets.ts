export interface Preset {
  id: string;
  name: string;
  baseUrl: string;
  /** Filled in when the preset is picked. Empty where only the server can say what it has. */
  model: string;
  /** The one thing to do before connecting. Code stands in backticks, and ORIGIN for this site's origin. */
  step: string;
  keyPage?: string;
  needsKey?: boolean;
  /** Runs on the learner's computer: free, and one request at a time. */
  local?: boolean;
  /** A key may need the ID of a workspace beside it. */
  hasWorkspaces?: boolean;
  headers?: Record<string, string>;
  /** How to raise the context, for a server that cuts a long prompt and says nothing. */
  cutsPrompts?: string;
}

const CUSTOM: Preset = {
  id: "custom",
  name: "Custom endpoint",
  baseUrl: "",
  model: "",
  step: "Any server that speaks OpenAI's Chat Completions and allows requests from `ORIGIN`. For Azure, the address is `https://RESOURCE.openai.azure.com/openai/v1` and the model is the deployment's name.",
};

export const OPENAI: Preset = {
  id: "openai",
  name: "OpenAI",
  baseUrl: "https://api.openai.com/v1",
  model: "gpt-6-luna",
  step: "Create a key, on an account that has some credit.",
  keyPage: "https://platform.openai.com/api-keys",
  needsKey: true,
};

export const PRESETS: readonly Preset[] = [
  OPENAI,
  {
    id: "openrouter",
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    model: "openai/gpt-6-luna",
    step: "Create a key, on an account that has some credit.",
    keyPage: "https://openrouter.ai/keys",
    needsKey: true,
  },
  {
    id: "anthropic",
    name: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    model: "",
    step: "Create a key in the Anthropic console.",
    keyPage: "https://console.anthropic.com/settings/keys",
    needsKey: true,
    hasWorkspaces: true,
    headers: { "anthropic-dangerous-direct-browser-access": "true", "anthropic-version": "2023-06-01" },
  },
  {
    id: "gemini",
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    model: "",
    step: "Create a key in Google AI Studio.",
    keyPage: "https://aistudio.google.com/apikey",
    needsKey: true,
  },
  {
    id: "groq",
    name: "Groq",
    baseUrl: "https://api.groq.com/openai/v1",
    model: "",
    step: "Create a key in the Groq console.",
    keyPage: "https://console.groq.com/keys",
    needsKey: true,
  },
  {
    id: "ollama",
    name: "Ollama",
    baseUrl: "http://localhost:11434/v1",
    model: "",
    step: "Start it with `OLLAMA_ORIGINS=ORIGIN OLLAMA_CONTEXT_LENGTH=32768 ollama serve`.",
    local: true,
    cutsPrompts: "Start Ollama with OLLAMA_CONTEXT_LENGTH=32768.",
  },
  {
    id: "lmstudio",
    name: "LM Studio",
    baseUrl: "http://localhost:1234/v1",
    model: "",
    step: "Start it with `lms server start --cors`.",
    local: true,
  },
  {
    id: "llamacpp",
    name: "llama.cpp",
    baseUrl: "http://localhost:8080/v1",
    model: "",
    step: "Start it with `llama-server -m MODEL.gguf --jinja -c 32768`.",
    local: true,
  },
  CUSTOM,
];

/** The chosen preset or, for a custom endpoint, the one that lives at its address. */
export function presetOf({ provider, baseUrl }: { provider: string; baseUrl: string }): Preset {
  const chosen = PRESETS.find((preset) => preset.id === provider && preset !== CUSTOM);
  // The same servers are also hosted, and then they may charge.
  if (chosen?.local && baseUrl.startsWith("https:")) return { ...chosen, local: false };
  return chosen ?? PRESETS.find((preset) => preset.baseUrl === baseUrl) ?? CUSTOM;
}

export function stepFor(preset: Preset, origin: string): string {
  return preset.step.replace(/\bORIGIN\b/g, origin);
}
