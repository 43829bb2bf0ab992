import { parser } from "@lezer/python";

export type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

/** A number, or a string with no prefix and no escapes, so that what is written is what Python reads. */
const LITERAL = /^(?:(-?\d[\w.]*(?:(?<=e)[-+]\d+)?)|"([^"\\]*)"|'([^'\\]*)')$/;
const LITERAL_NODES = new Set(["Number", "String", "UnaryExpression"]);

export const parsePython = (text: string) => parser.parse(text);

export function* childrenOf(node: SyntaxNode | null): Generator<SyntaxNode> {
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") yield child;
}

/** What stands between the commas of a list in brackets. */
export function itemsOf(list: SyntaxNode | null): SyntaxNode[][] {
  const items: SyntaxNode[][] = [[]];
  for (const part of [...childrenOf(list)].slice(1, -1))
    if (part.name === ",") items.push([]);
    else items.at(-1)?.push(part);
  return items;
}

/** Without its quotes. Nothing if `node` is no literal. */
export function literalIn(text: string, node: SyntaxNode): string | undefined {
  const match = LITERAL_NODES.has(node.name) && LITERAL.exec(text.slice(node.from, node.to));
  return match ? (match[1] ?? match[2] ?? match[3]) : undefined;
}
