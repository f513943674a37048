/** The line over the board: whose turn it is, the clue, or how the game ended. */

import { Mark, type Marked } from "./marks";

const LONG_HEADLINE = 16;

type Props = { side: Marked; headline: string; detail: string; isClue: boolean };

export function Headline({ side, headline, detail, isClue }: Props) {
  return (
    <div class="cn-banner" data-testid="banner" data-side={side} data-clue={isClue || undefined}>
      <h1 key={headline} data-long={headline.length > LONG_HEADLINE || undefined}>
        <Mark of={side} /> <bdi>{headline}</bdi>
      </h1>
      <p>{detail}</p>
    </div>
  );
}
