import { onNotice } from "../store/notices.ts";
import { askToPersist } from "../store/persistence.ts";
import { randomId } from "../store/random-id.ts";
import { noteEdit, recoverEdits, saveEdit } from "./draft-journal.ts";
import { type DraftVersion, drafts, type Edit, rivalsOf } from "./drafts.ts";

export interface DraftState {
  /** Null until the learner has typed anything. */
  text: string | null;
  /** Other versions, for the learner to choose from. */
  rivals: DraftVersion[];
}

/** One editor's hold on a draft. It saves each edit, and follows the edits of other tabs. */
export class OpenDraft {
  readonly loaded: Promise<void>;
  private readonly key: string;
  private readonly show: (state: DraftState) => void;
  private readonly writer = randomId();
  private readonly subscriptions: (() => void)[];
  private state: DraftState = { text: null, rivals: [] };
  /** The stored text that the editor's text grew from. */
  private base: string | null = null;
  /** The last edit made here, while the editor still shows it. */
  private mine: Edit | undefined;
  private unsaved: Edit | undefined;
  /** What was typed here before another tab built on it. */
  private overtaken: DraftVersion[] = [];
  private saving: Promise<void> | undefined;
  private clock = 0;

  constructor(key: string, show: (state: DraftState) => void) {
    this.key = key;
    this.show = show;
    this.subscriptions = [
      drafts.onChange((keys) => {
        if (keys === null) this.forget();
        else if (keys.includes(key) && !this.saving) void this.follow();
      }),
      onNotice((notice) => {
        const { text } = this.state;
        if (notice.type === "trouble" && notice.trouble === "cleared" && text !== null) this.write(text);
      }),
    ];
    this.loaded = recoverEdits(key).then(() => this.follow());
  }

  /** `starter` is what the editor shows while there is no draft. */
  edit(text: string, starter = ""): void {
    if (text === (this.state.text ?? starter)) return;
    askToPersist();
    this.write(text);
  }

  /** Puts a rival in the editor. The editor's text becomes a rival in its turn. */
  async switchTo(rival: DraftVersion): Promise<void> {
    await this.saved();
    await drafts.update(
      this.key,
      (stored) =>
        stored && {
          ...stored,
          ...this.stamp(rival.text),
          rivals: rivalsOf(rival.text, [stored, ...stored.rivals]),
        },
    );
    this.mine = undefined;
    this.overtaken = rivalsOf(rival.text, this.overtaken);
    await this.follow();
  }

  async discard(rival: DraftVersion): Promise<void> {
    this.overtaken = rivalsOf(rival.text, this.overtaken);
    await drafts.update(
      this.key,
      (stored) => stored && { ...stored, rivals: rivalsOf(rival.text, stored.rivals) },
    );
    await this.follow();
  }

  /** Settles once every edit so far has been stored. */
  async saved(): Promise<void> {
    await this.saving;
  }

  close(): void {
    for (const stop of this.subscriptions) stop();
  }

  private stamp(text: string) {
    // Strictly rising, so that two edits in one millisecond keep their order.
    this.clock = Math.max(Date.now(), this.clock + 1);
    return { text, editedAt: this.clock, writer: this.writer };
  }

  private write(text: string): void {
    this.mine = this.unsaved = { ...this.stamp(text), key: this.key, base: this.base };
    noteEdit(this.unsaved);
    this.publish({ ...this.state, text });
    this.saving ??= this.save();
  }

  private async save(): Promise<void> {
    while (this.unsaved) {
      const edit = { ...this.unsaved, base: this.base };
      this.unsaved = undefined;
      if (await saveEdit(edit)) this.base = edit.text;
    }
    this.saving = undefined;
    await this.follow();
  }

  private async follow(): Promise<void> {
    const before = this.mine;
    const stored = await drafts.get(this.key);
    // An edit made meanwhile is newer than what was read, and its own save will look again.
    if (!stored || this.saving || this.mine !== before) return;
    if (stored.text !== this.state.text) {
      if (this.mine) this.overtaken = [this.mine];
      this.mine = undefined;
      this.base = stored.text;
    }
    this.publish({ text: stored.text, rivals: rivalsOf(stored.text, [...stored.rivals, ...this.overtaken]) });
  }

  private forget(): void {
    this.mine = this.unsaved = undefined;
    this.base = null;
    this.overtaken = [];
    this.publish({ text: null, rivals: [] });
  }

  private publish(state: DraftState): void {
    this.state = state;
    this.show(state);
  }
}
