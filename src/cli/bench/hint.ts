/** A path as one word of the user's shell, which no command will take for an option. */
export function shellWord(path: string, platform = process.platform): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (platform === "win32") return /^[\p{L}\p{N}_:./\\-]+$/u.test(word) ? word : `"${word}"`;
  return /^[\p{L}\p{N}_@%+:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command on a bench folder, fit to be pasted. */
export const hint = (command: string, folder: string) => `bench ${command} ${shellWord(folder)}`;
