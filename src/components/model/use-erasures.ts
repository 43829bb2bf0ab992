import { useEffect, useState } from "preact/hooks";
import { onNotice } from "../../storage/store/notices.ts";

/** Rises at each "Start over", in any tab. As a `key`, it makes a form forget what was typed and said. */
export function useErasures(): number {
  const [erasures, setErasures] = useState(0);
  useEffect(() => onNotice(({ type }) => type === "erased" && setErasures((count) => count + 1)), []);
  return erasures;
}
