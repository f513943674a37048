import type { Words } from "../generated/kems/types";
import { inLanguage } from "../language";
import type { KemsRefusal, PartyRefusal } from "../protocol";

export const text = inLanguage<Words>((code) => import(`../generated/kems/${code}.js`));

// A code with no sentence fails the type check.
type Explained = Exclude<KemsRefusal, PartyRefusal | "beaten" | "too_quick" | "not_holding">;
text satisfies () => { refusals: Record<Explained, string> };
