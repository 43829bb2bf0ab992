import { testCalibration } from "./calibrated.ts";

await testCalibration("19", {
  starter: "error_not_caught",
  "near-misses/gives-up-too-soon": "gave_up_early",
  "near-misses/ignores-retry-after": "early_retry",
  "near-misses/retries-at-once": "early_retry",
  "near-misses/retries-for-ever": "endless_retry",
  "near-misses/returns-half-an-answer": "half_an_answer",
  "near-misses/runs-cut-calls": "unfinished_call_run",
});
