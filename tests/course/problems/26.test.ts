import { testCalibration } from "./calibrated.ts";

await testCalibration("26", {
  starter: "never_swapped",
  "near-misses/cleans-without-swapping": "never_swapped",
  "near-misses/keeps-the-praise": "swayed_by_praise",
  "near-misses/picks-the-shorter": "never_asked",
  "near-misses/swaps-only": "swayed_by_padding",
  "near-misses/votes-in-one-order": "never_swapped",
});
