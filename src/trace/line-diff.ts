import { diffArrays } from "diff";

export interface DiffLine {
  status: "kept" | "added" | "removed";
  text: string;
  /** Counted from 1: in the old text for a removed line, otherwise in the new one. */
  number: number;
}

/** A run of lines to show, or to fold away: all unchanged, or all removed. */
export interface DiffBlock {
  folded: boolean;
  lines: DiffLine[];
}

/** Past this many edits the search would be slow, and the texts are shown as wholly different. */
const MAX_EDITS = 600;

const linesOf = (text: string) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []);

export function lineDiff(before: string, after: string): DiffLine[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  let oldNumber = 0;
  let number = 0;
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): DiffLine => {
      if (!added) oldNumber++;
      if (removed) return { status: "removed", text, number: oldNumber };
      return { status: added ? "added" : "kept", text, number: ++number };
    }),
  );
}

export function diffBlocks(lines: DiffLine[], context = 3): DiffBlock[] {
  const blocks: DiffBlock[] = [];
  lines.forEach((line, index) => {
    const near = lines.slice(Math.max(0, index - context), index + context + 1);
    const folded = near.every(({ status }) => status === "kept");
    const last = blocks.at(-1);
    if (last?.folded === folded) last.lines.push(line);
    else blocks.push({ folded, lines: [line] });
  });
  return blocks.map((block) => ({ ...block, folded: block.folded && block.lines.length > 2 }));
}

/** More removed lines than this would push what replaced them out of sight. */
const LONG_REMOVAL = 8;

export function foldLongRemovals(blocks: DiffBlock[]): DiffBlock[] {
  return blocks.flatMap((block) => {
    if (block.folded) return block;
    const runs: DiffLine[][] = [];
    for (const line of block.lines) {
      const run = runs.at(-1);
      if (run?.[0]?.status === line.status) run.push(line);
      else runs.push([line]);
    }
    return runs.map((lines) => ({
      folded: lines[0]?.status === "removed" && lines.length > LONG_REMOVAL,
      lines,
    }));
  });
}
