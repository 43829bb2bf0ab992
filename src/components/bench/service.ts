import { openService } from "../runner.ts";

type BenchService = typeof import("../../workers/services/bench.ts");

/** A function, so that rendering on the server starts no worker. */
export const bench = () => openService<BenchService>("bench");
