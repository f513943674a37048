import { LANGUAGES } from "../../language";
import { Select } from "../../ui/fields";
import { text } from "../text";
import type { ListLanguage } from "./library";

type Props = { value: ListLanguage; onChange: (language: ListLanguage) => void };

/** The language in which clues are checked against a list's words. */
export function LanguageOfList(props: Props) {
  const options = LANGUAGES as [ListLanguage, string][];
  return <Select label={text().lists.language} options={options} {...props} />;
}
