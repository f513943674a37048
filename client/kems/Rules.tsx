import type { KemsView } from "../protocol";
import { Sections } from "../ui/Sections";
import { text } from "./text";

export function Rules({ game: { settings } }: { game: KemsView }) {
  const call = text().calls[settings.rules].games.toUpperCase();
  const { idea, swapping, keyboard } = text().rules(call);
  return <Sections of={[idea, swapping, text().callRules[settings.rules], keyboard]} />;
}
