import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { HARNESS_API, type Member, membersOf } from "./harness-api.ts";

const LOOK_BACK = 100;

/** The names that fit a word starting at `from`; null where neither a dot nor our import comes before it. */
function membersAt(state: EditorState, from: number): Member[] | null {
  if (/^(Comment|String|FormatString)$/.test(syntaxTree(state).resolveInner(from, -1).name)) return [];
  const before = state.sliceDoc(Math.max(state.doc.lineAt(from).from, from - LOOK_BACK), from);
  if (/^from harness import [\w, ]*$/.test(before)) return HARNESS_API.harness;
  if (!before.endsWith(".")) return null;
  return membersOf(/\w*\.$/.exec(before)?.[0].slice(0, -1) ?? "", state.doc.toString());
}

function complete(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const members = membersAt(context.state, from);
  if (!members?.length) return null;
  const options = members.map(({ name, signature, help }) => ({
    label: name,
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
