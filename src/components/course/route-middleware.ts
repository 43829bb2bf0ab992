import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { type CoursePage, coursePages } from "./course-pages.ts";

const link = ({ href, label }: CoursePage) => ({
  type: "link" as const,
  label,
  href,
  isCurrent: false,
  badge: undefined,
  attrs: {},
});

/** Runs the previous and next links through lessons and problems alike. */
export const onRequest = defineRouteMiddleware(async ({ locals: { starlightRoute }, url }) => {
  const { inOrder } = await coursePages();
  const here = inOrder.findIndex(({ href }) => href === url.pathname);
  const [prev, next] = here < 0 ? [] : [inOrder[here - 1], inOrder[here + 1]];
  starlightRoute.pagination = { prev: prev && link(prev), next: next && link(next) };
});
