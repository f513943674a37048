export const words = {
  title: "Room check",
  columns: ["Phone", "Link", "Worst", "Clock", "Frames/s", "Transport"],
  allWell: "Every link and clock looks good.",
  everyone: "Everyone",
  advice: {
    slow_link: "The link is slow, so everyone waits. Move nearer the router, or use 5 GHz.",
    stalls:
      "The link stood still. Pause downloads, and switch off AirDrop. If it is every phone, put the computer on a cable.",
    unsure_clock: "The clock is not yet sure. Wait a few seconds, or move nearer the router.",
    slow_frames: "The phone is saving power. Switch off Low Power Mode or Battery Saver.",
    polling: "No WebSocket, so verdicts come later. Reload the page, or try another browser.",
  },
  strikeTitle: "Strike two phones",
  steps: (each: number) => [
    `Lay two phones side by side. Strike both at once with two fingers of one hand, ${each} times.`,
    `Now let the phones change places, and strike ${each} more times.`,
    "That will do. Kems cannot correct a gap. Try two other phones if you like.",
  ],
  pad: "Strike here",
  strikes: (made: number, wanted: number) => `${made} of ${wanted} strikes`,
  later: (name: string) => `${name} later`,
  level: (late: string, early: string, ms: number) => `${early} and ${late} are level (${ms} ms).`,
  gap: (late: string, early: string, ms: number) =>
    `${late}'s phone feels a touch ${ms} ms later than ${early}'s, and loses closer races.`,
  copy: "Copy as text",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  noSecrets: "For a bug report. It holds no names, codes or keys.",
  done: "Done",
};
