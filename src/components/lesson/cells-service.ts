import { openService } from "../runner.ts";

export const cells = () => openService<typeof import("../../workers/services/cells.ts")>("cells");

/** A failure here comes again at Run, where it is shown. */
export const warmUp = () =>
  void cells()
    .warmUp()
    .catch(() => {});
