import { openService } from "./runner.ts";

/** A function, so that rendering on the server starts no worker. */
export const problems = () => openService<typeof import("../workers/services/problems.ts")>("problems");
