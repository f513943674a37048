import { device, may, party } from "../game";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { showSheet } from "../ui/Sheet";

/** Such as "6 tables of 4 and 1 table of 5". */
export function splitInWords(): string[] {
  const sizes = device().controls?.split ?? [];
  const tablesOf = (size: number) => sizes.filter((each) => each === size).length;
  return [...new Set(sizes)].map((size) => text().crowd.tablesOf(tablesOf(size), size));
}

/** For the host, when more have come than one table seats. */
export function SplitOffer() {
  if (party().crowd?.is_split || !device().controls?.split.length) return null;
  return (
    <div class="row centre split-offer">
      {/* Its label changes as people come, but a tap on it means the same. */}
      <Button
        class="primary"
        data-testid="split"
        data-meaning="split"
        onPress={() => tellParty("split", {})}
      >
        <span>
          {text().crowd.split} <small>{splitInWords().join(" + ")}</small>
        </span>
      </Button>
      <TournamentButton />
    </div>
  );
}

export function TournamentButton() {
  if (!may("manage") || !device().controls?.has_tournaments) return null;
  return (
    <Button data-testid="tournament" onPress={() => showSheet("tournament")}>
      {text().crowd.tournament}
    </Button>
  );
}
