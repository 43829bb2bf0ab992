import { testCalibration } from "./calibrated.ts";

await testCalibration("16", {
  starter: "started_over",
  "near-misses/fresh-keys": "fresh_keys",
  "near-misses/key-from-arguments": "key_reused",
  "near-misses/saves-after-each-step": "saved_too_late",
  "near-misses/reruns-the-open-call": "open_call_repeated",
  "near-misses/skips-the-open-call": "assumed_done",
});
