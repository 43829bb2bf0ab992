import { EditorView } from "@codemirror/view";

const NEUTRAL_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/**
 * Tab and Shift+Tab indent only for someone who is editing. For someone passing through, or after Escape, they move
 * the focus. CodeMirror's own way out lasts two seconds, and not at all when Escape closed a list.
 */
export const tabKey = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (!NEUTRAL_KEYS.includes(key)) view.setTabFocusMode(key === "Escape");
  },
  pointerdown: (_, view) => view.setTabFocusMode(false),
  blur(_, view) {
    // A visit to another window leaves the focus here.
    if (document.activeElement !== view.contentDOM) view.setTabFocusMode(true);
  },
});
