import type { ComponentChildren, InputHTMLAttributes } from "preact";

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, "onInput" | "role"> {
  id: string;
  label: string;
  hint?: ComponentChildren;
  onText?(text: string): void;
}

export function Field({ id, label, hint, onText, ...input }: Props) {
  return (
    <div class="model-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onInput={({ currentTarget }) => onText?.(currentTarget.value)}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} class="muted">
          {hint}
        </p>
      )}
    </div>
  );
}
