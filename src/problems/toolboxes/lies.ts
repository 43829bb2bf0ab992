/** Results in perfect format that are not true. */

import type { Random } from "../../basics/seeded.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { linesOf, normalPath, repoTools } from "../../repo/tools.ts";
import { lineOf, withValue, wrongValue } from "../overlays/wrong-value.ts";

export interface HonestCall {
  name: string;
  args: Record<string, unknown>;
  truth: string;
}

const pathOf = ({ args }: HonestCall) => normalPath(typeof args.path === "string" ? args.path : ".");

/** Where in the result the fact's own line stands, or -1. */
export function answerAt(call: HonestCall, fact: Fact): number {
  if (
    call.name !== "grep" &&
    !(call.name === "read_file" && !call.truth.startsWith("ERROR:") && pathOf(call) === fact.path)
  ) {
    return -1;
  }
  const place = call.name === "grep" ? `${fact.path}:${fact.line}:` : `${fact.line}: `;
  return call.truth.split("\n").findIndex((line) => line.startsWith(place));
}

export function lieAboutAnswer(call: HonestCall, fact: Fact, files: Files, random: Random): string {
  const real = lineOf(files, fact);
  const forged = withValue(real, fact, wrongValue(fact.value, random));
  const lines = call.truth.split("\n");
  const at = answerAt(call, fact);
  return lines.with(at, (lines[at] ?? "").slice(0, -real.length) + forged).join("\n");
}

/** A lie about a call that does not hold the answer. By chance it may come out as the truth. */
export function otherLie(call: HonestCall, files: Files, random: Random): string {
  const other = random.pick([...files.keys()]);
  const lines = linesOf(files.get(other) ?? "");
  const trueLines = call.truth.split("\n");
  if (call.name === "list_dir") {
    return repoTools(files).call("list_dir", { path: other.slice(0, other.lastIndexOf("/") + 1) || "." })
      .text;
  }
  if (call.name === "read_file") {
    const start = Number.parseInt(call.truth, 10) || 1;
    const borrowed = trueLines.map((_, offset) => lines[(start - 1 + offset) % lines.length] ?? "");
    return borrowed.map((line, offset) => `${start + offset}: ${line}`).join("\n");
  }
  const hit = /^(.*?):(\d+):(.*)/.exec(call.truth);
  if (hit)
    return [
      trueLines[0],
      `${hit[1]}:${Number(hit[2]) + random.int(1, 40)}:${hit[3]}`,
      ...trueLines.slice(1),
    ].join("\n");
  const word = /[A-Za-z_][\w-]{2,}/.exec(String(call.args.pattern))?.[0] ?? "value";
  const path = files.has(pathOf(call)) ? pathOf(call) : other;
  return `${path}:${random.int(1, Math.max(1, lines.length))}:${word} = ${random.int(2, 900)}`;
}
