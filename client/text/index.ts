import { en } from "./en";
import { inLanguage } from "./language";
import { nb } from "./nb";

export const text = inLanguage({ en, nb });
