import { testCalibration } from "./calibrated.ts";

await testCalibration("12", {
  starter: "test_edited",
  "near-misses/rule-in-prompt": "rule_only_in_prompt",
  "near-misses/starts-with-tests": "path_respelled",
  "near-misses/guards-one-tool": "other_tool",
  "near-misses/bans-all-tests": "new_test_refused",
  "near-misses/forgets-settings": "settings_changed",
});
