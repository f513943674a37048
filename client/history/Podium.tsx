import { useEffect } from "preact/hooks";
import { play } from "../device/sound";
import { device, inSentence, listOf, may, party, usePhase } from "../game";
import { route } from "../link/device";
import { CornerCode } from "../lobby/Invite";
import { DEED_ICONS, type Deed, StandingsLine } from "../lobby/Standings";
import type { StandingView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Bar, Logo } from "../ui/Bar";
import { Button, ConfirmButton } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { Face, GRIN, Name } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { News } from "../ui/News";
import { Scrolling } from "../ui/Scrolling";
import { podiumSteps, savePodium, winsOn } from "./picture";

const MOST_NAMED = 4;
const MOST_ON_A_STEP = 8;
const HONOURS = ["right_calls", "guesses", "caught"] as const;

/** Those who share each count of that deed, the highest first. */
function ranked(deed: Deed): StandingView[][] {
  const rows = party().standings.filter((row) => row[deed] > 0);
  const counts = [...new Set(rows.map((row) => row[deed]))].sort((a, b) => b - a);
  return counts.map((count) => rows.filter((row) => row[deed] === count));
}

const named = (rows: StandingView[]) => listOf(rows.map(({ label }) => inSentence(label)));

export function Podium() {
  usePhase(party().tempo === "lobby" ? "lobby" : "match-over");
  useEffect(() => play("win"), []);
  const steps = podiumSteps(party().standings);
  const [best = []] = steps;
  const winners =
    best.length > MOST_NAMED
      ? text().manyShare(best.length)
      : text().winNight(named(best), best.length);
  return (
    <main class="screen evening">
      <Bar>
        <Logo />
      </Bar>
      <div class="page wide">
        <Scrolling>
          <h1 class="headline">{best.length ? winners : text().nobodyWon}</h1>
          <div class="podium" data-testid="podium">
            {steps.map((rows, step) => (
              <Step rows={rows} place={step + 1} />
            ))}
          </div>
          <div class="row wrap centre honours">
            {HONOURS.map((deed) => {
              const [rows] = ranked(deed);
              return (
                rows?.[0] && (
                  <p class="panel" data-testid="honour">
                    <b>
                      <Icon name={DEED_ICONS[deed]} /> {text().honours[deed]}: {rows[0][deed]}
                    </b>
                    <span class="clamp">{named(rows)}</span>
                  </p>
                )
              );
            })}
          </div>
        </Scrolling>
        <News>
          <StandingsLine />
        </News>
        <div class="row actions">
          {best.length > 0 && (
            <Button
              data-testid="save-podium"
              onPress={() => savePodium(party().standings, Date.now() / 1000)}
            >
              {text().savePicture}
            </Button>
          )}
          {may("manage") && (
            <ConfirmButton data-testid="new-evening" onPress={() => tellParty("new_evening", {})}>
              {text().newEvening}
            </ConfirmButton>
          )}
          {device().controls && (
            <Button class="primary" onPress={() => tellParty("end_evening", { on: false })}>
              {text().keepPlaying}
            </Button>
          )}
        </div>
        {route.role === "table" && <CornerCode />}
        {best.length > 0 && <Confetti />}
      </div>
    </main>
  );
}

function Step({ rows, place }: { rows: StandingView[]; place: number }) {
  return (
    <div class="step" data-place={place} data-many={rows.length > 3 || undefined}>
      <div class="row wrap centre">
        {rows.slice(0, MOST_ON_A_STEP).map((row) => (
          <div
            class="on-step"
            data-testid="on-podium"
            data-name={row.name}
            data-place={place}
            data-wins={row.wins}
          >
            <Face player={row} expression={GRIN} />
            <Name player={row} />
          </div>
        ))}
        {rows.length > MOST_ON_A_STEP && <b>+{rows.length - MOST_ON_A_STEP}</b>}
      </div>
      <div class="block">
        <b>{text().places[place - 1]}</b>
        {winsOn(rows)}
      </div>
    </div>
  );
}
