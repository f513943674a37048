import { Sections } from "../ui/Sections";
import { Credits, Legend } from "../wordgames/Legend";
import { text } from "./text";

export function Rules() {
  return (
    <>
      <Legend of={["red", "blue", "bystander", "assassin"]} />
      <Sections of={text().rules} />
      <Credits />
    </>
  );
}
