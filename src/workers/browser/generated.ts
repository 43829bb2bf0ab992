import { generatedAddress } from "../generated-address.ts";

/** A file that the build wrote to `public/generated`. */
export async function fetchGenerated(name: string): Promise<Response> {
  const response = await fetch(generatedAddress(name)).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not load ${name}. Check your connection, then try again.`);
  return response;
}
