import { useState } from "preact/hooks";
import type { Attempt } from "../../storage/attempts.ts";
import { type DraftHandle, useDraft } from "../data/use-draft.ts";
import type { LineMark } from "../editor/line-marks.ts";
import { followLine } from "./follow-line.ts";
import type { ProblemContent } from "./problem-content.ts";
import { setAside } from "./set-aside.ts";

export interface CodeNotice {
  text: string;
  failed?: boolean;
  /** The draft that Undo brings back. */
  before?: string;
}

/** The learner's file, and all that the page does to it. */
export interface Code {
  draft: DraftHandle;
  mark: LineMark | null;
  notice: CodeNotice | null;
  setNotice(notice: CodeNotice | null): void;
  edit(text: string): void;
  /** Says `announcement` with an Undo, and keeps a draft that is found nowhere else in History. */
  replace(text: string, announcement: string): void;
  /** Marks a line of `ran`, an earlier version of the file, where it stands now. */
  point(mark: LineMark, ran: string): void;
  clearMark(): void;
}

export function useCode({ id, starter, solution }: ProblemContent, attempts: Attempt[]): Code {
  const draft = useDraft(`problem/${id}`, starter);
  const [mark, setMark] = useState<LineMark | null>(null);
  const [notice, setNotice] = useState<CodeNotice | null>(null);

  return {
    draft,
    mark,
    notice,
    setNotice,
    clearMark: () => setMark(null),
    edit(text) {
      draft.edit(text);
      setNotice(null);
    },
    replace(text, announcement) {
      if (!draft.ready) return;
      const before = draft.text;
      // A second press must not take away the first one's Undo.
      if (text === before) return setNotice({ text: announcement, before: notice?.before });
      const known = [starter, solution, ...attempts.map(({ source }) => source)];
      if (before.trim() !== "" && !known.includes(before)) void setAside(id, before);
      draft.edit(text);
      setNotice({ text: announcement, before });
    },
    point(wanted, ran) {
      const { line, kept } = followLine(wanted.line, ran, draft.text);
      if (!kept && wanted.error) return;
      setMark({ ...wanted, line });
      if (!kept)
        setNotice({ text: `Line ${wanted.line} has changed since that code ran. This is where it stood.` });
    },
  };
}
