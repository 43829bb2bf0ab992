import { generatedAddress } from "../generated-address.ts";

/** A file that the build wrote to `public/generated`. */
export async function fetchGenerated(name: string): Promise<Response> {
  const response = await fetch(generatedAddress(name)).catch(() => undefined);
  // None of these files is a page. A network's sign-in page is, and so is many a host's answer for a missing file.
  if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(`Could not load ${name}. Check your connection, then try again.`);
  return response;
}
