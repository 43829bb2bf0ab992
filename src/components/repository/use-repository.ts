import { repositoryChoice } from "../../storage/repository.ts";
import { useStored } from "../data/use-stored.ts";
import { activeRepository } from "./active.ts";

/** The repository that tasks are drawn from. Undefined until it is known. */
export const useRepository = () => useStored(repositoryChoice, activeRepository);
