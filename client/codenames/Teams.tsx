import type { CodenamesBoardView, CodenamesSeat, CodenamesView } from "../protocol";
import { text as shell } from "../text";
import { Clues } from "../wordgames/Clues";
import { Count, Person } from "../wordgames/people";
import { text as common } from "../wordgames/text";
import { type InPlay, TEAMS, type Team } from "./roles";
import { text } from "./text";

const LINES_IN_A_PANEL = 13;

export function AgentsLeft({ board, team }: { board: CodenamesBoardView; team: Team }) {
  const left = board[`${team}_left`];
  const label = `${text().teams[team]}: ${left} ${common().agentsLeft(left)}`;
  return <Count of={team} count={left} label={label} testId={`${team}-left`} />;
}

type MemberProps = { seat: CodenamesSeat; won?: boolean; inLobby?: boolean };

export function Member({ seat, won, inLobby }: MemberProps) {
  const role = seat.lent ? text().lent : seat.role !== "guesser" && text()[seat.role];
  const wish = inLobby && seat.would_rather_guess && text().ratherGuess(false);
  const note = [role || wish, inLobby && seat.phoneless && shell().noPhone]
    .filter(Boolean)
    .join(" · ");
  return <Person id={seat.player} note={note} won={won} />;
}

export function Tally({ game: { tally } }: { game: CodenamesView }) {
  const { red, blue, won_together: won, lost_together: lost } = tally;
  const lines = [
    red + blue > 0 && text().tally(red, blue, false),
    won + lost > 0 && text().tally(won, lost, true),
  ].filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <p class="quiet centre" data-testid="tally">
      {lines.join(" · ")}
    </p>
  );
}

function membersOf({ game: { seats }, board: { outcome } }: InPlay, team: Team): CodenamesSeat[] {
  if (!outcome) {
    return seats
      .filter((seat) => seat.team === team)
      .sort((a, b) => Number(b.role === "spymaster") - Number(a.role === "spymaster"));
  }
  // Once the game is over, the seats are already those proposed for the next.
  const players = team === outcome.winner ? outcome.winners : outcome.losers;
  const seat = {
    team,
    role: "guesser",
    present: true,
    lent: false,
    phoneless: false,
    would_rather_guess: false,
  } as const;
  return players.map((player) => ({ ...seat, player }));
}

/** Each side's people and its earlier clues, newest first. `brief` keeps to what a panel holds. */
export function Teams({ game, board, brief }: InPlay & { brief?: boolean }) {
  return (
    <>
      {TEAMS.map((team) => {
        const byApp = board.together && team === "blue";
        const seats = membersOf({ game, board }, team);
        const clues = board.earlier_clues.filter((clue) => clue.team === team).reverse();
        return (
          <section
            class="panel cn-team"
            data-side={team}
            data-active={team === (board.outcome?.winner ?? board.team) || undefined}
          >
            <h2>{byApp ? text().opponent : text().teams[team]}</h2>
            <p class="cn-count">
              <AgentsLeft board={board} team={team} />
              <small aria-hidden="true">{common().agentsLeft(board[`${team}_left`])}</small>
            </p>
            <div class="cn-members" data-many={seats.length > 6 || undefined}>
              {seats.map((seat) => (
                <div key={seat.player} class="cn-member">
                  <Member seat={seat} won={board.outcome?.winner === team} />
                </div>
              ))}
            </div>
            <Clues
              none={byApp ? text().opponentDoes : common().noClues}
              clues={clues
                .slice(0, brief ? LINES_IN_A_PANEL - seats.length : undefined)
                .map((clue) => ({
                  ...clue,
                  guessed: clue.cards.flatMap((card) => board.cards[card] ?? []),
                }))}
            />
          </section>
        );
      })}
    </>
  );
}
