/** `crypto.randomUUID` is missing on plain http, which is how a classroom's own server may be reached. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
