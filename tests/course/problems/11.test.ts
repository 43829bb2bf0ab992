import { testCalibration } from "./calibrated.ts";

await testCalibration("11", {
  starter: "silent_miss",
  "near-misses/first-match": "guessed_match",
  "near-misses/every-match": "replaced_all",
  "near-misses/ok-on-no-match": "silent_miss",
  "near-misses/plain-line-ends": "line_ends_changed",
  "near-misses/cached-copy": "stale_copy",
});
