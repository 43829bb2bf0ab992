/** `RegExp.escape` is newer than Node 20, on which the command line must run. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
