import { useState } from "preact/hooks";
import { setAside } from "../../storage/drafts/set-aside.ts";
import { type DraftHandle, useDraft } from "../data/use-draft.ts";
import { followLine } from "./follow-line.ts";
import type { LineMark } from "./line-marks.ts";

interface CodeNotice {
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
  /** Says `announcement` with an Undo, and sets aside a draft that is found nowhere else. */
  replace(text: string, announcement: string): void;
  /** Marks a line of `ran`, an earlier version of the file, where it stands now. */
  point(mark: LineMark, ran: string): void;
  clearMark(): void;
}

interface CodeOptions {
  draftKey: string;
  /** Whose list a replaced draft is set aside in. */
  owner: string;
  starter: string;
  /** Other texts that can be had back, so need no setting aside. */
  known: string[];
}

export function useCode({ draftKey, owner, starter, known }: CodeOptions): Code {
  const draft = useDraft(draftKey, starter);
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
      if (before.trim() !== "" && ![starter, ...known].includes(before)) void setAside(owner, before);
      draft.edit(text);
      setNotice({ text: announcement, before });
    },
    point(wanted, ran) {
      const { line, kept } = followLine(wanted.line, ran, draft.text);
      if (!kept && wanted.error) return;
      setMark({ ...wanted, line, quiet: !wanted.focus && draft.text !== ran });
      if (!kept)
        setNotice({ text: `Line ${wanted.line} has changed since that code ran. This is where it stood.` });
    },
  };
}
