import { Sections } from "../ui/Sections";
import { text } from "./text";

export function Rules() {
  return <Sections of={text().rules} />;
}
