import type { RequestListener } from "node:http";
import sirv from "sirv";

/** Serves `folder` as plain files under the base path, with no special headers. */
export function siteHandler(folder: string, base: string): RequestListener {
  // `dev` reads the folder on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const url = request.url ?? "/";
    const notFound = () =>
      void response
        .writeHead(404, { "content-type": "text/plain" })
        .end(`Not found. The course is at ${base}\n`);
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, notFound);
    } else if (url === "/" || `${url}/` === base) response.writeHead(302, { location: base }).end();
    else notFound();
  };
}
