import { useEffect, useState } from "preact/hooks";

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** Code that loads when it is first shown: undefined while it does, null if it could not. */
export function useLoaded<Code>(load: () => Promise<Code>): Code | null | undefined {
  const [state, setState] = useState<{ load: unknown; code: Code | null }>();
  useEffect(() => {
    load().then(
      (code) => {
        loaded.set(load, code);
        setState({ load, code });
      },
      () => setState({ load, code: null }),
    );
  }, [load]);
  return (loaded.get(load) as Code | undefined) ?? (state?.load === load ? state.code : undefined);
}
