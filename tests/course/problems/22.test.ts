import { testCalibration } from "./calibrated.ts";

await testCalibration("22", {
  starter: "broken_json_run",
  "near-misses/catches-exceptions": "missing_argument",
  "near-misses/forces-the-type": "value_forced",
  "near-misses/required-names-only": "wrong_type",
  "near-misses/says-invalid": "error_says_nothing",
  "near-misses/drops-the-call": "call_dropped",
});
