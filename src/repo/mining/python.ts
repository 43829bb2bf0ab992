import { parser } from "@lezer/python";
import { type Candidate, lineCounter } from "./candidate.ts";

type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

/** A number, or a string with no prefix and no escapes, so that what is written is what Python reads. */
const LITERAL = /^(?:(-?\d[\w.]*(?:(?<=e)[-+]\d+)?)|"([^"\\]*)"|'([^'\\]*)')$/;
const LITERAL_NODES = new Set(["Number", "String", "UnaryExpression"]);

function* childrenOf(node: SyntaxNode | null): Generator<SyntaxNode> {
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") yield child;
}

/** Constants of the module and its classes, and the defaults of their functions' parameters. */
export function pythonCandidates(text: string): Candidate[] {
  const found: Candidate[] = [];
  const lineAt = lineCounter(text);
  const source = (node: SyntaxNode | null) => (node ? text.slice(node.from, node.to) : "");

  /** Takes exactly `name = literal` or `name: type = literal`. */
  function take(kind: Candidate["kind"], parts: SyntaxNode[], scope: string | undefined): void {
    const [name, operator, literal, extra] = parts.filter((part) => part.name !== "TypeDef");
    if (name?.name !== "VariableName" || operator?.name !== "AssignOp" || !literal || extra) return;
    const match = LITERAL_NODES.has(literal.name) && LITERAL.exec(source(literal));
    if (!match || text.slice(name.from, literal.to).includes("\n")) return;
    const value = match[1] ?? match[2] ?? match[3] ?? "";
    found.push({ kind, name: source(name), ...(scope && { scope }), value, line: lineAt(name.from) });
  }

  function takeDefaults(definition: SyntaxNode, owner: string | undefined): void {
    const name = source(definition.getChild("VariableName"));
    let parameter: SyntaxNode[] = [];
    for (const part of childrenOf(definition.getChild("ParamList"))) {
      if (part.name === "," || part.name === ")") {
        take("default", parameter, owner ? `${owner}.${name}` : name);
        parameter = [];
      } else if (part.name !== "(") parameter.push(part);
    }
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

  walk(parser.parse(text).topNode);
  return found;
}
