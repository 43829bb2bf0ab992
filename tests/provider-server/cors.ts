import type { IncomingHttpHeaders } from "node:http";

/**
 * - `open`: any origin and header.
 * - `few-headers`: as Gemini and Ollama, whose preflight fails on the SDK's own headers.
 * - `anthropic`: only with Anthropic's opt-in header.
 * - `none`: as a local server that has not been told the site's origin.
 */
export type Cors = "open" | "few-headers" | "anthropic" | "none";

const OPT_IN = "anthropic-dangerous-direct-browser-access";

/** No policy exposes `Retry-After`. */
export function corsHeaders(policy: Cors, request: IncomingHttpHeaders): Record<string, string> {
  const asked = request["access-control-request-headers"] ?? "";
  const optedIn = asked.includes(OPT_IN) || request[OPT_IN] === "true";
  if (!request.origin || policy === "none" || (policy === "anthropic" && !optedIn)) return {};
  return {
    "access-control-allow-origin": request.origin,
    "access-control-allow-headers": policy === "few-headers" ? "authorization, content-type" : asked,
    "access-control-max-age": "0",
  };
}
