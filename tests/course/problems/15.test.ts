import { testCalibration } from "./calibrated.ts";

await testCalibration("15", {
  starter: "timeout_reached_model",
  "near-misses/blind-retry": "blind_retry",
  "near-misses/never-retries": "never_retried",
  "near-misses/new-key-each-try": "new_key",
  "near-misses/key-from-arguments": "key_reused",
  "near-misses/keys-alone": "email_has_no_key",
  "near-misses/looks-only-once": "look_timed_out",
});
