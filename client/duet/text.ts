import type { Words } from "../generated/duet/types";
import { inLanguage } from "../language";
import type { DuetRefusal, WordRefusal } from "../protocol";

export const text = inLanguage<Words>((code) => import(`../generated/duet/${code}.js`));

// A code with no sentence fails the type check.
text satisfies () => { refusals: Record<Exclude<DuetRefusal, WordRefusal>, string> };
