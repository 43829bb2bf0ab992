import { existsSync, readFileSync } from "node:fs";
import type { Problem } from "../engine/task.ts";
import { submitForecast, type TokenForecast } from "../models/real/cost.ts";

/** Where a checkout and the package keep the par that the problem page shows. */
const PAR_FOLDERS = ["../../public/generated/par/", "../../dist/generated/par/"];

/** A Submit's tokens. A checkout that was never built has no par, and so no likely figure. */
export function forecastOf({ id, hiddenCount, budget }: Problem): TokenForecast {
  const par = PAR_FOLDERS.map((folder) => new URL(`${folder}${id}.json`, import.meta.url)).find(existsSync);
  const parTokens: number = par ? JSON.parse(readFileSync(par, "utf8")).tokens : 0;
  return submitForecast({ parTokens, tasks: hiddenCount, maxTokens: budget.maxTokens });
}
