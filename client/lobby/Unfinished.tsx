import { device, type GameCover } from "../game";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";

/** A match that the last evening left. The offer ends when it is answered, or another begins. */
export function Unfinished({ covers }: { covers: Record<string, GameCover> }) {
  const cover = covers[device().controls?.unfinished ?? ""];
  if (!cover) return null;
  const answer = (go_on: boolean) => () => tellParty("answer_unfinished", { go_on });
  return (
    <div class="panel row wrap centre unfinished" data-testid="unfinished">
      <p>{text().unfinished(cover.title)}</p>
      <div class="row">
        <ConfirmButton class="small" data-testid="drop-match" onPress={answer(false)}>
          {text().dropIt}
        </ConfirmButton>
        <Button class="small primary" data-testid="go-on" onPress={answer(true)}>
          {text().goOn}
        </Button>
      </div>
    </div>
  );
}
