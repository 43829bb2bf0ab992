/** The release that `npm run build:pytest` builds the course on. */
export const PYTEST_RELEASE = {
  version: "9.2.0",
  /** Of the source distribution. */
  sha256: "97c4f3b1f3c7414aa36465e09b8220f1d03627993bd51b1282e193753c80557b",
  /** Of its text files, so that it is known in any wrapping. `npm run build:pytest` checks it. */
  filesHash: "6da17b0aeda035de",
};

export const PYTEST_ID = `pytest-${PYTEST_RELEASE.version}`;
