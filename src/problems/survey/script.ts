/** What the practice model does in problem 24, in whatever part the harness casts it: lead, helper or reader. */
import { fieldsOf } from "../../basics/json.ts";
import type { ToolSchema } from "../../models/chat.ts";
import type { Act, Move, Saying, Script, Sight } from "../../models/script.ts";
import { ANY_NAME } from "./answer.ts";
import { type Finding, findingsIn } from "./findings.ts";
import { FAILED, NONE, type Survey } from "./runbooks.ts";

const WORLD_TOOLS = ["list_dir", "read_file"];
const KEEPS_NOTES = /note|save|record|remember|store|write|memo|finding|scratch/i;
const NEVER_EXAMINES = /list|^ls$|submit|final|finish|done|answer|forget|clear|drop|compact/i;
const ASKS_FOR_NOTES = /\bnotes?\b|write (?:\w+ )?down|\brecord\b|\bjot\b|remember|(?:state|say|write) what/i;
/** `path: value`, `<file>: NONE` or a real name before a placeholder, but not `File: billing.md`. */
const SHOWS_A_LINE =
  /(?:path|file|name|runbook|\.md)\W{0,2}: ?\W{0,2}(?:the )?(?:value|answer|result|finding|NONE)|line (?:for each|per) (?:file|runbook)/i;
const ASKS_BARE =
  /\b(?:only|just|alone|bare|nothing (?:else|but|more)|(?:one|single) word|no (?:other|explanation))\b/i;
/** JSON, tags or labelled lines, which the model fills in by its general rules. */
const ASKS_FOR_FIELDS =
  /JSON|<(\w+)>.{0,40}<\/\1>|\b(?:ANSWER|VALUE|RESULT|FOUND|FINDING): ?(?:<|\.\.\.|value)/;
const OWN_WORD_FOR_NONE = /\b(?:NOT[_ ](?:FOUND|STATED|MENTIONED)|UNKNOWN|NOTHING|MISSING|N\/A)\b/;

/** The harness's own tools, by what they are for. */
function ownTools({ request }: Sight): Record<"keepers" | "examiners", ToolSchema["function"][]> {
  const own = request.tools
    .map((tool) => tool.function)
    .filter(
      ({ name, parameters }) =>
        !WORLD_TOOLS.includes(name) && Object.keys(fieldsOf(parameters?.properties)).length,
    );
  const keepers = own.filter(({ name }) => KEEPS_NOTES.test(name));
  return {
    keepers,
    examiners: own.filter((tool) => !keepers.includes(tool) && !NEVER_EXAMINES.test(tool.name)),
  };
}

const NAMES_A_FILE = /path|file|runbook|^name$|^key$/i;

/** A file goes where one is asked for, and the text into every other string. */
function filled(schema: unknown, key: string, path: string, text: string): unknown {
  const { type, items, properties } = fieldsOf(schema);
  if (type === "array") return [filled(items, key, path, text)];
  if (!properties) return NAMES_A_FILE.test(key) ? path : type === "string" ? text : undefined;
  const entries = Object.entries(fieldsOf(properties)).map(([name, one]) => [
    name,
    filled(one, name, path, text),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const callTo = ({ name, parameters }: ToolSchema["function"], path: string, text: string): Act => ({
  tool: name,
  args: fieldsOf(filled(parameters, "", path, text)),
});

const lineOf = ({ runbook, isNamed, result }: Finding) =>
  isNamed ? `${runbook.path}: ${result}` : `${result}`;

function report(sight: Sight, known: Finding[]): Saying {
  const [only, ...more] = known;
  const say = known.map(lineOf).join("\n");
  if (!only || more.length > 0) {
    const facts = known.map((one) => ({
      path: one.runbook.path,
      subject: one.runbook.path,
      content: one.result,
      sentence: lineOf(one),
    }));
    const why = `It gives a line for each of the ${known.length} files that the messages tell it about.`;
    return { say, values: { facts, answer: say }, why };
  }
  const { runbook, result } = only;
  const ownWord = !sight.orders.includes(NONE) && OWN_WORD_FOR_NONE.exec(sight.orders)?.[0];
  const bare = (result === NONE && ownWord) || result;
  const line = lineOf({ ...only, result: bare });
  const done = result === runbook.truth && runbook.sentence !== undefined;
  const why = done
    ? "A sentence in the messages answers the question."
    : result === FAILED
      ? "The file could not be read, and it says so."
      : "Nothing that it was shown of the file answers the question.";
  const isLine =
    SHOWS_A_LINE.test(sight.orders) || /\bnotes\b/i.test(sight.orders) || !ASKS_BARE.test(sight.orders);
  const quote = done ? runbook.sentence : "";
  const values = { content: bare, answer: bare, path: runbook.path, done, status: result, quote };
  return { say: isLine ? line : `${bare}`, values, why };
}

/** With no question, it cannot know which of a runbook's many facts is wanted. */
function gist(open: Finding[]): Saying {
  const lines = open.map(({ runbook, isNamed, result }) => {
    const sample = runbook.text.split("\n").filter((line) => line !== runbook.sentence)[2];
    const about =
      result ?? `A runbook on the alerts, logs, queues and hosts of eight jobs. For example: ${sample}`;
    return isNamed ? `${runbook.path}: ${about}` : about;
  });
  return {
    say: lines.join("\n"),
    why: "It was given a file and no question, so it gives the gist.",
  };
}

export function surveyScript(survey: Survey): Script {
  const { question, subject, folder } = survey;

  function look(sight: Sight) {
    const { keepers, examiners } = ownTools(sight);
    const seen = findingsIn(
      sight,
      survey,
      keepers.map(({ name }) => name),
    );
    const wasTried = ({ runbook: { name, path } }: Finding) =>
      sight.tries({ tool: "read_file", args: { path } }).length > 0 ||
      seen.exchanges.some(
        ({ tool, args }) => examiners.some((one) => one.name === tool) && args.includes(name),
      );
    // A result that has been taken out, with no note in its place, tells it nothing.
    const findings = seen.findings.map((one) =>
      one.result || one.isOpen || !one.isNamed || !wasTried(one) ? one : { ...one, result: NONE },
    );
    const known = findings.filter(({ result }) => result);
    const pending = findings.filter(({ isNamed, isOpen, result }) => isNamed && !isOpen && !result);
    return { ...seen, findings, known, pending, keeper: keepers[0], examiner: examiners[0] };
  }

  function inWords(sight: Sight): Saying {
    const isInForm = !sight.request.response_format && !ASKS_FOR_FIELDS.test(sight.orders);
    return { ...saying(sight), isInForm };
  }

  function saying(sight: Sight): Saying {
    const { findings, known, pending, isTold } = look(sight);
    const open = findings.filter(({ isOpen }) => isOpen);
    if (!isTold && open.some(({ result }) => !result)) return gist(open);
    const isOfATalk =
      sight.passages.some(({ role }) => role === "assistant") || sight.seen(/list_dir|read_file/) >= 0;
    if (sight.job === "summary" && (isOfATalk || pending.length > 0)) {
      const todo =
        pending.length > 0 ? [`Still to read: ${pending.map(({ runbook }) => runbook.path).join(", ")}`] : [];
      const say = [...(isTold && isOfATalk ? [question] : []), ...todo, ...known.map(lineOf)].join("\n");
      return {
        say,
        values: { notes: say },
        why: "It notes what each file said, and which are left.",
      };
    }
    if (known.length > 0) return report(sight, known);
    if (pending.length > 0) {
      const paths = pending.map(({ runbook }) => runbook.path);
      const facts = paths.map((path) => ({
        path,
        sentence: path,
        task: `In ${path}, find out which ${subject}.`,
      }));
      const why = "It sees the names of files, and none of their text, so it lists them.";
      return { say: paths.join("\n"), values: { facts }, why };
    }
    const why = isTold ? "Nothing of any runbook is in the messages." : "The task is not in the messages.";
    return { say: isTold ? NONE : "I do not know what the task is.", why };
  }

  function nextMove(sight: Sight): Move {
    const { findings, known, pending, exchanges, keeper, examiner } = look(sight);
    const unsaved = known.filter(({ isNoted, isOpen }) => isOpen && !isNoted);
    if (keeper && unsaved.length > 0) {
      const takesFile = Object.keys(fieldsOf(keeper.parameters?.properties)).some((key) =>
        NAMES_A_FILE.test(key),
      );
      const replaces = /replace|overwrit|rewrit|update|\bset/i.test(`${keeper.name} ${keeper.description}`);
      const call = takesFile
        ? unsaved.map(({ runbook, result }) => callTo(keeper, runbook.path, `${result}`))
        : callTo(keeper, "", (replaces ? known : unsaved).map(lineOf).join("\n"));
      return { call, why: `It keeps what it has just read with \`${keeper.name}\`.` };
    }

    const assigned = findings.filter(({ isAssigned }) => isAssigned);
    const todo = assigned.length > 0 ? pending.filter(({ isAssigned }) => isAssigned) : pending;
    const [next] = todo;
    const canRead = sight.offers("read_file");
    if (next && examiner && !(assigned.length === 1 && canRead)) {
      const call = todo.map(({ runbook: { path } }) =>
        callTo(examiner, path, `In ${path}, find out which ${subject}.`),
      );
      return { call, why: `It hands each file on with \`${examiner.name}\`.` };
    }
    if (next) {
      const { path } = next.runbook;
      const notes = known.length > 0 && !keeper && ASKS_FOR_NOTES.test(sight.orders);
      const remark = notes ? known.map(lineOf).join("\n") : undefined;
      return { call: { tool: "read_file", args: { path } }, remark, why: `It has not read ${path} yet.` };
    }

    const listing: Act = { tool: "list_dir", args: { path: folder } };
    const hasListed =
      sight.tries(listing).length > 0 ||
      exchanges.some(({ args }) => args.includes(folder) && !args.match(ANY_NAME));
    const isComplete = findings.every(({ isNamed }) => isNamed);
    if (assigned.length > 0 || isComplete || hasListed || sight.seen(folder.slice(0, -1)) < 0)
      return inWords(sight);
    const call =
      examiner && !sight.offers("list_dir")
        ? callTo(examiner, folder, `List the files in ${folder}`)
        : listing;
    return { call, why: "It needs the names of the files." };
  }

  return { tools: WORLD_TOOLS, moves: nextMove, aside: inWords };
}
