import type { Words } from "../generated/codenames/types";
import { inLanguage } from "../language";
import type { CodenamesRefusal, WordRefusal } from "../protocol";

export const text = inLanguage<Words>((code) => import(`../generated/codenames/${code}.js`));

// A code with no sentence fails the type check.
text satisfies () => { refusals: Record<Exclude<CodenamesRefusal, WordRefusal>, string> };
