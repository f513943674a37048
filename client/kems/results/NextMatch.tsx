import { device, namesOf, playerOf } from "../../game";
import type { EndingView, KemsView } from "../../protocol";
import { Name } from "../../ui/Face";
import { Choice } from "../../ui/fields";
import { TeamMark } from "../pieces/Team";
import { tell } from "../tell";
import { text } from "../text";

const WAYS = ["same", "new", "winners"] as const;

/** Who Play again would deal in, and who would wait. */
export function NextMatch({ game, ending }: { game: KemsView; ending: EndingView }) {
  const { next_match } = game;
  const pairs = next_match.flatMap((_, n) => (n % 2 ? [] : [next_match.slice(n, n + 2)]));
  const waiting = game.waiting.filter((id) => !playerOf(id)?.bot);
  const away = waiting.filter((id) => playerOf(id)?.health === "away");
  const here = waiting.filter((id) => !away.includes(id));
  return (
    <section
      class="panel next-match"
      data-testid="next-match"
      data-many={pairs.length > 3 || undefined}
    >
      <h3>{text().nextMatch}</h3>
      <div class="row wrap next-pairs">
        {pairs.map((pair, team) => (
          <span class="plate" data-team={team} data-testid="next-pair">
            <TeamMark team={team} />
            {pair.map((id, place) => (
              <>
                {place > 0 && "+"}
                <Name player={playerOf(id)} />
              </>
            ))}
          </span>
        ))}
      </div>
      {waiting.length > 0 && (
        <small class="quiet clamp">
          {here.length > 0 && `${text().waitTheirTurn(namesOf(here))} `}
          {away.length > 0 && text().areAway(namesOf(away))}
        </small>
      )}
      {device().controls && (
        <Choice
          bare
          label={text().nextMatch}
          value={ending.next_pairs}
          options={WAYS.map((way) => [way, text().nextPairs[way]])}
          onChange={(pairs) => tell("choose_pairs", { pairs })}
        />
      )}
    </section>
  );
}
