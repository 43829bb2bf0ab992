import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";

/** How the reader is looking at a trace, for every card in it. */
export interface Reading {
  /** Shows a line of the harness. Without it, line numbers are plain text. */
  onLine?: (line: number) => void;
  query?: string;
  /** Faults are marked, each beside the real result. */
  truth?: boolean;
}

export const ReadingContext = createContext<Reading>({});

/** False on the server and until the page's script runs, so that no dead button is ever shown. */
export function useScripted(): boolean {
  const [scripted, setScripted] = useState(false);
  useEffect(() => setScripted(true), []);
  return scripted;
}
