import { useState } from "preact/hooks";
import { type DraftHandle, useDraft } from "../data/use-draft.ts";
import type { LineMark } from "../editor/line-marks.ts";
import { followLine } from "../workbench/follow-line.ts";
import { setAside } from "../workbench/set-aside.ts";
import type { CodeNotice } from "../workbench/use-code.ts";

export const DRAFT_KEY = "bench";

/** A whole adapter that ships with the course. */
export interface Shipped {
  label: string;
  source: string;
}

export interface AdapterCode {
  draft: DraftHandle;
  mark: LineMark | null;
  notice: CodeNotice | null;
  setNotice(notice: CodeNotice | null): void;
  /** Offers Undo, and sets aside a draft that is found nowhere else. */
  replace(text: string, announcement: string): void;
  /** Marks a line of `ran`, an earlier version of the file, where it stands now. */
  point(line: number, ran: string): void;
}

/** The first of `shipped` is the starter. */
export function useAdapter(shipped: Shipped[]): AdapterCode {
  const draft = useDraft(DRAFT_KEY, shipped[0]?.source);
  const [mark, setMark] = useState<LineMark | null>(null);
  const [notice, setNotice] = useState<CodeNotice | null>(null);
  const reveal = () => document.getElementById("adapter")?.scrollIntoView({ block: "nearest" });
  return {
    draft,
    mark,
    notice,
    setNotice,
    replace(text, announcement) {
      const before = draft.text;
      if (!draft.ready || text === before) return;
      if (before.trim() && !shipped.some(({ source }) => source === before)) void setAside(DRAFT_KEY, before);
      draft.edit(text);
      setNotice({ text: announcement, before });
      reveal();
    },
    point(line, ran) {
      setMark({ line: followLine(line, ran, draft.text).line, focus: true });
      reveal();
    },
  };
}
