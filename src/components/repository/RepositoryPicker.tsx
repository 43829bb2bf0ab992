import { useRef, useState } from "preact/hooks";
import { MAX_BYTES, MAX_FILES } from "../../repo/unpacking/limits.ts";
import type { Picked } from "../../workers/services/repositories.ts";
import { pickedByDrop, pickedFolder } from "./picked.ts";

interface Props {
  busy: boolean;
  onPick(name: string, picked: Picked | Promise<Picked>): void;
  onMistake(message: string): void;
}

/** Empties the input, so that choosing the same file again still counts as a change. */
function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}

export function RepositoryPicker({ busy, onPick, onMistake }: Props) {
  const archiveInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  function drop(event: DragEvent) {
    event.preventDefault();
    setHovering(false);
    if (busy) return;
    const [item, another] = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    if (!item || another)
      return onMistake("Drop one archive, or the one folder that holds the whole project.");
    const name = item.getAsFile()?.name ?? "Your repository";
    onPick(name, pickedByDrop(name, item));
  }

  function pickArchive(input: HTMLInputElement) {
    const [archive] = takeFiles(input);
    if (archive) onPick(archive.name, { name: archive.name, archive });
  }

  function pickFolder(input: HTMLInputElement) {
    const files = takeFiles(input);
    const name = files[0]?.webkitRelativePath.split("/")[0];
    if (name) onPick(name, pickedFolder(name, files));
    else onMistake("That folder is empty. Choose a project's source code.");
  }

  return (
    <fieldset
      class="repository-picker"
      aria-label="Use your own repository"
      data-hovering={hovering && !busy}
      disabled={busy}
      onDragOver={(event) => {
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={drop}
    >
      <p>Drop a Python project here, as a .zip, a .tar.gz or a folder.</p>
      <div class="repository-buttons">
        <button type="button" class="button" onClick={() => archiveInput.current?.click()}>
          Choose an archive
        </button>
        <button type="button" class="button" onClick={() => folderInput.current?.click()}>
          Choose a folder
        </button>
      </div>
      <p class="muted">
        Up to {MAX_BYTES / 1e6} MB of text and {MAX_FILES.toLocaleString("en")} files.
      </p>
      <input
        ref={archiveInput}
        hidden
        type="file"
        accept=".zip,.gz,.tgz,.tar"
        aria-label="Repository archive"
        onChange={({ currentTarget }) => pickArchive(currentTarget)}
      />
      <input
        ref={folderInput}
        hidden
        type="file"
        {...{ webkitdirectory: true }}
        aria-label="Repository folder"
        onChange={({ currentTarget }) => pickFolder(currentTarget)}
      />
    </fieldset>
  );
}
