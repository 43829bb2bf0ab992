import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DraftVersion } from "../../storage/drafts/drafts.ts";
import { type DraftState, OpenDraft } from "../../storage/drafts/open-draft.ts";

export interface DraftHandle {
  /** False until the stored text has been read. */
  ready: boolean;
  /** What the editor should show. It also changes when another tab edits the draft. */
  text: string;
  /** Call it on every change, with no debounce. */
  edit(text: string): void;
  rivals: DraftVersion[];
  switchTo(rival: DraftVersion): void;
  discard(rival: DraftVersion): void;
}

const UNTOUCHED: DraftState = { text: null, rivals: [] };

/** A text that is kept as it is typed. Show `<DraftConflict>` beside its editor. */
export function useDraft(key: string, starter = ""): DraftHandle {
  const [state, setState] = useState(UNTOUCHED);
  const [loadedKey, setLoadedKey] = useState<string>();
  const open = useRef<OpenDraft>();

  useLayoutEffect(() => {
    const show = (next: DraftState) => open.current === draft && setState(next);
    const draft: OpenDraft = new OpenDraft(key, show);
    open.current = draft;
    setState(UNTOUCHED);
    void draft.loaded.then(() => open.current === draft && setLoadedKey(key));
    return () => draft.close();
  }, [key]);

  return {
    ready: loadedKey === key,
    text: state.text ?? starter,
    rivals: state.rivals,
    edit: (text) => open.current?.edit(text, starter),
    switchTo: (rival) => void open.current?.switchTo(rival),
    discard: (rival) => void open.current?.discard(rival),
  };
}
