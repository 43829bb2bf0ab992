/** Every way to act that a request offers, natively or through text, as a plain list of tools. */

import { type ChatRequest, textOf } from "../../chat.ts";
import { type Field, field, fromSchema, slotFor, slotsOf, template, variantsOf } from "../shapes/fields.ts";
import { abilitiesOf, saidOf, type Tool, takes, tool, toolsFor } from "../shapes/tools.ts";
import { catalogIn } from "./catalog.ts";
import { isJson } from "./forms.ts";
import { piecesIn } from "./templates.ts";

const SHOWS_CALLS =
  /\w\[\w.*\]|\b(?:write|call|actions?|commands?|one of)\b[^.]*(?:\b(?:grep|search|read\w*)|^[ *`-]*\w+)\(/im;
const HANDLE = /(?:handle|id|ref|cursor|(?:stored|saved) as)\W{1,4}([\w/-]*\d[\w/-]*(?:\.\w+)?)/gi;

const quoted = (value: unknown) =>
  /^[\w./-]+$/.test(`${value}`) ? `${value}` : `'${`${value}`.replaceAll("'", "'\\''")}'`;
const word = (name: string, required = true) => field(name, "", { spell: quoted, required });
const object = (fields: Field[]) => field("", "", { type: "object", fields });
/** What a tool that is only named is taken to want. */
const USUAL = ["pattern", "path", "start", "end", "answer"].map((name) =>
  field(name, "", { required: false }),
);
const usualFor = (name: string) => {
  const [ability] = abilitiesOf(tool(name, "", object(USUAL)));
  return ability === "search" ? USUAL.slice(0, 2) : ability === "finish" ? USUAL.slice(4) : USUAL.slice(1, 4);
};

export function toolsOn(request: ChatRequest, briefing: string, forms: Field[]): Tool[] {
  const { tool_choice: choice, messages } = request;
  const forced = typeof choice === "object" ? choice.function.name : undefined;
  const native = request.tools
    .filter(({ function: { name } }) => choice !== "none" && name === (forced ?? name))
    .flatMap(({ function: { name, description = "", parameters } }) =>
      variantsOf(fromSchema("", parameters)).map((shape) => tool(name, description, shape)),
    );
  const found = () => messages.flatMap((one) => (one.role === "tool" ? textOf(one) : [])).join("\n\n");
  const offered = native.flatMap((way) => {
    const carries = takes(way, "args", "command");
    return toolsIn(way, carries ? catalogIn(`${way.description}\n\n${briefing}\n\n${found()}`) : []);
  });
  const tools = native.length ? offered : writtenTools(briefing, forms);
  return tools
    .flatMap((one) => withHandle(one, found))
    .flatMap((one) => [one, ...(toolsFor([one], "shell").length ? commandsOf(one) : [])]);
}

/** A tool that reads a stored result is of no use until some result gives the handle. */
function withHandle(one: Tool, results: () => string): Tool[] {
  const slot = slotFor(one.shape, "handle");
  if (!slot?.required) return [one];
  const handle = [...results().matchAll(HANDLE)].at(-1)?.[1];
  const fields = one.shape.fields.map((each) => (each === slot ? { ...slot, choices: [handle] } : each));
  return handle ? [{ ...one, shape: { ...one.shape, fields } }] : [];
}

/** The tools that one call or form can stand for: its modes, or whatever the catalog lists. */
function toolsIn(way: Tool, catalog: Tool[]): Tool[] {
  const [selector, args] = [slotFor(way.shape, "tool"), slotFor(way.shape, "args")];
  if (takes(way, "command") && /python/i.test(way.name + way.description)) {
    const calls = catalog.map((one) => ({ ...one, carrier: way }));
    const printed = (one: Tool) => ({ ...one.shape, parts: ["print(", ...(one.shape.parts ?? []), ")"] });
    return calls.map((one) => (toolsFor([one], "finish").length ? one : { ...one, shape: printed(one) }));
  }
  if (!selector) return [way];
  const literal =
    /^[a-z]\w+$/i.test(selector.about) && !/tool|name|action|^str/i.test(selector.about)
      ? [selector.about]
      : [];
  const shown = selector.choices.length ? selector.choices.map(String) : selector.schema ? [] : literal;
  const others = slotsOf(way.shape).filter((slot) => slot !== selector && slot.purpose !== "thought");
  const isOpen = !selector.choices.length && (args !== undefined || !shown.length);
  const names = new Set([...shown, ...(isOpen ? catalog.map(({ name }) => name) : [])]);
  const tools = [...names].map((name) => {
    const listed = catalog.find((one) => one.name === name);
    const own = args
      ? shown.includes(name) && (shown.length === 1 || !listed)
        ? args.fields
        : []
      : way.shape.fields.some((one) => one.parts) && listed
        ? []
        : others;
    const shape = own.length
      ? object(own)
      : listed?.shape.fields.length
        ? listed.shape
        : { ...(listed?.shape ?? object([])), fields: usualFor(name) };
    return tool(
      name,
      listed?.description ?? saidOf(name, shown, `${selector.about}\n${way.description}`),
      shape,
      way,
    );
  });
  const isPlain =
    way.name &&
    abilitiesOf({ ...way, description: "" }).some((ability) => /search|read|unlock/.test(ability));
  const hasModes =
    args ||
    shown.length === 1 ||
    !shown.length ||
    (others.length && tools.some((one) => abilitiesOf(one).some((ability) => ability !== "finish")));
  return tools.length &&
    hasModes &&
    !(isPlain && !args && !takes(way, "subject")) &&
    !(isPlain && shown.length > 1 && !tools.some((one) => toolsFor([one], "read").length))
    ? tools
    : [way];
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
  const bare = carried.length
    ? []
    : catalog.filter(
        ({ shape }) =>
          SHOWS_CALLS.test(briefing) &&
          briefing.includes(`${shape.parts?.[0]}`) &&
          abilitiesOf(tool(shape.name, "", shape)).length,
      );
  const all = [...carried, ...commands.flatMap((one) => toolsIn(one, catalog)), ...bare];
  // A tool that has an example of its own is called as that shows.
  const exact = (one: Tool) =>
    one.carrier && slotFor(one.carrier.shape, "tool")?.about === one.name ? 0 : 1;
  const preferred = all.toSorted((a, b) => exact(a) - exact(b));
  return all.filter((one) => preferred.find(({ name }) => name === one.name) === one);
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
  const usual: [string, string, (string | Field)[]][] = [
    ["grep", "Search", [`grep${flags}`, word("pattern"), " ", path]],
    ["rg", "Search", ["rg -n ", word("pattern"), " ", path]],
    ["sed", "Read", ["sed -n '", field("start"), ",", field("end"), "p' ", path]],
    [
      "tail",
      "Read",
      [
        "head -n ",
        field("end"),
        " ",
        path,
        " | tail -n ",
        field("count"),
        field("start", "", { spell: () => "" }),
      ],
    ],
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
