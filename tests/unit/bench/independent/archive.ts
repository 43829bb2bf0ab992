/** Checks `submission.zip` against DolphinBench's format. It shares no code with the bench, not even a zip library. */
import { isDeepStrictEqual } from "node:util";
import { crc32, inflateRawSync } from "node:zlib";
import { checkConversation, checkSettings, isAmount, keys, must } from "./conversation.ts";
import { grade, type Json } from "./grader.ts";

const MIB = 1024 * 1024;

function unzip(zip: Buffer): Map<string, string> {
  const end = zip.lastIndexOf("PK\x05\x06");
  must(end >= 0, "it is no zip file");
  must(zip.readUInt16LE(end + 10) === 2, "there are not exactly two members");
  const members = new Map<string, string>();
  for (let at = zip.readUInt32LE(end + 16); at < end; ) {
    const short = (offset: number) => zip.readUInt16LE(at + offset);
    const long = (offset: number) => zip.readUInt32LE(at + offset);
    const name = zip.toString("utf8", at + 46, at + 46 + short(28));
    must(["ingestion.json", "tests.json"].includes(name) && !members.has(name), `${name} does not belong`);
    must([0, 0o100000].includes(short(40) & 0o170000), `${name} is no regular file`);
    must([0, 8].includes(short(10)), `${name} is neither stored nor deflated`);
    must(long(24) <= 512 * MIB, `${name} is too large`);
    const start = long(42) + 30 + zip.readUInt16LE(long(42) + 26) + zip.readUInt16LE(long(42) + 28);
    const packed = zip.subarray(start, start + long(20));
    const bytes = short(10) === 8 ? inflateRawSync(packed) : packed;
    must(crc32(bytes) === long(16), `${name} is corrupt`);
    members.set(name, bytes.toString());
    at += 46 + short(28) + short(30) + short(32);
  }
  return members;
}

function parseStrictly(text: string): Json {
  const open: Set<string>[] = [];
  for (const [token, key] of text.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")\s*:|"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|NaN|Infinity|\d[\d.]*[eE]\+?\d+/g,
  )) {
    if (key) {
      must(!open.at(-1)?.has(JSON.parse(key)), "duplicate key");
      open.at(-1)?.add(JSON.parse(key));
    } else if ("{[".includes(token)) must(open.push(new Set()) <= 128, "nested too deeply");
    else if ("}]".includes(token)) open.pop();
    else must(token.startsWith('"') || Number.isFinite(Number(token)), "non-finite number");
  }
  must(!/sk-[A-Za-z0-9_-]{20}|"(api_key|authorization)"\s*:/i.test(text), "it holds a credential");
  return JSON.parse(text);
}

function checkIngestion(file: Json, release: Json): void {
  keys(file, "ingestion.json", "settings total_cost_usd sessions");
  const expected = Object.keys(release).flatMap((persona) =>
    release[persona].sessions.map((session: Json) => ({ persona, session })),
  );
  must(file.sessions.length === expected.length, "not every history message appears once");
  for (const [at, { persona, session }] of expected.entries()) {
    const row = file.sessions[at];
    keys(row, "a session", "persona session_id duration_ms messages", "app_calls");
    must(row.persona === persona && row.session_id === session.id, "ingestion is not in release order");
    checkConversation(row, `[${session.narrative_date}] ${session.messages[0]}`);
  }
}

function checkTests(file: Json, release: Json): void {
  keys(file, "tests.json", "settings judge_settings total_cost_usd tests");
  must(
    isDeepStrictEqual(file.judge_settings, { model: "gpt-5.6-sol", reasoning_effort: "medium" }),
    "wrong judge_settings",
  );
  const left = new Map<string, Json>(
    Object.keys(release).flatMap((persona) =>
      release[persona].tests.map((test: Json) => [`${persona} ${test.id}`, test]),
    ),
  );
  must(
    Object.keys(release).sort().join() === "alex,morgan,riley" && left.size === 600,
    "the release is not a whole one",
  );
  for (const row of file.tests) {
    keys(row, "a test", "persona test_id duration_ms messages grading", "app_calls");
    const test = left.get(`${row.persona} ${row.test_id}`);
    must(left.delete(`${row.persona} ${row.test_id}`), "a test is unknown or repeated");
    checkConversation(row, `[${test.narrative_anchor_date}] ${test.test}`);
    for (const verdict of row.grading) keys(verdict, "a verdict", "check passed");
    const again = grade(test.grade.config.assertions, row.app_calls ?? []).map((passed, check) => ({
      check,
      passed,
    }));
    must(isDeepStrictEqual(row.grading, again), "grading again gives other verdicts");
  }
  must([...left.keys()].length === 0, "a test is missing");
}

/** The first rule that the archive breaks, or nothing. */
export function faultsInArchive(zip: Uint8Array, release: Json): string[] {
  try {
    must(zip.length <= 256 * MIB, "the archive is too large");
    const members = unzip(Buffer.from(zip));
    const [ingestion, tests] = ["ingestion.json", "tests.json"].map((name) =>
      parseStrictly(members.get(name) ?? ""),
    );
    checkIngestion(ingestion, release);
    checkTests(tests, release);
    for (const file of [ingestion, tests]) {
      checkSettings(file.settings);
      must(isAmount(file.total_cost_usd), "total_cost_usd is no amount");
    }
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}
