import { PRACTICE_MODEL } from "../../models/chat.ts";
import { useModelSettings } from "./use-model-settings.ts";

/** `PRACTICE_MODEL` on the server and at first, then the model in use. */
export function useModelName(): string {
  const settings = useModelSettings();
  return settings?.useReal && settings.connection ? settings.connection.model : PRACTICE_MODEL;
}
