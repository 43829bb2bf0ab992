const MAX_LINES = 80;
const MAX_LINE_LENGTH = 1000;

export function row(label: string, text: string): string {
  const lines = text.trimEnd().split("\n");
  const shown = lines.slice(0, MAX_LINES);
  if (lines.length > MAX_LINES) shown.push(`… ${lines.length - MAX_LINES} more lines`);
  return `  ${label.padEnd(10)} ${shown.join(`\n${" ".repeat(13)}`)}`;
}

export const clipped = (text: string): string =>
  text.replace(new RegExp(`^(.{${MAX_LINE_LENGTH}}).+$`, "gm"), "$1…");
