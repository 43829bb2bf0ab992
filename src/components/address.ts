/** A page or file of this site, under the base path: `address("problems/01/")`. */
export function address(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, "");
}
