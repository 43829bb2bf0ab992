/** Every way to act that a request offers, natively or through text, as a plain list of tools. */

import { type ChatRequest, textOf } from "../../chat.ts";
import { type Field, field, fromSchema, slotFor, slotsOf, template, variantsOf } from "../shapes/fields.ts";
import { abilitiesOf, can, saidOf, type Tool, takes, tool, toolsFor } from "../shapes/tools.ts";
import { oneOfEach } from "../text/words.ts";
import { catalogIn } from "./catalog.ts";
import { isJson } from "./forms.ts";
import { piecesIn } from "./templates.ts";

const SHOWS_CALLS =
  /\w\[\w.*\]|\b(?:write|call|actions?|commands?|one of)\b[^.]*(?:\b(?:grep|search|read\w*)|^[ *`-]*\w+)\(/im;
const HANDLE = /(?:handle|id|ref|cursor|(?:stored|saved) as)\W{1,4}([\w/-]*\d[\w/-]*(?:\.\w+)?)/gi;

const quoted = (value: unknown) =>
  /^[\w./-]+$/.test(`${value}`) ? `${value}` : `'${`${value}`.replaceAll("'", "'\\''")}'`;
const word = (name: string) => field(name, "", { spell: quoted });
const object = (fields: Field[]) => field("", "", { type: "object", fields });
/** What a tool that is only named is taken to want. */
const USUAL = ["pattern", "path", "start", "end", "answer"].map((name) =>
  field(name, "", { required: false }),
);
const usualFor = (name: string) => {
  const [ability] = abilitiesOf(tool(name, "", object(USUAL)));
  return ability === "search" ? USUAL.slice(0, 2) : ability === "finish" ? USUAL.slice(4) : USUAL.slice(1, 4);
};

/** A shell's one parameter is the command, whatever it is called. */
function asShell(name: string, shape: Field): Field {
  const isShell = /(?:^|_)(?:(?:ba|z)?sh|shell|terminal)$/.test(name) && shape.fields.length === 1;
  return isShell ? { ...shape, fields: shape.fields.map((one) => ({ ...one, purpose: "command" })) } : shape;
}

export function toolsOn(request: ChatRequest, briefing: string, forms: Field[]): Tool[] {
  const { tool_choice: choice, messages } = request;
  const forced = typeof choice === "object" ? choice.function.name : undefined;
  const native = request.tools
    .filter(({ function: { name } }) => choice !== "none" && name === (forced ?? name))
    .flatMap(({ function: { name, description = "", parameters } }) =>
      variantsOf(fromSchema("", parameters)).map((shape) => tool(name, description, asShell(name, shape))),
    );
  const found = () => messages.flatMap((one) => (one.role === "tool" ? textOf(one) : [])).join("\n\n");
  const offered = native.flatMap((way) => {
    const carries = takes(way, "args", "command");
    return toolsIn(way, carries ? catalogIn(`${way.description}\n\n${briefing}\n\n${found()}`) : []);
  });
  const tools = native.length ? offered : writtenTools(briefing, forms);
  return tools
    .flatMap((one) => withHandle(one, found))
    .flatMap((one) => [one, ...(can(one, "shell") ? commandsOf(one) : [])]);
}

/** A tool that reads a stored result is of no use until some result gives the handle. */
function withHandle(one: Tool, results: () => string): Tool[] {
  const slot = slotFor(one.shape, "handle");
  if (!slot?.required) return [one];
  const handle = [...results().matchAll(HANDLE)].at(-1)?.[1];
  const fields = one.shape.fields.map((each) => (each === slot ? { ...slot, choices: [handle] } : each));
  return handle ? [{ ...one, shape: { ...one.shape, fields } }] : [];
}

/** In a block of Python, a result is seen only if it is printed, unless the prompt shows bare calls. */
function printed(one: Tool, carrier: Tool): Tool {
  const { parts = [] } = one.shape;
  const isBare = can(one, "finish") || /```py\w*\n(?!print)\w+\(/.test(carrier.description);
  return {
    ...one,
    carrier,
    shape: { ...one.shape, parts: isBare ? parts : ["print(", ...parts, ")"] },
  };
}

/** The tools that one call or form can stand for: its modes, or whatever the catalog lists. */
function toolsIn(way: Tool, catalog: Tool[]): Tool[] {
  const [selector, args] = [slotFor(way.shape, "tool"), slotFor(way.shape, "args")];
  if (takes(way, "command") && /python/i.test(way.name + way.description))
    return catalog.map((one) => printed(one, way));
  if (!selector) return [way];
  const { about, choices, schema } = selector;
  const isLiteral = !schema && /^[a-z]\w+$/i.test(about) && !/tool|name|action|^str/i.test(about);
  const shown = choices.length ? choices.map(String) : isLiteral ? [about] : [];
  const others = slotsOf(way.shape).filter((slot) => slot !== selector && slot.purpose !== "thought");
  const isOpen = !choices.length && (args || !isLiteral);
  const names = new Set([...shown, ...(isOpen ? catalog.map(({ name }) => name) : [])]);
  const modes = [...names].map((name) => {
    const listed = catalog.find((one) => one.name === name);
    const own = args ? ((isLiteral && name === about) || !listed ? args.fields : []) : others;
    const { shape = object([]), description = saidOf(name, shown, `${about}\n${way.description}`) } =
      listed ?? {};
    const usual = shape.fields.length ? shape : { ...shape, fields: usualFor(name) };
    return tool(name, description, own.length ? object(own) : usual, way);
  });
  // `search(query, kind)` is one tool, whatever its kinds are called.
  const isOne =
    way.name &&
    can({ ...way, description: "" }, "search", "read", "unlock") &&
    ((!args && !takes(way, "subject")) || (shown.length > 1 && !toolsFor(modes, "read").length));
  const acts = others.length && modes.some((one) => abilitiesOf(one).some((ability) => ability !== "finish"));
  return modes.length && !isOne && (args || shown.length < 2 || acts) ? modes : [way];
}

/** A list of changes to memory is filled in like any list of facts. */
const listsFacts = (shape: Field): boolean =>
  shape.type === "array"
    ? !!slotFor(shape, "subject") && !!slotFor(shape, "content")
    : shape.fields.some(listsFacts);

/** In `{"search": "<regex>"}` the key names the tool. */
function namedByKey(form: Field): Field {
  const key = form.fields[0]?.fields.find(({ name }) => /^(?:search|grep|read(?:_file)?|open)$/.test(name));
  return key && isJson(form) ? { ...form, name: key.name } : form;
}

function writtenTools(briefing: string, forms: Field[]): Tool[] {
  const fence = /```(python|py|bash|sh|shell)\b|\b(python|bash|shell) (?:code )?block/i.exec(briefing);
  const language = (fence?.[1] ?? fence?.[2])?.toLowerCase();
  const fenced = language
    ? [template(language.replace(/^py$/, "python"), [`\`\`\`${language}\n`, field("command"), "\n```"])]
    : [];
  const shapes = [...forms.filter((form) => form.name !== "plain").map(namedByKey), ...fenced];
  const isCommand = (shape: Field) => shape.name && !slotFor(shape, "tool") && shape.type !== "array";
  const commands = shapes
    .filter(isCommand)
    .map((shape) =>
      tool(
        shape.name,
        fenced.includes(shape) || slotFor(shape, "command") ? `Commands. ${briefing}` : shape.about,
        shape,
      ),
    );
  const carriers = shapes.filter(
    (shape) => slotFor(shape, "tool", "command") && !isCommand(shape) && !listsFacts(shape),
  );
  if (!commands.length && !carriers.length && !SHOWS_CALLS.test(briefing)) return [];
  const catalog = catalogIn(briefing);
  const carried = carriers.flatMap((shape) => {
    const way = tool(slotFor(shape, "tool") ? "" : "shell", briefing, shape);
    return toolsIn(way, [...catalog, ...commands]).filter((one) => one.name);
  });
  const isShown = ({ shape }: Tool) =>
    briefing.includes(`${shape.parts?.[0]}`) && abilitiesOf(tool(shape.name, "", shape)).length;
  const bare = !carried.length && SHOWS_CALLS.test(briefing) ? catalog.filter(isShown) : [];
  const all = [...carried, ...commands.flatMap((one) => toolsIn(one, catalog)), ...bare];
  // A tool that has an example of its own is called as that shows.
  return oneOfEach(all, ({ name, carrier }) =>
    Number(!!carrier && slotFor(carrier.shape, "tool")?.about === name),
  );
}

/** What can be done through a shell: the commands that its description spells out, or else the usual ones. */
function commandsOf(shell: Tool): Tool[] {
  const about = `${shell.description}\n${slotFor(shell.shape, "command")?.about}`;
  const spelled = piecesIn(about, true).filter(
    ({ name }) => /^[a-z_]+$/.test(name) && !/^(?:sed|head|tail|grep|rg)$/.test(name),
  );
  const has = (name: string) =>
    RegExp(`\\b${name}\\b`).test(about) ||
    !/\b(?:grep|rg|cat|search)\b.*\b(?:ls|cat|read|head)\b/s.test(about);
  const flags = /\bgrep [<A-Z]/.test(about) ? " " : " -rn ";
  const path = word("path");
  const [start, end] = [field("start"), field("end")];
  const lastOf = [field("count"), { ...start, spell: () => "" }];
  const usual: [string, string, (string | Field)[]][] = [
    ["grep", "Search", [`grep${flags}`, word("pattern"), " ", path]],
    ["rg", "Search", ["rg -n ", word("pattern"), " ", path]],
    ["sed", "Read", ["sed -n '", start, ",", end, "p' ", path]],
    ["tail", "Read", ["head -n ", end, " ", path, " | tail -n ", ...lastOf]],
    ["cat", "", ["cat ", path]],
    ["ls", "", ["ls ", path]],
    ["pytest", "Run tests", ["pytest"]],
  ];
  const echo = /\becho ["']?[A-Z_:]+ (?=[<{.a-z])/.exec(about)?.[0].replace(/["']/, "");
  if (echo) spelled.push(template("finish", [echo, word("answer")]));
  const listed = usual.filter(([name]) => has(name) && (name !== "rg" || !has("grep")));
  return [
    ...spelled.map((shape) => tool(shape.name, shape.about, shape, shell)),
    ...listed.map(([name, says, parts]) => tool(name, says, template(name, parts), shell)),
  ];
}
