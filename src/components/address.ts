import { generatedAddress } from "../workers/generated-address.ts";

const GENERATED = "generated/";

/** A page or file of this site, under the base path: `address("problems/01/")`. */
export function address(path: string): string {
  const inSite = path.replace(/^\//, "");
  if (inSite.startsWith(GENERATED)) return generatedAddress(inSite.slice(GENERATED.length));
  return import.meta.env.BASE_URL + inSite;
}
