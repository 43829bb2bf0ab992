/** A piece of reply that a prompt shows as XML. */

import { type Field, field, slotsOf, template } from "../shapes/fields.ts";
import { argumentsSlot, MARK, type SlotReader } from "./examples.ts";

export const ELEMENT =
  /<([a-z][\w-]*)((?:\s+[\w-]+=(?:"[^"]*"|'[^']*'))*)\s*(?:\/>|>((?:(?!<\1\b)[\s\S]){0,600}?)<\/\1>|>(?= tags?\b))/gi;
const ATTRIBUTE = /([\w-]+)=["']([^"']*)/g;
const CALL = /^(?:tool|function|invoke|action|call|use)/;

/** `element` is a match of `ELEMENT`. */
export function readElement(
  [, tag = "", attributes = "", body]: (string | undefined)[],
  slot: SlotReader,
): Field {
  const isCall = CALL.test(tag);
  const children = [...(body ?? "").matchAll(ELEMENT)];
  const name = /tool_?name/i.test(tag) && children.length ? field("tool") : tag;
  const given = [...attributes.matchAll(ATTRIBUTE)].flatMap(([, key = "", shown = ""]) => [
    ` ${key}="`,
    slot(isCall && key === "name" ? "tool" : key, shown),
    '"',
  ]);
  if (body === undefined && attributes) return template(tag, [`<${tag}`, ...given, "/>"]);
  const namesTool = [name, ...given].some((part) => typeof part !== "string" && part.purpose === "tool");
  const gap = body?.includes("\n") ? "\n" : "";

  function inside(): Field[] {
    const [, child, key] = /<([\w-]+)(?: (\w+)=)?/.exec(children[0]?.[0] ?? "") ?? [];
    // In `<page file="PATH">N</page>`, the letter stands for a line.
    if (attributes && /^[A-Z]$/.test(body ?? "")) return [field("start")];
    if (!child) return [slot(namesTool ? "args" : MARK.test(body ?? "") && isCall ? "" : tag, body ?? "")];
    const holdsArguments = (namesTool || field(tag).purpose === "args") && field(child).purpose !== "args";
    const asTag = ([own, value]: [string, unknown]) =>
      key ? `<${child} ${key}="${own}">${value}</${child}>` : `<${own}>${value}</${own}>`;
    if (holdsArguments || key === "name")
      return [argumentsSlot((args) => Object.entries(args).map(asTag).join(gap))];
    const distinct = [...Map.groupBy(children, ([, own]) => own).values()];
    const parts = distinct.map(([first = []]) => readElement(first, slot));
    if (isCall && child === "name") for (const one of slotsOf(parts[0] as Field)) one.purpose = "tool";
    return parts;
  }

  const content = inside().flatMap((part) => [gap, part]);
  return template(tag, ["<", name, ...given, ">", ...content, gap, "</", name, ">"]);
}
