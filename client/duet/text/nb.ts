import type { words as en } from "./en";

const turnsOf = (count: number) => `${count} ${count === 1 ? "tur" : "turer"}`;

export const words: typeof en = {
  takesTwo: "Dere trenger to mobiler",
  sides: { sun: "Solsiden", moon: "Månesiden" },
  yourSide: "Din side",
  arrangeHint: "Trykk på en spiller for å bytte side.",

  ladder: "Stigen",
  ladderHint: "En seier tar dere ett trinn opp. Hver bom over grensen koster to turer.",
  ranks: [
    "Rekrutt",
    "Kurer",
    "Agent",
    "Skygge",
    "Kodeknekker",
    "Muldvarp",
    "Dobbeltagent",
    "Stasjonssjef",
    "Fantom",
    "Legende",
  ],
  step: (number, rank) => `Trinn ${number}: ${rank}`,
  limits: (turns, mistakes) =>
    `${turns} turer${mistakes === null ? "" : `, ${mistakes} bom tillatt`}`,
  best: (score) => `Rekord: ${score}`,
  newBest: (score) => `Ny rekord! ${score}`,
  foundOf: (found, agents) => `${found} av ${agents} agenter`,
  wonIn: (turns, mistakes) => `Vant på ${turnsOf(turns)}, ${mistakes} bom`,
  wonInSuddenDeath: "Vant på overtid",
  nextStep: "Neste trinn",

  sidesAndClues: "Sider og ledetråder",
  turnsLeft: (count) => `${turnsOf(count)} igjen`,
  mistakesLeft: (count) => `${count} bom å gå på`,
  allFound: "Alle agentene er funnet",
  onKeyOf: (role, side) => `${role} på nøkkelen til ${side}`,
  firstClue: "Første ledetråd",
  eitherSide: "Begge sider kan gi den",
  clueFrom: (side) => `${side} gir ledetråd`,
  guesses: (side) => `${side} gjetter`,
  theyGuess: "Det er den andre siden som gjetter.",
  suddenDeath: "Overtid",
  anyMissLoses: "Ingen flere ledetråder. Én bom, og dere taper.",
  endings: {
    all_found: "Dere vant!",
    assassin: "En leiemorder!",
    missed: "Tiden er ute",
  },
  isAway: (side) =>
    `${side} er borte. Dere kan vente, eller avslutte spillet fra menyen. En ny telefon må godkjennes på vertens skjerm.`,
  isWatching: (name) => `${name} ser på. Slippe inn?`,
  letIn: (name, side) => `Slipp ${name} inn på ${side}`,
  letInHint: "Den du slipper inn, får se den siden av nøkkelen.",
  hints: {
    firstClue: "Gi en ledetråd til de grønne kortene dine. Den som er først, begynner.",
    clue: "Din tur: ett ord, og hvor mange av de grønne kortene det passer til.",
    think: "Tenk ut din neste ledetråd imens.",
    done: "Alle agentene dine er funnet. Nå skal du bare gjette.",
    point: "Trykk på et kort. Den andre sidens nøkkel gjelder, ikke dine farger.",
    confirm: "Sikker? Da kan du avsløre det.",
    watching: "Du ser på. En side kan slippe deg inn, ellers er du med i neste spill.",
    sawBoth: "Denne plassen eller mobilen har vært på begge sider, så du ser på.",
    next: (step, limits) => `${step} står for tur. ${limits}.`,
  },
  news: {
    costsTwo: "Én bom for mye: det koster to turer.",
    sideDone: (side) => `${side} har ingen agenter igjen.`,
    joined: (name, side) => `${name} blir med på ${side}.`,
  },
  refusals: {
    bad_step: "Stigen har ikke det trinnet.",
    barred: "Det kortet har dere prøvd. Det er en tilskuer på den andre sidens nøkkel.",
    last_on_side: "Hver side trenger en spiller.",
    saw_key: "Den spilleren har sett den andre siden av nøkkelen.",
    table_full: "Det er allerede tjue som spiller.",
  },

  intro: {
    title: "Duet, kort fortalt",
    gotIt: "Skjønner",
    points: [
      "Dere vinner sammen, ved å finne 15 agenter før turene er brukt opp.",
      "Hver side ser sin egen nøkkel. Bytt på å gi ett ord som passer til de grønne kortene.",
      "Når du gjetter, gjelder den andre sidens nøkkel. Din leiemorder kan være deres agent.",
    ],
  },
  rules: [
    [
      "Kort fortalt",
      "To sider spiller sammen, og hver ser sin side av nøkkelen: 9 agenter, 3 leiemordere og 13 tilskuere. Tre agenter er felles, så det er 15 å finne. Ikke vis eller røp nøkkelen din.",
    ],
    [
      "Ledetråden",
      "Hvem som helst gir den første, og så bytter sidene på. En ledetråd er ett ord og ett tall: «hav 3» betyr at tre av agentene dine har med hav å gjøre. Den kan ikke være et synlig ord eller en form av det. En side som har fått alle agentene sine funnet, gir ikke flere.",
    ],
    [
      "Gjettingen",
      "Nøkkelen til siden som ga ledetråden, gjelder. Gjett minst én gang, og fortsett så lenge dere finner agenter, også til tidligere ledetråder. En tilskuer avslutter turen, og bare den andre siden kan gjette det kortet senere. Treffer dere en leiemorder, har dere tapt.",
    ],
    [
      "Dine tre leiemordere",
      "På den andre sidens nøkkel er én av dem leiemorder, én tilskuer og én en agent som du må finne.",
    ],
    [
      "Overtid",
      "Når turene er brukt opp, blir det ikke flere ledetråder. Begge sider kan gjette, i fri rekkefølge, og ved første bom har dere tapt.",
    ],
    [
      "Stigen",
      "Dere begynner med 9 turer, og hver seier tar dere ett trinn opp. Høyere trinn har færre turer, og bare noen av dem får ende på en tilskuer. Hver bom utover det koster to turer.",
    ],
  ],
};
