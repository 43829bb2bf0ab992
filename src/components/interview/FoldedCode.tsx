import { useState } from "preact/hooks";
import { PythonCode } from "../lesson/PythonCode.tsx";

/** It is coloured only once it has been opened. */
export function FoldedCode({ label, source }: { label: string; source: string }) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="follow-up" onToggle={() => setOpened(true)}>
      <summary>{label}</summary>
      <div class="interview-folded">{opened && <PythonCode source={source.trimEnd()} />}</div>
    </details>
  );
}
