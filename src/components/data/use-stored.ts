import { useEffect, useState } from "preact/hooks";

interface Watchable {
  onChange(listener: () => void): () => void;
}

/** The result of `load`, read again whenever any tab changes the collection. `undefined` until the first read. */
export function useStored<T>(
  collection: Watchable,
  load: () => Promise<T>,
  inputs: unknown[] = [],
): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let latest = 0;
    const refresh = async () => {
      const mine = ++latest;
      const loaded = await load();
      if (mine === latest) setValue(() => loaded);
    };
    void refresh();
    const stop = collection.onChange(refresh);
    // A page that comes back from the browser's history has missed every change since it left.
    const onShown = ({ persisted }: PageTransitionEvent) => persisted && refresh();
    addEventListener("pageshow", onShown);
    return () => {
      removeEventListener("pageshow", onShown);
      latest++;
      stop();
    };
  }, [collection, ...inputs]);
  return value;
}
