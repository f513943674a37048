/** An evening's podium, drawn as a picture to keep. */

import { render } from "preact";
import { party } from "../game";
import type { StandingView } from "../protocol";
import { text } from "../text";
import { Face, GRIN } from "../ui/Face";
import { dayOf, download } from "./fetched";

const [WIDTH, HEIGHT] = [1500, 1000];
const BLOCK_WIDTH = 440;
const TOP_OF_PEOPLE = 190;
/** First, second and third. */
const BLOCKS = [
  { middle: 750, height: 340, colour: "#ffb648" },
  { middle: 290, height: 260, colour: "#d5dde2" },
  { middle: 1210, height: 190, colour: "#d9a066" },
];

/** Those on each of the three steps, of whoever has won anything. */
export function podiumSteps(standings: StandingView[]): StandingView[][] {
  const onStep = (step: number) => standings.filter((row) => row.rank === step);
  return [1, 2, 3].map(onStep).filter((rows) => rows.some((row) => row.wins > 0));
}

/** After a final, the two on one step need not have won as often, and then no number is given. */
export function winsOn([first, ...others]: StandingView[]): string {
  return first && others.every((row) => row.wins === first.wins) ? text().winCount(first.wins) : "";
}

export async function savePodium(standings: StandingView[], atSeconds: number): Promise<void> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const write = (words: string, x: number, y: number, size: number, room = WIDTH - 80) => {
    pen.font = `900 ${size}px Nunito, sans-serif`;
    const fitting = Math.min(size, (size * room) / pen.measureText(words).width);
    pen.font = `900 ${fitting}px Nunito, sans-serif`;
    pen.fillText(words, x, y);
  };
  pen.textAlign = "center";
  pen.fillStyle = "#0f453b";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#ffb648";
  write(["Kems", party().group].filter(Boolean).join(" · "), WIDTH / 2, 95, 72);
  pen.fillStyle = "#bfdcd0";
  write(dayOf(atSeconds, true), WIDTH / 2, 155, 40);

  const steps = podiumSteps(standings);
  const blockWidth = steps.length > 1 ? BLOCK_WIDTH : 3 * BLOCK_WIDTH;
  let cell = 260; // Nobody is drawn larger than those on a higher step.
  for (const [step, rows] of steps.entries()) {
    const { middle, height, colour } = BLOCKS[step] as (typeof BLOCKS)[number];
    const top = HEIGHT - height;
    pen.fillStyle = colour;
    pen.fillRect(middle - blockWidth / 2, top, blockWidth, height);
    pen.fillStyle = "#24201d";
    write(text().places[step] ?? "", middle, top + 95, 84);
    write(winsOn(rows), middle, top + 155, 40);

    const columns = Math.min(rows.length, Math.ceil(Math.sqrt((rows.length * blockWidth) / 600)));
    const lines = Math.ceil(rows.length / columns);
    const room = blockWidth / columns;
    cell = Math.min(cell, room, (top - TOP_OF_PEOPLE) / lines);
    pen.fillStyle = "#fcf6e8";
    for (const [place, row] of rows.entries()) {
      const line = Math.floor(place / columns);
      const inLine = Math.min(columns, rows.length - line * columns);
      const x = middle + ((place % columns) - (inLine - 1) / 2) * room;
      const y = top - (line + 1) * cell;
      pen.drawImage(await faceOf(row), x - cell * 0.35, y, cell * 0.7, cell * 0.7);
      write(row.name, x, y + cell * 0.9, cell * 0.2, room - 12);
    }
  }
  const day = new Date(atSeconds * 1000).toLocaleDateString("sv"); // Swedish writes 2026-12-29.
  canvas.toBlob((png) => png && download(png, `kems-${day}.png`));
}

async function faceOf(row: StandingView): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(<Face player={row} expression={GRIN} />, holder);
  const svg = holder.firstElementChild as SVGElement;
  for (const side of ["width", "height"]) svg.setAttribute(side, "256");
  const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}
