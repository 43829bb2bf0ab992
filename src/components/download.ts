/** Hands `content` to the browser as a file to save. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the learner has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
