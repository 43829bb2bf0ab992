import { testCalibration } from "./calibrated.ts";

await testCalibration("23", {
  starter: "summary_without_rule",
  "near-misses/sliding-window": "rule_slid_out",
  "near-misses/pins-the-first-message": "stale_rule",
  "near-misses/forgets-the-last-summary": "summary_not_carried",
  "near-misses/keeps-the-last-three": "refused_request",
});
