import { type Candidate, lineCounter } from "./candidate.ts";
import { childrenOf, itemsOf, literalIn, parsePython, type SyntaxNode } from "./python-syntax.ts";

/** Constants of the module and its classes, and the defaults of their functions' parameters. */
export function pythonCandidates(text: string): Candidate[] {
  const found: Candidate[] = [];
  const lineAt = lineCounter(text);
  const source = (node: SyntaxNode | null) => (node ? text.slice(node.from, node.to) : "");

  /** Takes exactly `name = literal` or `name: type = literal`. */
  function take(kind: Candidate["kind"], parts: SyntaxNode[], scope: string | undefined): void {
    const [name, operator, literal, extra] = parts.filter((part) => part.name !== "TypeDef");
    if (name?.name !== "VariableName" || operator?.name !== "AssignOp" || !literal || extra) return;
    const value = literalIn(text, literal);
    if (value === undefined || text.slice(name.from, literal.to).includes("\n")) return;
    found.push({ kind, name: source(name), ...(scope && { scope }), value, line: lineAt(name.from) });
  }

  function takeDefaults(definition: SyntaxNode, owner: string | undefined): void {
    const name = source(definition.getChild("VariableName"));
    for (const parameter of itemsOf(definition.getChild("ParamList")))
      take("default", parameter, owner ? `${owner}.${name}` : name);
  }

  // Bodies of functions and of `if` are left out: a value there holds only some of the time.
  function walk(block: SyntaxNode | null, owner?: string): void {
    for (const node of childrenOf(block)) {
      if (node.name === "AssignStatement") take("constant", [...childrenOf(node)], owner);
      else if (node.name === "FunctionDefinition") takeDefaults(node, owner);
      else if (node.name === "DecoratedStatement") walk(node, owner);
      else if (node.name === "ClassDefinition")
        walk(node.getChild("Body"), source(node.getChild("VariableName")));
    }
  }

  walk(parsePython(text).topNode);
  return found;
}
