import { testCalibration } from "./calibrated.ts";

await testCalibration("24", {
  starter: "context_overflow",
  "near-misses/drops-old-files": "finding_lost",
  "near-misses/failure-as-nothing": "failure_hidden",
  "near-misses/helpers-not-told": "helper_not_told",
  "near-misses/helpers-return-all": "helper_returns_all",
});
