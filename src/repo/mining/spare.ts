/** The values that an ordinary project has more of than constants. */
import { type Candidate, lineCounter } from "./candidate.ts";
import { childrenOf, itemsOf, literalIn, parsePython, type SyntaxNode } from "./python-syntax.ts";

/** Keyword arguments, entries of dictionaries, numbered enum members, and what a function assigns. */
export function sparePythonCandidates(text: string): Candidate[] {
  const found: (Omit<Candidate, "line"> & { at: number })[] = [];
  const source = (node?: SyntaxNode | null) => (node ? text.slice(node.from, node.to) : "");

  /** Takes exactly a name, the operator and a literal, on one line. */
  function take(kind: Candidate["kind"], parts: SyntaxNode[], scope?: string): void {
    const [key, operator, literal, extra] = parts.filter((part) => part.name !== "TypeDef");
    if (!key || !literal || extra || source(operator) !== (kind === "entry" ? ":" : "=")) return;
    const name = kind === "entry" ? literalIn(text, key) : source(key).replace(/^self\./, "");
    const value = literalIn(text, literal);
    if (!name || name.includes(".") || value === undefined) return;
    if (!text.slice(key.from, literal.to).includes("\n"))
      found.push({ kind, name, ...(scope && { scope }), value, at: key.from });
  }

  function takeAssignment(statement: SyntaxNode): void {
    const parts = [...childrenOf(statement)];
    const owner = statement.parent?.parent;
    const scope = source(owner?.getChild("VariableName"));
    if (owner?.name === "FunctionDefinition") take("variable", parts, scope);
    // `GONE = 410, "Gone"`. A member with one value is a constant of its class.
    const isEnum =
      owner?.name === "ClassDefinition" && /Enum|Choices/.test(source(owner.getChild("ArgList")));
    const rest = parts.slice(3).map(({ name }) => name);
    if (isEnum && parts[2]?.name === "Number" && rest.join(" ") === ", String")
      take("member", parts.slice(0, 3), scope);
  }

  parsePython(text).iterate({
    enter({ name, node }) {
      if (name === "AssignStatement") takeAssignment(node);
      else if (name === "DictionaryExpression") for (const item of itemsOf(node)) take("entry", item);
      else if (name === "ArgList") for (const item of itemsOf(node)) take("argument", item);
    },
  });
  const lineAt = lineCounter(text);
  return found
    .sort((a, b) => a.at - b.at)
    .map(({ at, ...candidate }) => ({ ...candidate, line: lineAt(at) }));
}

/** Sound JSON is also a Python expression, and Python's parser gives places. */
export function jsonCandidates(text: string): Candidate[] {
  try {
    JSON.parse(text);
  } catch {
    return [];
  }
  return sparePythonCandidates(text);
}
