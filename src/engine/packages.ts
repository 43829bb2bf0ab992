/** What a harness may import beside the standard library. Each has a group of wheels of the same name. */
export const PACKAGES = ["pydantic", "openai", "anthropic"] as const;

export type Package = (typeof PACKAGES)[number];

/** Modules that people import by name, and that arrive with a package. */
const PROVIDED_BY = new Map<string, Package>([
  ...PACKAGES.map((name) => [name, name] as const),
  ["pydantic_core", "pydantic"],
  ["annotated_types", "pydantic"],
  ["typing_extensions", "pydantic"],
]);

const STRING = String.raw`"""[^]*?(?:"""|$(?![^]))|'''[^]*?(?:'''|$(?![^]))|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const BY_NAME = String.raw`\b(?:import_module|__import__)\(\s*["'](?<named>[\w.]+)`;
const STATEMENT = String.raw`\bfrom[ \t]+(?<from>[\w.]+)[ \t]+import\b|\bimport[ \t]+(?<listed>(?:[\w., \t]|\\\r?\n)+)`;
/** Comments and strings are matched so that they are passed over. */
const TOKEN = new RegExp(`#.*|${BY_NAME}["']?|${STRING}|${STATEMENT}`, "g");

/** The packages that a file imports, wherever in it, and whether or not it compiles yet. */
export function packagesIn(source: string): Package[] {
  const imported = new Set<Package | undefined>();
  for (const { groups: { named, from, listed } = {} } of source.matchAll(TOKEN))
    for (const name of (named ?? from ?? listed ?? "").split(","))
      imported.add(PROVIDED_BY.get(/^[\s\\]*(\w+)/.exec(name)?.[1] ?? ""));
  return PACKAGES.filter((name) => imported.has(name));
}
