import type { words as en } from "./en";

export const words: typeof en = {
  missing: {
    players: "Dere må være minst to",
    red_guesser: "Rødt lag trenger en som gjetter",
    blue_guesser: "Blått lag trenger en som gjetter",
  },
  teams: { red: "Rødt lag", blue: "Blått lag" },
  spymaster: "Spionmester",
  guesser: "Gjetter",
  onlooker: "Ser på",
  reclaim: "Du ble byttet ut. Ta rollen tilbake",
  lent: "Gjetter for begge",
  opponent: "Appen",
  opponentDoes: "Dekker én agent etter hver tur.",
  togetherHint:
    "To eller tre spiller sammen mot appen, eller velger Duet. Med fire blir det to lag.",
  arrangeHint: "Trykk på en spiller for å bytte lag eller rolle.",
  makeSpymaster: (own) => (own ? "Bli spionmester" : "Gjør til spionmester"),
  switchTeam: (own) => (own ? "Bytt lag" : "Flytt over"),
  ratherGuess: (own) => (own ? "Jeg vil helst gjette" : "Vil helst gjette"),
  sameTeams: "Samme lag",
  newTeams: "Nye lag",
  shuffle: "Trekk nye lag",
  phoneless: {
    suggestion: "Bare én skjerm? Spill på denne",
    how: "De peker og avslører på denne skjermen. En spionmester uten mobil ser nøkkelen her, bak et forheng. Det holder at dere er to.",
  },
  curtain: {
    passTo: (name) => `Gi skjermen til ${name}`,
    lookAway: "Alle andre: se bort.",
    hold: "Hold for å åpne nøkkelen",
    holdLonger: "Hold knappen inne et sekund. Da står nøkkelen åpen til du skjuler den.",
  },
  tally: (first, second, together) =>
    together ? `Vunnet ${first}, tapt ${second}` : `Rødt ${first}\u00a0–\u00a0${second} Blått`,

  tableGuesses: "Pek og avslør på vertens bordskjerm",
  chosenTable: "gjetting på bordskjermen",
  timer: "Tid til ledetråd, og til gjetting",
  boxedRules: "Reglene fra esken",
  boxedRulesHint: "Minst én gjetning, og tallene 0 og ∞ gir fri gjetting.",
  teamsAndClues: "Lag og ledetråder",
  turnOf: (team) => `${team}s tur`,
  guessesLeft: (count) =>
    count === null ? "fri gjetting" : `${count} ${count === 1 ? "gjetning" : "gjetninger"} igjen`,
  objectedTo: "Protest",
  object: "Protester",
  concede: "Godta protest",
  answerHints: {
    object: "Bryter det andre lagets ledetråd reglene? Alle ser at du protesterer.",
    concede: "Den andre spionmesteren protesterer. Godtar du protesten, er turen over.",
  },
  newBoard: "Legg ut nye ord",
  youAre: (role, team) => `Du er ${role} på ${team}`,
  hints: {
    clue: "Din tur: ett ord, og hvor mange av agentene deres det passer til.",
    concede: "Protest mot ledetråden. Svar",
    curtain: "Åpne nøkkelen, og si eller skriv ledetråden.",
    keyOpen: "Ta den tiden du trenger. Nøkkelen skjules når du gir ledetråden.",
    needsControls: "Vil dere gjette her også, skann «Gi styringen videre» i vertens meny.",
  },
  whyNot: {
    spymaster: "Spionmesteren kan verken peke eller gjette.",
    onlooker: "Du har sett nøkkelen, så du ser på.",
    theirTurn: "Det er det andre lagets tur.",
  },
  lacks: {
    spymaster: (team) => `${team} mangler spionmesteren`,
    guesser: (team) => `${team} har ingen til å gjette`,
  },
  shortageHint: (canDealAgain) =>
    `En låst mobil regnes som borte. ${canDealAgain ? "Dere kan vente, eller få lagt ut nye ord." : "Én kan ikke spille alene: vent, la noen andre bli med, eller avslutt spillet."}`,
  replaceAndBorrow: (name, lent) => `Gjør ${name} til spionmester, og lån ${lent} til å gjette`,
  replace: (name) => `Gjør ${name} til spionmester`,
  borrow: (name) => `Lån ${name} til å gjette`,
  news: {
    dealt: (team) => `Nye ord. ${team} begynner.`,
    handBack: "Gi skjermen tilbake til dem som gjetter.",
    spent: "Ingen gjetninger igjen.",
    time: (team) => `${team} gikk tom for tid.`,
    conceded: (name) => `${name} godtar protesten. Turen er over.`,
    opponentCovered: (word) => `Appen dekker ${word}.`,
    objected: (name) => `${name} protesterer mot ledetråden.`,
    joined: (name, team) => `${name} blir med på ${team}.`,
    replaced: (name, team) => `${name} leder nå ${team}.`,
    borrowed: (name, team) => `${name} gjetter også for ${team}.`,
  },
  wins: (team) => `${team} vinner!`,
  allFound: "Alle agentene deres er funnet",
  metAssassin: (team) => `${team} traff leiemorderen`,
  togetherEnd: {
    won: ["Dere vant!", "Alle agentene deres er funnet"],
    all_found: ["Appen vant", "Agentene dens ble funnet først"],
    assassin: ["Appen vant", "Dere traff leiemorderen"],
  },
  nextSpymasters: (names, count) =>
    `Neste ${count === 1 ? "spionmester" : "spionmestre"}: ${names}`,

  refusals: {
    bad_timer: "Tiden må være fra 10 til 600 sekunder.",
    no_guesser: "Da står et lag uten noen til å gjette.",
    saw_key: "Den som har sett nøkkelen, kan ikke gjette.",
    too_soon: "Spionmesteren ble nettopp borte. Vent i ti sekunder.",
  },

  intro: {
    title: "Lær det på et halvt minutt",
    skip: "Hopp over",
    gotIt: "Skjønner",
    words: ["Hval", "Piano", "Slott", "Tiger", "Hai", "Eple"],
    clues: ["Hvaler 2", "Dyr 2", "Hav 2"],
    steps: {
      clue: "Du er rød spionmester og ser nøkkelen. Hvilken ledetråd passer bare til de to agentene dine ▲?",
      guess: "Bra. Nå er du den som gjetter, og hører «hav 2». Trykk på et ord, og så Avslør.",
      done: "Begge funnet! Laget som først finner alle agentene sine, vinner.",
    },
    badClues: [
      "Ikke lov: det er en form av et ord på bordet. Prøv en annen.",
      "Pass på: det passer også til Tiger, leiemorderen ✖. Prøv en annen.",
    ],
    uncovered: {
      red: "Din agent, så du kan fortsette. Finn den andre.",
      blue: "Det andre lagets agent. Da ville turen vært over. Prøv igjen.",
      bystander: "En tilskuer. Da ville turen vært over. Prøv igjen.",
      assassin: "Leiemorderen! Da hadde dere tapt. Prøv igjen.",
    },
  },

  rules: [
    [
      "Kort fortalt",
      "Bak hvert av de 25 ordene står en agent, en tilskuer eller leiemorderen. Bare de to spionmestrene ser hvem. Laget som først finner alle agentene sine, vinner.",
    ],
    [
      "Ledetråden",
      "Spionmesteren gir ett ord og ett tall: «hav 3» betyr at tre av agentene deres har med hav å gjøre. Ledetråden skal bygge på betydning, og kan ikke være et synlig ord eller en form av det. Etterpå er det ikke lov å hjelpe.",
    ],
    [
      "Gjettingen",
      "Diskuter, pek og avslør. Så lenge dere finner egne agenter, kan dere fortsette til tallet pluss én, eller stoppe. En tilskuer eller motstanderens agent avslutter turen. Treffer dere leiemorderen, har dere tapt.",
    ],
    [
      "Protest",
      "Den andre spionmesteren kan protestere mot en ledetråd, fra menyen. Spillet går videre, men blir protesten godtatt, er turen over.",
    ],
    [
      "Færre mobiler",
      "En ledetråd kan sies høyt. Verten kan la dere gjette på bordskjermen, og legge til spillere uten mobil.",
    ],
    ["To eller tre spillere", "Dere er ett lag. Appen dekker én av sine agenter etter hver tur."],
  ],
};
