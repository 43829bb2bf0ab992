import { useEffect, useState } from "preact/hooks";

/** A module that loads when it is first shown: undefined while it does, null if it could not. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | null | undefined {
  const [module, setModule] = useState<Module | null>();
  useEffect(() => {
    load().then(setModule, () => setModule(null));
  }, [load]);
  return module;
}
