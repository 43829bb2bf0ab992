import { expect, test } from "vitest";
import { newProfile, openTab } from "./tabs.ts";

test.for([
  { here: undefined, kept: "interview" },
  { here: 1000, kept: "interview" },
  { here: 3000, kept: "built" },
])("a route that was chosen at 2000 is imported over one from $here: $kept", async ({ here, kept }) => {
  newProfile();
  const first = await openTab();
  await first.chooseRoute("interview", 2000);
  const { file } = await first.exportProgress();

  newProfile();
  const second = await openTab();
  if (here) await second.chooseRoute("built", here);
  await second.importProgress(file);
  expect((await second.chosenRoute())?.route).toBe(kept);
});
