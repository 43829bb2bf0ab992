import { seeded } from "../../basics/seeded.ts";

export const FAULTS_IN_A_HUNT = 3;

/** One piece of the clean harness, and what stands in its place. */
export interface Swap {
  clean: string;
  faulty: string;
}

/** Give `faults` in a fixed order, such as by name. */
export const drawFaults = <Fault>(faults: readonly Fault[], seed: number): Fault[] =>
  seeded("hunt", seed).shuffled(faults).slice(0, FAULTS_IN_A_HUNT);

export function withFaults(source: string, faults: readonly Swap[]): string {
  return faults.reduce((text, { clean, faulty }) => {
    if (text.split(clean).length !== 2) throw new Error(`The harness must hold this exactly once: ${clean}`);
    return text.replace(clean, () => faulty);
  }, source);
}
