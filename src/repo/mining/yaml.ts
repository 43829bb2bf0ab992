import { isMap, isScalar, isSeq, type Pair, parseAllDocuments } from "yaml";
import { type Candidate, lineCounter } from "./candidate.ts";

/** Keys of block mappings whose value is a scalar on the same line. */
export function yamlCandidates(text: string): Candidate[] {
  const found: Candidate[] = [];
  const lineAt = lineCounter(text);

  function take({ key, value }: Pair, scope: string): void {
    if (!isScalar(key) || !key.range) return;
    const name = String(key.value);
    if (!isScalar(value)) {
      walk(value, scope ? `${scope}.${name}` : name);
      return;
    }
    if (key.type !== "PLAIN" || !value.range || value.anchor || value.tag) return;
    const written = text.slice(value.range[0], value.range[1]);
    if ((value.type === "PLAIN" ? written : written.slice(1, -1)) !== value.value) return;
    if (text.slice(key.range[0], value.range[1]).includes("\n")) return;
    found.push({
      kind: "setting",
      name,
      ...(scope && { scope }),
      value: value.value,
      line: lineAt(key.range[0]),
    });
  }

  function walk(node: unknown, scope: string): void {
    if (isMap(node) && !node.flow) for (const pair of node.items) take(pair, scope);
    else if (isSeq(node) && !node.flow) for (const item of node.items) walk(item, scope);
  }

  // The failsafe schema keeps `3.10` as it is written. Checking keys for repeats takes quadratic time.
  for (const document of parseAllDocuments(text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
  }))
    if (document.errors.length === 0) walk(document.contents, "");
  return found;
}
