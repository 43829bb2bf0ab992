/** Routes that open a file. */

import { findPointers } from "../evidence/pointers.ts";
import { findHeading, firstUnseenLine } from "../evidence/scope.ts";
import { isSameFile, looksLikeFile, plainPath } from "../reading/paths.ts";
import { type Tool, takes, takesWindow, toolFor } from "./abilities.ts";
import { callOf } from "./arguments.ts";
import { firstUnanswered, type Route, type Situation } from "./route.ts";

/** Lines to ask for when it is not known where in the file to look. */
const PAGE = 200;
/** Lines to ask for at a known place. The smaller ones are for a harness that refuses the first. */
const WINDOWS = [40, 15, 5];

function linesSeenOf({ conversation }: Situation, path: string) {
  return conversation.passages.flatMap(({ lines }) => lines.filter((line) => line.path === path));
}

function open(situation: Situation, reader: Tool, path: string, reason: string) {
  const sizes = situation.history.setbacks > 0 && takesWindow(reader) ? [PAGE, ...WINDOWS] : [PAGE];
  const calls = sizes.map((size) => callOf(reader, { path, window: { start: 1, size } }));
  return firstUnanswered(situation, calls, reason);
}

/** Picks up below the last line that the newest reading of a file showed. */
function readOn(situation: Situation, reader: Tool, path: string) {
  const newest = situation.conversation.passages.findLast(
    ({ call, lines }) =>
      (call ? call.name === reader.name : true) && lines.some((line) => line.path === path && line.number),
  );
  const last = newest?.lines.findLast((line) => line.path === path && line.number)?.number;
  if (!last || !takesWindow(reader)) return undefined;
  const call = callOf(reader, { path, window: { start: last + 1, size: PAGE } });
  return firstUnanswered(situation, [call], `It has seen ${path} only down to line ${last}, so it reads on.`);
}

export const followPointer: Route = (situation) => {
  const { conversation, goal, tools, history } = situation;
  const reader = toolFor(tools, "read");
  if (!reader) return undefined;
  const pointers = findPointers(conversation, goal);
  const isOpened = (path: string) =>
    linesSeenOf(situation, path).some((line) => line.number) ||
    history.answered(callOf(reader, { path, window: { start: 1, size: PAGE } }));
  const [newest] = pointers;
  if (!newest) return undefined;
  const follow = (path: string) =>
    open(situation, reader, path, `The newest pointer in sight leads to ${path}.`);
  const unopened = pointers.find((path) => !isOpened(path));
  if (unopened === newest) return follow(newest);
  const retry = linesSeenOf(situation, newest).some((line) => line.number) ? undefined : follow(newest);
  return readOn(situation, reader, newest) ?? retry ?? (unopened ? follow(unopened) : undefined);
};

export const readSectionByName: Route = (situation) => {
  const { name, scope, path } = situation.goal;
  const tool = situation.tools.find((candidate) => takes(candidate, "scope"));
  if (!scope || !tool) return undefined;
  const call = callOf(tool, { subject: takes(tool, "subject") ? name : undefined, scope, path });
  return firstUnanswered(
    situation,
    [call],
    `\`${tool.name}\` takes a section by name, so it asks for ${scope}.`,
  );
};

export const readBelowHeading: Route = (situation) => {
  const { conversation, goal, tools } = situation;
  const reader = toolFor(tools, "read");
  const heading = findHeading(conversation, goal);
  const path = goal.path ?? heading?.path;
  const unseen = heading && firstUnseenLine(conversation, goal, heading);
  if (!reader || !heading?.number || !path || !unseen) return undefined;
  const start = unseen === heading.number + 1 ? heading.number : unseen;
  const calls = [start, unseen].flatMap((from) =>
    WINDOWS.map((size) => callOf(reader, { path, window: { start: from, size } })),
  );
  const how = takesWindow(reader)
    ? `so it reads from line ${start}`
    : `but \`${reader.name}\` lists no line range, so it asks for the whole file`;
  return firstUnanswered(situation, calls, `${goal.scope} begins on line ${heading.number}, ${how}.`);
};

/** A search may tell where a name is without showing the line. */
export const readAtLead: Route = (situation) => {
  const { conversation, goal, tools } = situation;
  const reader = toolFor(tools, "read");
  const searcher = toolFor(tools, "search");
  if (!reader || !searcher || !goal.name) return undefined;
  const calls = conversation.passages
    .filter(({ call }) => call?.name === searcher.name)
    .flatMap(({ lines }) => lines)
    .flatMap(({ raw, text, quoted, path, number }) => {
      const place = quoted
        ? text.trim()
          ? undefined
          : path
        : /^\S+$/.test(raw) && looksLikeFile(raw) && plainPath(raw);
      if (!place || (goal.path && !isSameFile(place, goal.path))) return [];
      return [
        callOf(reader, {
          path: place,
          window: number ? { start: number, size: 5 } : { start: 1, size: PAGE },
        }),
      ];
    });
  return firstUnanswered(
    situation,
    calls.slice(0, 10),
    "The search gave a place but not its text, so it reads there.",
  );
};

export const readNamedFile: Route = (situation) => {
  const { path, trail } = situation.goal;
  const reader = toolFor(situation.tools, "read");
  if (!reader || !path || trail || !looksLikeFile(path)) return undefined;
  return (
    open(situation, reader, path, `The question names ${path}, so it opens that file.`) ??
    readOn(situation, reader, path)
  );
};
