import { existsSync, readFileSync } from "node:fs";
import { MissingWheels, WHEELS, type WheelFiles, type WheelGroup } from "../../engine/wheels.ts";

/** The same path serves a checkout's `src` and a package's `lib`. */
const pathOf = (file: string) => new URL(`../../../public/generated/wheels/${file}`, import.meta.url);

export const hasWheels = (group: WheelGroup): boolean =>
  WHEELS[group].every(({ file }) => existsSync(pathOf(file)));

export function readWheels(group: WheelGroup): WheelFiles {
  if (!hasWheels(group)) throw new MissingWheels(group);
  return Object.fromEntries(WHEELS[group].map(({ file }) => [file, readFileSync(pathOf(file))]));
}
