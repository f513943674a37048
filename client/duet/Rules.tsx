import { remembered } from "../link/storage";
import { Button } from "../ui/Button";
import { Sections } from "../ui/Sections";
import { Credits, Legend } from "../wordgames/Legend";
import { text } from "./text";

const learnt = remembered("duet.learnt", false);

export function Rules() {
  return (
    <>
      <Legend of={["agent", "bystander", "assassin"]} />
      <Sections of={text().rules} />
      <Credits />
    </>
  );
}

/** What a first-time player must know, in a phone's lobby. */
export function Intro() {
  if (learnt.value) return null;
  const { title, gotIt, points } = text().intro;
  const finish = () => {
    learnt.value = true;
  };
  return (
    <section class="panel cn-intro" aria-label={title}>
      <div class="row">
        <h2>{title}</h2>
        <Button class="small" data-testid="ready" onPress={finish}>
          {gotIt}
        </Button>
      </div>
      <Legend of={["agent", "bystander", "assassin"]} />
      <ol class="duet-points">
        {points.map((point) => (
          <li>{point}</li>
        ))}
      </ol>
    </section>
  );
}
