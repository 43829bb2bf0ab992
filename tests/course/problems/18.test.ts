import { testCalibration } from "./calibrated.ts";

await testCalibration("18", {
  starter: "chained_command",
  "near-misses/first-word-of-each": "substitution",
  "near-misses/banned-words": "writing_option",
  "near-misses/prefix-test": "path_prefix",
  "near-misses/ignores-links": "link_followed",
  "near-misses/remembers-a-yes": "yes_reused",
  "near-misses/asks-every-time": "needless_questions",
  "near-misses/refuses-changes": "never_asked",
});
