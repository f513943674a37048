import type { words as english } from "./en";

export const words: typeof english = {
  title: "Romsjekk",
  columns: ["Telefon", "Linje", "Verst", "Klokke", "Bilder/s", "Transport"],
  allWell: "Alle linjer og klokker ser bra ut.",
  everyone: "Alle",
  advice: {
    slow_link: "Linjen er treg, så alle må vente. Flytt nærmere ruteren, eller bruk 5 GHz.",
    stalls:
      "Linjen sto stille. Sett nedlastinger på pause, og slå av AirDrop. Gjelder det alle, bør datamaskinen på kabel.",
    unsure_clock: "Klokken er ikke sikker ennå. Vent noen sekunder, eller flytt nærmere ruteren.",
    slow_frames: "Telefonen sparer strøm. Slå av sparemodus eller batterisparing.",
    polling:
      "Ingen WebSocket, så avgjørelsene kommer senere. Last siden på nytt, eller bytt nettleser.",
  },
  strikeTitle: "Treff to telefoner samtidig",
  steps: (each) => [
    `Legg to telefoner side om side. Treff begge samtidig med to fingre på samme hånd, ${each} ganger.`,
    `La telefonene bytte plass, og treff dem ${each} ganger til.`,
    "Det holder. Kems kan ikke rette opp en forskjell. Prøv gjerne to andre telefoner.",
  ],
  pad: "Treff her",
  strikes: (made, wanted) => `${made} av ${wanted} slag`,
  later: (name) => `${name} senere`,
  level: (late, early, ms) => `${early} og ${late} er like raske (${ms} ms).`,
  gap: (late, early, ms) =>
    `Telefonen til ${late} merker et trykk ${ms} ms senere enn telefonen til ${early}, og taper jevnere kappløp.`,
  copy: "Kopier som tekst",
  copied: "Kopiert.",
  copyByHand: "Teksten er markert. Kopier den derfra.",
  noSecrets: "Til en feilrapport. Den inneholder ingen navn, koder eller nøkler.",
  done: "Ferdig",
};
