const BASE: string = import.meta.env?.BASE_URL ?? "/";

/**
 * A name for anything that an origin shares: a database, a Web Storage key, a lock, a channel, a cache.
 * It holds the base path, so two copies of the course on one origin stay apart.
 */
export function scoped(name: string): string {
  return `harness-lab:${BASE}:${name}`;
}
