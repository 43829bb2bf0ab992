import lookups from "../../definitions/02.ts";
import longFiles from "../../definitions/03.ts";
import lookAlikes from "../../definitions/05.ts";
import failingProvider from "../../definitions/19.ts";
import { stagesOf } from "../stages.ts";

export default stagesOf("research", { usesRepository: true }, [
  lookups,
  lookAlikes,
  longFiles,
  failingProvider,
]);
