import type { FaultKind } from "../../models/real/faults.ts";
import type { ConnectionReport } from "../../models/real/test-connection.ts";

export interface Verdict {
  tone: "pass" | "warn" | "fail" | "";
  title: string;
  text: string;
  retired?: boolean;
}

const TITLES: Record<FaultKind, string> = {
  key: "Wrong key.",
  "no-key": "No key.",
  workspace: "Workspace needed.",
  credit: "No credit.",
  forbidden: "Not allowed.",
  address: "Wrong address.",
  unreachable: "No server at this address.",
  cors: "Blocked by CORS.",
  model: "Unknown model.",
  retired: "Retired model.",
  "no-tools": "No tool calling.",
  context: "Context too small.",
  "too-large": "Limit too low.",
  request: "Request refused.",
  pace: "Too many requests.",
  server: "Provider fault.",
  stalled: "No reply.",
  blank: "Empty reply.",
  cap: "Daily cap reached.",
};

const NAMES_SHOWN = 6;

export function verdictOf({ models, outcome }: ConnectionReport, model: string): Verdict {
  const names = models.slice(0, NAMES_SHOWN).map(({ id }) => `\`${id}\``);
  const more = models.length > NAMES_SHOWN ? ` and ${models.length - NAMES_SHOWN} more` : "";
  const list = models.length ? `The server lists ${names.join(", ")}${more}.` : "The server lists no models.";
  if (!outcome)
    return { tone: "", title: "Connected.", text: `${list} Name one that can call tools, and test again.` };
  if ("fault" in outcome) {
    const { kind, message } = outcome.fault;
    const text = kind === "model" && models.length ? `${message} ${list}` : message;
    return { tone: "fail", title: TITLES[kind], text, retired: kind === "retired" };
  }
  const dropped = outcome.dropped.map((name) => ` It refuses \`${name}\`, which will be left out.`).join("");
  return {
    tone: "pass",
    title: "It works.",
    text: `${model} called a tool in ${outcome.seconds.toFixed(1)} s.${dropped} ${list}`,
  };
}
