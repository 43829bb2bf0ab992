import { appendFileSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { freshState } from "../../bench/apps/catalog.ts";
import { appServer } from "../../bench/apps/server.ts";
import type { PersonaName } from "../../bench/release.ts";

/** Serves until the client closes standard input. Each call is a line of JSON in `logFile`, or on stderr. */
export function serveApps(persona: PersonaName, logFile: string | undefined): void {
  // A log that cannot be written should fail now, not at the first call.
  if (logFile) appendFileSync(logFile, "");
  const state = freshState();
  serveStdio(() =>
    appServer(persona, state, (call) => {
      const line = `${JSON.stringify(call)}\n`;
      if (logFile) appendFileSync(logFile, line);
      else process.stderr.write(line);
    }),
  );
}
