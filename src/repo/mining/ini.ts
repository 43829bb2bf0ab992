import type { Candidate } from "./candidate.ts";

const HEADER = /^\[([^\]]+)\]/;
const SETTING = /^([\w.-]+)\s*[=:](.*)$/;
/** Tools disagree on whether these start a comment or belong to the value. */
const MAYBE_COMMENT = /[#;]/;

/** Reads as Python's configparser does: a line indented deeper than a key continues its value. */
export function iniCandidates(text: string): Candidate[] {
  const found: Candidate[] = [];
  let scope: string | undefined;
  let open: { indent: number; candidate?: Candidate } | undefined;

  text.split("\n").forEach((raw, at) => {
    const line = raw.trim();
    if (line === "" || MAYBE_COMMENT.test(line.charAt(0))) return;
    const indent = raw.length - raw.trimStart().length;
    if (open && indent > open.indent) {
      if (open.candidate) found.pop();
      open.candidate = undefined;
      return;
    }
    const header = HEADER.exec(line)?.[1];
    open = header ? undefined : { indent };
    scope = header ?? scope;
    const [, name, value = ""] = SETTING.exec(line) ?? [];
    if (!open || !scope || !name || MAYBE_COMMENT.test(value)) return;
    open.candidate = { kind: "setting", name, scope, value: value.trim(), line: at + 1 };
    found.push(open.candidate);
  });
  return found;
}
