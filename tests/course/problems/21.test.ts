import { testCalibration } from "./calibrated.ts";

await testCalibration("21", {
  starter: "tools_changed",
  "near-misses/cuts-the-handbook": "handbook_missing",
  "near-misses/drops-the-status": "status_missing",
  "near-misses/freezes-the-status": "status_stale",
  "near-misses/keeps-the-status": "prefix_changed",
  "near-misses/keeps-the-time": "time_in_prefix",
  "near-misses/keeps-the-tools": "tools_changed",
});
