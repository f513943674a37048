import type { CodenamesActions } from "../protocol";
import { wordGameTeller } from "../wordgames/tell";
import { text } from "./text";

export const tell = wordGameTeller<CodenamesActions>("codenames", () => text().refusals);
