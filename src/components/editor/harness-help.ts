import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { HARNESS_API, type Member, membersOf } from "./harness-api.ts";

const LOOK_BACK = 100;

/** Whether a word starting at `from` would begin an argument of `llm.chat`, after its first. */
function beginsChatOption(state: EditorState, from: number): boolean {
  const before = state.sliceDoc(Math.max(0, from - LOOK_BACK), from).trimEnd();
  if (!before.endsWith(",")) return false;
  const comma = Math.max(0, from - LOOK_BACK) + before.length;
  const list = syntaxTree(state).resolveInner(comma, -1).parent;
  const called = list?.name === "ArgList" && list.prevSibling;
  return !!called && /\bllm\.chat$/.test(state.sliceDoc(called.from, called.to));
}

/** The names that fit a word starting at `from`; null where any name might. */
function membersAt(state: EditorState, from: number): Member[] | null {
  if (/^(Comment|String|FormatString)$/.test(syntaxTree(state).resolveInner(from, -1).name)) return [];
  const before = state.sliceDoc(Math.max(state.doc.lineAt(from).from, from - LOOK_BACK), from);
  if (/^from harness import [\w, ]*$/.test(before)) return HARNESS_API.harness;
  if (beginsChatOption(state, from)) return HARNESS_API.options;
  if (!before.endsWith(".")) return null;
  return membersOf(/\w*\.$/.exec(before)?.[0].slice(0, -1) ?? "", state.doc.toString());
}

export function complete(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const members = membersAt(context.state, from);
  if (!members?.length) return null;
  const keywords = members === HARNESS_API.options;
  // A list that opened at every comma would take the Enter that was meant to break the line.
  if (keywords && from === context.pos && !context.explicit) return null;
  const options = members.map(({ name, signature, help }) => ({
    label: name,
    apply: keywords ? `${name}=` : name,
    detail: signature,
    info: help,
  }));
  return { from, options, validFor: /^\w*$/ };
}

const explain = hoverTooltip(({ state }, position) => {
  const word = state.wordAt(position);
  if (!word) return null;
  const name = state.sliceDoc(word.from, word.to);
  const member = (membersAt(state, word.from) ?? HARNESS_API.harness).find((known) => known.name === name);
  if (!member) return null;
  const dom = Object.assign(document.createElement("div"), { className: "cm-harness-help" });
  dom.append(
    Object.assign(document.createElement("code"), { textContent: name + member.signature }),
    member.help,
  );
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});

export const harnessHelp = [pythonLanguage.data.of({ autocomplete: complete }), explain];
