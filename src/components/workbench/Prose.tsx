/** Only for HTML that the build made from the course's own Markdown. */
export function Prose({ html }: { html: string }) {
  return <div class="sl-markdown-content prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
