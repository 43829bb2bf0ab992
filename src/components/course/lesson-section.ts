import { type CollectionEntry, getEntry, render } from "astro:content";
import { address } from "../address.ts";

/** Where a problem's fault is taught. Throws when its statement names a lesson or a heading that is not there. */
export async function lessonSection({ id, data: { lesson, section } }: CollectionEntry<"problems">) {
  const page = await getEntry("docs", lesson);
  const heading = page && (await render(page)).headings.find(({ text }) => text === section);
  if (!page || !heading)
    throw new Error(`Problem ${id} names "${section}" in "${lesson}", which has no such heading.`);
  const href = address(`${lesson}/`);
  return {
    lesson: { label: page.data.title, href },
    section: { label: section, href: `${href}#${heading.slug}` },
  };
}
