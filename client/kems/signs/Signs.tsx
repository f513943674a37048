import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { device, nameOf, party } from "../../game";
import { route } from "../../link/device";
import { CornerCode, JoinLine } from "../../lobby/Invite";
import { Whereabouts } from "../../lobby/Whereabouts";
import type { MatchView, OwnView, Sign } from "../../protocol";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Form } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { Manners } from "../coach/Manners";
import { callNames } from "../pieces/scoring";
import { nameIn, partnerOf, playerIn, seatsOf, teamName, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { tell } from "../tell";
import { text } from "../text";
import { SignPicture } from "./SignPicture";

const LONGEST_SIGN = 80;

type Props = { match: MatchView; own: OwnView };

export function signWords({ suggestion, gestures, text: written }: Sign): string {
  if (suggestion !== null) return text().suggestions[suggestion] ?? "";
  if (gestures.length) return gestures.map((each) => text().gestures[each]).join(text().andThen);
  return written || text().unwrittenSign;
}

function hasBotPartner({ match, own }: Props): boolean {
  const partner = playerIn(match, partnerOf(match, own.seat));
  return Boolean(partner?.bot || partner?.stand_in);
}

/** The pair's private screen, before the first round or when one of them wants a change. */
export function SignChoice({ match, own, hint }: Props & { hint?: string | null }) {
  const [draft, setDraft] = useState<string | null>(null);
  const partner = partnerOf(match, own.seat);
  const call = callNames(match).games.toUpperCase();
  const withBot = hasBotPartner({ match, own });
  const change = (to: "suggestion" | "gestures" | "last") => () => tell("change_sign", { to });
  const keepOwn = async () => {
    const { refusal } = await tell("change_sign", { to: "own", text: draft ?? "" });
    if (!refusal) setDraft(null);
  };
  const news = () => {
    if (own.sign_is_new) return text().newSign(signWords(own.sign));
    return own.partner_agreed && !withBot ? text().partnerAgreed(nameIn(match, partner)) : hint;
  };
  return (
    <div class="page signs" data-team={teamOf(match, own.seat)}>
      <div class="page-body">
        {match.round === 0 && <Whereabouts />}
        <div class="row centre">
          <Face player={playerIn(match, partner)} />
          <h1>{text().signWith(nameIn(match, partner))}</h1>
        </div>
        {draft === null ? (
          <div class="sign-card" data-testid="sign" key={own.sign_version}>
            <SignPicture sign={own.sign} />
            <b dir="auto">{signWords(own.sign)}</b>
          </div>
        ) : (
          <Form onSubmit={keepOwn}>
            <label class="stack">
              {text().ownSignLabel}
              <input
                dir="auto"
                value={draft}
                maxLength={LONGEST_SIGN}
                onInput={(event) => setDraft(event.currentTarget.value)}
              />
            </label>
            <Button onPress={keepOwn}>{text().useOwnSign}</Button>
          </Form>
        )}
        <p class="quiet centre">
          {match.round === 0 && `${text().idea} `}
          {own.sign.gestures.length ? text().screenSignHint(call) : text().signHint(call)}
        </p>
        <div class="row wrap centre">
          {!withBot && (
            <>
              <Button class="small" onPress={change("suggestion")}>
                <Icon name="shuffle" />
                {text().drawSign}
              </Button>
              <Button
                class="small"
                aria-expanded={draft !== null}
                onPress={() => setDraft(draft === null ? own.sign.text : null)}
              >
                {text().ownSign}
              </Button>
            </>
          )}
          {match.gestures && (
            <Button class="small" onPress={change("gestures")}>
              <Icon name="smile" />
              {withBot ? text().drawSign : text().screenSign}
            </Button>
          )}
          {match.round > 0 && !own.sign_is_new && (
            <Button class="small" onPress={change("last")}>
              {text().keepSign}
            </Button>
          )}
        </div>
        {match.round === 0 && !party().practice_for && !party().crowd && <JoinLine />}
      </div>
      <News>{news()}</News>
      {own.agreed ? (
        <Awaiting match={match} partner={own.partner_agreed ? null : partner} />
      ) : (
        <Button
          class="primary big"
          data-testid="ready"
          data-meaning={own.sign_version}
          disabled={draft !== null}
          onPress={() => tell("ready", { sign_version: own.sign_version })}
        >
          {text().agree}
        </Button>
      )}
    </div>
  );
}

function Awaiting({ match, partner }: { match: MatchView; partner: number | null }) {
  const words =
    partner === null ? text().awaitOthers : text().awaitOne(nameOf(match.seats[partner]?.player));
  return (
    <div class="awaiting">
      <p class="quiet">{words}</p>
      <DealNow />
    </div>
  );
}

export function DealNow() {
  if (!device().controls) return null;
  return (
    <Button class="small" data-testid="deal-now" onPress={() => tell("deal_now", {})}>
      {text().dealNow}
    </Button>
  );
}

/** What the table and the watchers see meanwhile. */
export function SignsAwaited({ match, hint }: { match: MatchView; hint: ComponentChildren }) {
  return (
    <div class="page wide">
      <Scrolling>
        <h1 class="headline">{text().agreeSigns}</h1>
        <p class="lead quiet">{text().agreeSignsHint}</p>
        <Manners match={match} />
        <div class="teams">
          {match.scores.map((_, team) => {
            const agreed = seatsOf(match, team).every((seat) => match.seats[seat]?.ready);
            return (
              <div class="panel pair" data-team={team} data-agreed={agreed || undefined}>
                <div class="row centre">
                  {seatsOf(match, team).map((seat) => (
                    <Face key={seat} player={playerIn(match, seat)} />
                  ))}
                </div>
                <b>
                  <TeamMark team={team} /> {teamName(match, team)}
                </b>
                <span class="row centre">
                  {agreed && <Icon name="check" />}
                  {agreed ? text().hasSign : text().whispering}
                </span>
              </div>
            );
          })}
        </div>
        <JoinLine />
      </Scrolling>
      <News>{hint}</News>
      <div class="awaiting">
        <DealNow />
      </div>
      {route.role === "table" && <CornerCode />}
    </div>
  );
}
