import type { CodenamesRefusal, WordRefusal } from "../../protocol";

type Verdict = [headline: string, why: string];

export const words = {
  missing: {
    players: "It takes at least two players",
    red_guesser: "The red team needs a guesser",
    blue_guesser: "The blue team needs a guesser",
  },
  teams: { red: "Red team", blue: "Blue team" },
  spymaster: "Spymaster",
  guesser: "Guesser",
  onlooker: "Looks on",
  reclaim: "You were replaced. Be spymaster again",
  lent: "Guesses for both",
  opponent: "The app",
  opponentDoes: "Covers one agent after each of your turns.",
  togetherHint: "Two or three play together against the app, or choose Duet. Four make two teams.",
  arrangeHint: "Tap a player to change their team or role.",
  makeSpymaster: (own: boolean): string => (own ? "Be spymaster" : "Make spymaster"),
  switchTeam: (own: boolean): string => (own ? "Switch team" : "Move across"),
  ratherGuess: (own: boolean): string => (own ? "I'd rather guess" : "Would rather guess"),
  sameTeams: "Same teams",
  newTeams: "New teams",
  shuffle: "Shuffle the teams",
  phoneless: {
    suggestion: "Only one device? Play on this screen",
    how: "They point and uncover on this screen. A spymaster with no phone sees the key here, behind a curtain. Two people are enough.",
  },
  curtain: {
    passTo: (name: string) => `Pass the screen to ${name}`,
    lookAway: "Everyone else: look away.",
    hold: "Hold to open the key",
    holdLonger: "Keep the button down for a second. The key then stays open until you hide it.",
  },
  tally: (first: number, second: number, together: boolean) =>
    together ? `Won ${first}, lost ${second}` : `Red ${first}\u00a0–\u00a0${second} Blue`,

  tableGuesses: "Point and uncover on the host's table screen",
  chosenTable: "guessing on the table screen",
  timer: "Time for the clue, and for guessing",
  boxedRules: "The boxed game's rules",
  boxedRulesHint: "At least one guess, and the numbers 0 and ∞ lift the cap.",
  teamsAndClues: "Teams and clues",
  turnOf: (team: string) => `${team}'s turn`,
  guessesLeft: (count: number | null) =>
    count === null ? "no limit on guesses" : `${count} ${count === 1 ? "guess" : "guesses"} left`,
  objectedTo: "Objected to",
  object: "Object",
  concede: "Concede",
  answerHints: {
    object: "Is the other team's clue against the rules? Everyone sees your objection.",
    concede: "The other spymaster objects to your clue. Conceding ends the turn.",
  },
  newBoard: "Deal a new board",
  youAre: (role: string, team: string) => `You are a ${role} on the ${team}`,
  hints: {
    clue: "Your turn: one word, and how many of your agents it fits.",
    concede: "The clue is objected to. Answer",
    curtain: "Open the key, then say or type your clue.",
    keyOpen: "Take your time. The key hides when you give the clue.",
    needsControls: "To guess here too, scan “Pass on the controls” in the host's menu.",
  },
  whyNot: {
    spymaster: "A spymaster may neither point nor guess.",
    onlooker: "You have seen the key, so you look on.",
    theirTurn: "It is the other team's turn.",
  },
  lacks: {
    spymaster: (team: string) => `${team}'s spymaster is away`,
    guesser: (team: string) => `${team} has no guesser here`,
  },
  shortageHint: (canDealAgain: boolean) =>
    `A locked phone counts as away. ${canDealAgain ? "You can wait, or have a new board dealt." : "One player cannot go on alone: wait, let someone else join, or end the game."}`,
  replaceAndBorrow: (name: string, lent: string) =>
    `Make ${name} spymaster, and borrow ${lent} as a guesser`,
  replace: (name: string) => `Make ${name} spymaster`,
  borrow: (name: string) => `Borrow ${name} as a guesser`,
  news: {
    dealt: (team: string) => `New board. ${team} starts.`,
    handBack: "Hand the screen back to the guessers.",
    spent: "No guesses left.",
    time: (team: string) => `${team} ran out of time.`,
    conceded: (name: string) => `${name} concedes, so the turn ends.`,
    opponentCovered: (word: string) => `The app covers ${word}.`,
    objected: (name: string) => `${name} objects to the clue.`,
    joined: (name: string, team: string) => `${name} joins the ${team}.`,
    replaced: (name: string, team: string) => `${name} now leads the ${team}.`,
    borrowed: (name: string, team: string) => `${name} guesses for the ${team} too.`,
  },
  wins: (team: string) => `${team} wins!`,
  allFound: "All their agents are found",
  metAssassin: (team: string) => `${team} met the assassin`,
  togetherEnd: {
    won: ["You win!", "All your agents are found"] as Verdict,
    all_found: ["The app wins", "Its agents were found first"] as Verdict,
    assassin: ["The app wins", "You met the assassin"] as Verdict,
  },
  nextSpymasters: (names: string, count: number) =>
    `Next ${count === 1 ? "spymaster" : "spymasters"}: ${names}`,

  refusals: {
    bad_timer: "The timer takes 10 to 600 seconds.",
    no_guesser: "That would leave a team with no guesser.",
    saw_key: "Whoever has seen the key cannot guess.",
    too_soon: "The spymaster has only just gone. Give them ten seconds.",
  } satisfies Record<Exclude<CodenamesRefusal, WordRefusal>, string>,

  intro: {
    title: "Learn it in half a minute",
    skip: "Skip",
    gotIt: "Got it",
    words: ["Whale", "Piano", "Castle", "Tiger", "Shark", "Apple"],
    clues: ["Whales 2", "Animal 2", "Sea 2"],
    steps: {
      clue: "You are red's spymaster, and see the key. Which clue fits your two agents ▲, and nothing else?",
      guess: "Good. Now be the guesser, who hears “sea 2”. Tap a word, then Uncover.",
      done: "Both found! The first team to find all its agents wins.",
    },
    badClues: [
      "Not allowed: that is a form of a word on the board. Try another.",
      "Careful: that also fits Tiger, the assassin ✖. Try another.",
    ],
    uncovered: {
      red: "Your agent, so you may go on. Find the other.",
      blue: "The other team's agent. That would end your turn. Try again.",
      bystander: "A bystander. That would end your turn. Try again.",
      assassin: "The assassin! That would lose the game. Try again.",
    },
  },

  rules: [
    [
      "In short",
      "Each of the 25 words hides an agent, a bystander or the assassin. Only the two spymasters see which. The first team to find all its agents wins.",
    ],
    [
      "The clue",
      "The spymaster gives one word and a number: “sea 3” says that three of your agents have to do with the sea. It must rest on meaning, and may not be a visible word or a form of one. After that, no help.",
    ],
    [
      "Guessing",
      "Talk, point, then uncover. While you find your own agents you may go on, up to the number plus one, or stop. A bystander or the other team's agent ends the turn. The assassin loses the game at once.",
    ],
    [
      "Objections",
      "The other spymaster may object to a clue, from the menu. Play goes on, but if the giver concedes, the turn ends.",
    ],
    [
      "Fewer phones",
      "A clue can be said aloud. The host can let you guess on the table screen, and add players who have no phone.",
    ],
    ["Two or three players", "You are one team. The app covers one of its agents after each turn."],
  ],
};
