export const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;

export type PyodideFiles<Content = Blob | ArrayBuffer> = Record<(typeof PYODIDE_FILES)[number], Content>;
