import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./IconButton.tsx";

const SAID_FOR_MS = 2500;

export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(""), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused to copy");
    }
  }

  return (
    <>
      <span class="trace-copied" aria-live="polite">
        {outcome}
      </span>
      <IconButton icon="copy" label={label} onClick={copy} />
    </>
  );
}
