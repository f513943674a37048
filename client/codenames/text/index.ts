import { inLanguage } from "../../text/language";
import { en } from "./en";
import { nb } from "./nb";

export const text = inLanguage({ en, nb });
