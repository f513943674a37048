/** A sign as a picture, for someone who cannot read its sentence. The player is the one drawn. */

import { device, playerOf } from "../../game";
import type { PlayerView, Sign } from "../../protocol";
import { Head, skinOf } from "../../ui/Face";
import { SOMEONE } from "../coach/Manners";
import { GesturingFace } from "./gestures";
import { GRIPS, type Hand, POSES, type Pose } from "./poses";

export function SignPicture({ sign }: { sign: Sign }) {
  const player = playerOf(device().player) ?? SOMEONE;
  const pose = sign.suggestion === null ? undefined : POSES[sign.suggestion];
  if (!pose && sign.gestures.length === 0) return null;
  return (
    <span class="row centre sign-picture" data-testid="sign-picture">
      {pose && <Figure player={player} pose={pose} />}
      {sign.gestures.map((gesture) => (
        <GesturingFace key={gesture} player={player} gesture={gesture} />
      ))}
    </span>
  );
}

/** For the line of news, while the cards are out. */
export function SignInALine({ sign, words }: { sign: Sign; words: string }) {
  return (
    <span class="row centre peeked">
      <SignPicture sign={sign} />
      {words}
    </span>
  );
}

export function Figure({ player, pose }: { player: PlayerView; pose: Pose }) {
  return (
    <svg class="figure" viewBox="0 0 120 112" aria-hidden="true">
      <g transform={pose.body}>
        <path class="shirt" d="M28 104V86q0-18 32-18t32 18v18z" />
        <g transform={`${pose.head ?? ""} translate(28 4)`}>
          <Head player={player} expression={pose.looks} />
        </g>
      </g>
      <path class="table-edge" d="M0 98h120v14H0z" />
      {pose.hands?.map((hand) => (
        <Arm hand={hand} />
      ))}
      <path class="thing" d={pose.thing} />
      {pose.hands?.map(([grip, x, y, degrees]) => (
        <path
          class="grip"
          d={GRIPS[grip]}
          fill={skinOf(player)}
          transform={`translate(${x} ${y}) rotate(${degrees})`}
        />
      ))}
      <path class="motion" d={pose.motion} />
    </svg>
  );
}

/** It comes from the shoulder that the hand points away from. */
function Arm({ hand: [, x, y, degrees] }: { hand: Hand }) {
  const turn = (degrees * Math.PI) / 180;
  const [wristX, wristY] = [x - 7 * Math.sin(turn), y + 7 * Math.cos(turn)];
  const isLeft = Math.abs(degrees) < 45 || Math.abs(degrees) > 135 ? x < 60 : degrees > 0;
  const [shoulderX, elbowX] = isLeft ? [34, 22] : [86, 99];
  return (
    <path class="arm" d={`M${shoulderX} 80L${elbowX} ${y < 45 ? 62 : 94}L${wristX} ${wristY}`} />
  );
}
