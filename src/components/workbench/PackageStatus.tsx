import { useEffect, useState } from "preact/hooks";
import { inWords } from "../../basics/in-words.ts";
import type { Package } from "../../engine/packages.ts";
import { address } from "../address.ts";
import { problems } from "../problems-service.ts";

/** Has the next Run's interpreter import the draft's packages meanwhile, and says how far it is. */
export function PackageStatus({ packages, busy }: { packages: Package[]; busy: boolean }) {
  const names = inWords(packages);
  const [ending, setEnding] = useState<{ names: string; text: string }>();

  useEffect(() => {
    setEnding(undefined);
    if (busy) return;
    let isCurrent = true;
    const say = (text: string) => isCurrent && setEnding({ names, text });
    problems()
      .loadPackages(packages)
      .then(
        () => say(`Python is ready, with ${names}.`),
        (error: Error) => say(error.message),
      );
    return () => {
      isCurrent = false;
    };
  }, [names, busy]);

  const idle = ending?.names === names ? ending.text : `Loading ${names} for the next Run…`;
  return (
    <span class="package-status">
      {busy ? `This uses the real ${names}.` : idle}{" "}
      <a href={address("your-own-stack/")}>How it works here</a>
    </span>
  );
}
