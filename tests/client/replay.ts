/** Reads a list of exchanges on standard input, and prints what the client sends in each. */

import { readFileSync } from "node:fs";
import { FakePage } from "./page";

function replay(steps: [number, string, never][]) {
  const page = new FakePage();
  const { handset } = page;
  for (const [ms, event, value] of steps) {
    page.runUntil(ms);
    if (event === "welcome") handset.onWelcome(value);
    else if (event === "view") handset.onArrival(value);
    else if (event === "pulse") handset.onPulse(value);
    else if (event === "hang_up") handset.onHangUp();
    else if (event === "frame_rate") handset.onFrameRate(value);
    else if (event === "drawn") handset.onDrawn(value);
    else if (event === "polling") page.polling = value;
    else if (event === "sleep") page.sleptMs += value;
    else if (event === "busy") page.now += value;
    else if (event === "visible") {
      page.visible = value;
      handset.beat();
    } else if (event === "touch" || event === "tap") {
      handset.onTouch(ms - value);
      if (event === "tap") handset.ask({ to: "kems", name: "pass", args: {} }, ms - value);
    } else if (event !== "end") throw new Error(`No such step: ${event}`);
  }
  return page.sent;
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
