const HANG = 2;
const MAX_INDENT = 24;

/** The style of a line of code, which says how far in its wrapped part starts. */
export const hangStyle = (indent: number) => `--hang: ${Math.min(indent, MAX_INDENT) + HANG}ch`;
