import { useEffect, useState } from "preact/hooks";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import { onModelSettings } from "../../storage/model-settings.ts";
import { chosenModel, modelNameOf } from "./choice.ts";

/** `PRACTICE_MODEL` on the server and at first, then the model in use, following changes in any tab. */
export function useModelName(): string {
  const [name, setName] = useState<string>(PRACTICE_MODEL);
  useEffect(() => {
    const refresh = () => setName(modelNameOf(chosenModel()));
    refresh();
    return onModelSettings(refresh);
  }, []);
  return name;
}
