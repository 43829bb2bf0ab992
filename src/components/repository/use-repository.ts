import { repositoryChoice } from "../../storage/settings/repository.ts";
import { useStored } from "../data/use-stored.ts";
import { readRepositories } from "./active.ts";

/** The repositories that tasks are drawn from. Undefined until they are known. */
export const useRepositories = () => useStored(repositoryChoice, readRepositories);
