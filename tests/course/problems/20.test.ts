import { testCalibration } from "./calibrated.ts";

await testCalibration("20", {
  starter: "calls_mixed",
  "near-misses/catches-errors-only": "half_an_answer",
  "near-misses/first-choice": "usage_chunk",
  "near-misses/not-streaming": "not_streamed",
  "near-misses/one-buffer": "calls_mixed",
  "near-misses/shows-at-the-end": "shown_late",
  "near-misses/trusts-sound-json": "unfinished_call_run",
});
