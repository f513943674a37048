import { inLanguage } from "../language";
import type { words } from "./text/en";

export const text = inLanguage<typeof words>((code) => import(`./text/${code}.ts`));
