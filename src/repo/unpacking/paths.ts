/** Which paths of an archive or a folder are the project's own, and where its root is. */

/** What tools and file managers leave in a project's folder. */
const CLUTTER = new Set(
  `.git .hg .svn __macosx .ds_store thumbs.db ehthumbs.db desktop.ini .directory pax_global_header
   node_modules .venv site-packages .tox .nox __pycache__ .mypy_cache .pytest_cache .ruff_cache`.split(/\s+/),
);

const MAX_PATH_LENGTH = 1024;

export function isClutter(name: string): boolean {
  // A `.env` file holds secrets, and a search could send its lines to a model.
  return CLUTTER.has(name.toLowerCase()) || /^(\._|\.env(\.|$))/.test(name);
}

/** The path in its plain form, or nothing if it escapes the root, is clutter, or could not be typed. */
export function keptPath(path: string): string | undefined {
  if (path.length > MAX_PATH_LENGTH || /^([/\\]|[A-Za-z]:)|\p{Cc}/u.test(path)) return undefined;
  const parts = path.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (parts.length === 0 || parts.some((part) => part === ".." || isClutter(part))) return undefined;
  return parts.join("/");
}

/** From the root, which is the empty string, down to the file's own. Each ends in its slash. */
function foldersAbove(path: string): string[] {
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}

/** A folder that holds this file is a virtual environment, whatever its name. */
const VIRTUALENV_MARK = "pyvenv.cfg";
const VIRTUALENV_FOLDER = /^(bin|scripts|lib|lib64|include|share|etc)\//i;
const PROJECT_FILE = /\.(py|toml|cfg|ini|ya?ml)$/i;
/** What `python -m venv .` and pip add to a project, which may have a `bin` or a `lib` of its own. */
const ADDED_BY_VIRTUALENV = [
  /^(pyvenv\.cfg|CACHEDIR\.TAG)$/,
  /^(bin|scripts)\/([^./]+|(activate|deactivate|pip\d|py(thon|doc)[\d.w])[^/]*)$/i,
  /^(lib|lib64|include)\/(python\d[^/]*|site)\//i,
  /^(share|etc)\/(man|doc|jupyter)\//,
];

/** Tells which of `paths` belong to a virtual environment. One made inside a project takes only its own files. */
export function virtualenvTest(paths: readonly string[]): (path: string) => boolean {
  const roots = new Set(
    paths
      .filter((path) => `/${path}`.endsWith(`/${VIRTUALENV_MARK}`))
      .map((path) => path.slice(0, -VIRTUALENV_MARK.length)),
  );
  const placesOf = (path: string) =>
    (roots.size > 0 ? foldersAbove(path) : [])
      .filter((folder) => roots.has(folder))
      .map((root) => ({ root, rest: path.slice(root.length) }));
  const projects = new Set(
    paths
      .flatMap(placesOf)
      .filter(
        ({ rest }) => rest !== VIRTUALENV_MARK && PROJECT_FILE.test(rest) && !VIRTUALENV_FOLDER.test(rest),
      )
      .map(({ root }) => root),
  );
  return (path) =>
    placesOf(path).some(
      ({ root, rest }) => !projects.has(root) || ADDED_BY_VIRTUALENV.some((added) => added.test(rest)),
    );
}

/** The one folder in `within` that holds every path, or else `within` itself. */
export function commonFolder(paths: readonly string[], within = ""): string {
  const folder = foldersAbove(paths[0] ?? "").find(({ length }) => length > within.length) ?? within;
  return paths.every((path) => path.startsWith(folder)) ? folder : within;
}

const ONLY_AT_A_ROOT = /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|readme[^/]*)$|^(doc|testing)\//i;

/** Goes down from `top` through folders that only wrap the project, and stops above its `src` or its package. */
export function projectRoot(paths: readonly string[], top: string): string {
  const folder = commonFolder(paths, top);
  if (folder === top) return top;
  const inside = paths.map((path) => path.slice(folder.length));
  const isPart = /^(src|doc|testing)\/$/.test(folder.slice(top.length)) || inside.includes("__init__.py");
  return isPart && !inside.some((path) => ONLY_AT_A_ROOT.test(path)) ? top : projectRoot(paths, folder);
}
