import { type Diagnostic, linter, lintGutter, lintKeymap } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { SyntaxFault } from "../../workers/services/problems.ts";
import { sentenceElement } from "./sentence-element.ts";

export type CheckSyntax = (source: string) => Promise<SyntaxFault | null>;

export function diagnosticFor(doc: Text, { line, column, message }: SyntaxFault): Diagnostic {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  // Python counts code points, and CodeMirror counts UTF-16 units.
  const before = [...text].slice(0, Math.max(column - 1, 0)).join("").length;
  const culprit = /^(\w+|\s+|.)/u.exec(text.slice(before))?.[0];
  const range = culprit ? { from: from + before, to: from + before + culprit.length } : { from, to };
  return {
    ...range,
    severity: "error",
    message,
    source: "Python",
    renderMessage: () => sentenceElement(message),
  };
}

export function syntaxErrors(check: CheckSyntax): Extension {
  return [
    linter(
      async ({ state: { doc } }) => {
        // If Python cannot start, Run says why. A mark on the code would blame the learner.
        const fault = await check(doc.toString()).catch(() => null);
        return fault ? [diagnosticFor(doc, fault)] : [];
      },
      { delay: 500 },
    ),
    lintGutter(),
    keymap.of(lintKeymap),
  ];
}
