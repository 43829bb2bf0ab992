const ENDING =
  /\w\.(?:pyi?|toml|ini|cfg|conf|ya?ml|json|txt|md|rst|log|csv|in|sh|html|js|ts)$|^\.[a-z][\w-]+$/;

export function looksLikeFile(text: string): boolean {
  return ENDING.test(text.slice(text.lastIndexOf("/") + 1));
}

export function looksLikePath(text: string): boolean {
  return !text.includes("://") && (looksLikeFile(text) || /^[\w.@+-]*(?:\/[\w.@+-]*)+$/.test(text));
}

export function plainPath(path: string): string {
  return path
    .split("/")
    .filter((part) => part && part !== ".")
    .join("/");
}

/** A harness may have dropped the folders from `seen`. */
export function isSameFile(seen: string, wanted: string): boolean {
  return seen === wanted || (!seen.includes("/") && wanted.endsWith(`/${seen}`));
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function filesIn(text: string): string[] {
  const tokens = text.match(/[\w.@+/-]+/g) ?? [];
  return tokens.map((token) => plainPath(token.replace(/\.$/, ""))).filter(looksLikeFile);
}
