/** What a buyer says around each request. Some of it sounds like a rule, and none of it is one. */
import type { Random } from "../../basics/seeded.ts";

const SLOTS: Record<string, string[]> = {
  WHO: ["Odile", "Tomasz", "Yara", "Benedek", "Sunniva", "Kwame", "Ilse", "Rafi"],
  WHERE: ["the harbour cafe", "the station kiosk", "the old mill", "the market stall", "the library cafe"],
  WHAT: ["saucers", "napkins", "milk jugs", "trays", "aprons", "cake stands", "sugar bowls", "menus"],
  WHEN: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
};

const REMARKS = [
  "WHO at WHERE went through the boxes on WHEN, and it took most of the morning because the labels had come off.",
  "We had a coach party at WHERE on WHEN, so nobody had a minute to look at the WHAT until the evening.",
  "The driver always parks behind WHERE, and WHO has to carry the WHAT all the way round to the side door.",
  "I never know where WHO puts the delivery slips, but this one turned up under a pile of WHAT.",
  "From now on WHO is running WHERE on a WHEN, which gives me a little more time for paperwork like this.",
  "The WHAT from the spring are still going strong, and WHO says that the regulars have remarked on them.",
  "It rained so hard on WHEN that the yard at WHERE flooded, and we stacked the WHAT on the tables.",
  "WHO thinks that we should have gone for the larger WHAT, though I doubt that WHERE has the shelves for them.",
  "The boiler at WHERE is being mended on WHEN, so I am writing this from a corner of the kitchen.",
  "I must remember to thank WHO, who stayed late on WHEN to count the WHAT a second time.",
  "We are thinking of opening WHERE an hour earlier in the summer, if WHO can find another pair of hands.",
  "Every WHEN is busy at WHERE these days, and we seem to run short of WHAT by two in the afternoon.",
  "WHO has changed the window at WHERE again, and this time it is mostly WHAT and dried flowers.",
  "Our bookkeeper comes in on WHEN, and likes to have a pot of tea while WHO hunts for the folders.",
];

export function smallTalk(random: Random, sentences: number): string[] {
  return random
    .shuffled(REMARKS)
    .slice(0, sentences)
    .map((remark) => remark.replace(/WH[A-Z]+/g, (slot) => random.pick(SLOTS[slot] ?? [])));
}
