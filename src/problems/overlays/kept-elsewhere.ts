import type { Random } from "../../basics/seeded.ts";
import type { Fact } from "../../repo/repository.ts";
import { code, literal } from "./invented-names.ts";
import { wrongValue } from "./wrong-value.ts";

const MODULE = "deploy/site_settings.py";

/** A module whose line for the fact only says which file holds the value. With a detour, that file points on. */
export function keptElsewhere(fact: Fact, { detour }: { detour: boolean }, random: Random) {
  const name = `SITE_${fact.name.replace(/\W/g, "_").replace(/^_+/, "").toUpperCase()}`;
  const value = wrongValue(fact.value, random);
  const [first, second] = [`deploy/values/${code(random)}.txt`, `deploy/values/${code(random)}.txt`];
  const holding = `value = ${literal(value)}\n`;
  const module = [
    '"""Settings of the hosted service. Each value is kept in a file of its own."""',
    "",
    "from deploy.values import read_value",
    "",
    `${name} = read_value("${first}")`,
    "",
  ];
  const files: [string, string][] = [
    [MODULE, module.join("\n")],
    [first, detour ? `This value has moved to ${second}\n` : holding],
  ];
  if (detour) files.push([second, holding]);
  return { files, fact: { kind: "constant" as const, name, value, path: MODULE, unique: true } };
}
