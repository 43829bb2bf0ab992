import { testCalibration } from "./calibrated.ts";

await testCalibration("13", {
  starter: "flooded",
  "near-misses/head": "kept_head",
  "near-misses/tail": "kept_tail",
  "near-misses/both-ends": "kept_both_ends",
  "near-misses/whole-lines": "long_line",
});
