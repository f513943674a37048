import type { Words } from "../generated/wordgames/types";
import { inLanguage } from "../language";
import type { LibraryRefusal, WordFileRefusal, WordRefusal } from "../protocol";

export const text = inLanguage<Words>((code) => import(`../generated/wordgames/${code}.js`));

// A code with no sentence fails the type check.
type Explained = Exclude<WordRefusal, "no_such_player" | "not_allowed" | "not_now">;
text satisfies () => {
  refusals: (
    word: string,
    name: string,
  ) => Record<Explained | WordFileRefusal | LibraryRefusal, string>;
};
