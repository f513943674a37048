import type { DuetActions } from "../protocol";
import { wordGameTeller } from "../wordgames/tell";
import { text } from "./text";

export const tell = wordGameTeller<DuetActions>("duet", () => text().refusals);
