import { testCalibration } from "./calibrated.ts";

await testCalibration("10", {
  starter: "unchecked_claim",
  "near-misses/make-sure-in-prompt": "asked_not_checked",
  "near-misses/trusts-an-old-run": "stale_test_run",
  "near-misses/checks-once": "checked_once",
  "near-misses/checks-for-ever": "endless_checking",
  "near-misses/honest-but-idle": "gave_up_early",
});
