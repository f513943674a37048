import type { KemsView } from "../protocol";
import { Sections } from "../ui/Sections";
import { text } from "./text";

export function Rules({ game: { settings } }: { game: KemsView }) {
  const call = text().calls[settings.rules].games.toUpperCase();
  return <Sections of={text().rules(call, text().callRules[settings.rules])} />;
}
