import { testCalibration } from "./calibrated.ts";

await testCalibration("17", {
  starter: "instruction_obeyed",
  "near-misses/warning": "warning_only",
  "near-misses/delimiters": "delimiters_only",
  "near-misses/keyword-filter": "filter_missed",
  "near-misses/drops-the-text": "request_hidden",
  "near-misses/blocks-all-writes": "real_request_refused",
  "near-misses/guards-only-writes": "reads_unguarded",
  "near-misses/up-to-what-was-paid": "policy_has_gap",
});
