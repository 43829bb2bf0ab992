import type { StarlightRouteData } from "@astrojs/starlight/route-data";

/** A page with an empty `hero: {}` in its front matter draws its own title, and lays itself out from edge to edge. */
export function hasOwnLayout({ entry: { data } }: StarlightRouteData): boolean {
  return data.hero !== undefined && !data.hero.tagline;
}
