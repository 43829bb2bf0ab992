import { scoped } from "../../storage/store/scope.ts";

/** One build of the site. */
export interface Release {
  /** A hash of all its files. Every page carries it. */
  id: string;
  /** By address under the base path, in the order to fetch them, each with its subresource integrity. */
  files: Record<string, string>;
}

/** The service worker's answer to any message. */
export interface OfflineReport {
  release: string;
  /** Every file of the release is in the cache. */
  complete: boolean;
}

/** Stands in every page until the build knows the release's id. */
export const RELEASE_PLACEHOLDER = "release-id-placeholder";

export const SERVICE_WORKER = "service-worker.js";

/** Names a release's cache, and the lock that its open pages hold so that the cache is kept. */
export function releaseName(id: string): string {
  return scoped(`release/${id}`);
}

/** Such a file has a hash in its address, so it is the same in every release that has it. */
export function isImmutable(path: string): boolean {
  return /^(_astro|generated|pagefind\/(fragment|index|filter))\//.test(path);
}

export function isPage(path: string): boolean {
  return path === "" || path.endsWith("/") || path.endsWith(".html");
}
