import { testCalibration } from "./calibrated.ts";

await testCalibration("14", {
  starter: "repeated_call",
  "near-misses/last-call-only": "edit_and_undo",
  "near-misses/bans-any-repeat": "healthy_repeat_refused",
  "near-misses/low-cap": "stopped_working_model",
  "near-misses/high-cap": "stopped_late",
});
