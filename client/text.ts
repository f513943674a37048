import type { Words } from "./generated/common/types";
import { inLanguage } from "./language";
import type { PartyRefusal } from "./protocol";

export const text = inLanguage<Words>((code) => import(`./generated/common/${code}.js`));

// A code with no sentence fails the type check.
text satisfies () => { refusals: (name: string) => Record<PartyRefusal | "offline", string> };
