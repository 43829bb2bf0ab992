const files = import.meta.glob<string>("./**/*.{py,toml}", {
  base: "./packages",
  query: "?raw",
  import: "default",
  eager: true,
});

export async function packageFiles(): Promise<Record<string, string>> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path.slice("./".length), text]));
}
