import { beforeEach, vi } from "vitest";
import { MIDDAY_ZONE } from "../../midday.ts";

/** For a file whose tests add up the day's spending. */
export function atMidday(): void {
  beforeEach(() => {
    vi.stubEnv("TZ", MIDDAY_ZONE);
    return () => void vi.unstubAllEnvs();
  });
}
