import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { type CoursePage, coursePages } from "./course-pages.ts";

/** Runs the sidebar and the previous and next links through lessons and problems alike. */
export const onRequest = defineRouteMiddleware(async ({ locals: { starlightRoute }, url }) => {
  const { chapters, inOrder, lookUp } = await coursePages();
  const link = ({ path, href, label, kind }: CoursePage) => ({
    type: "link" as const,
    label,
    href,
    isCurrent: href === url.pathname,
    badge: undefined,
    attrs: { "data-path": path, "data-kind": kind },
  });
  const group = (label: string, pages: CoursePage[]) => ({
    type: "group" as const,
    label,
    entries: pages.map(link),
    collapsed: false,
    badge: undefined,
  });
  starlightRoute.sidebar = [
    ...chapters.map(({ chapter, pages }) => group(chapter, pages)),
    group("Look up", lookUp),
  ];

  const here = inOrder.findIndex(({ href }) => href === url.pathname);
  const [prev, next] = here < 0 ? [] : [inOrder[here - 1], inOrder[here + 1]];
  starlightRoute.pagination = { prev: prev && link(prev), next: next && link(next) };
});
