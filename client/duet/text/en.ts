import type { DuetRefusal, WordRefusal } from "../../protocol";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const words = {
  takesTwo: "It takes two phones",
  sides: { sun: "Sun side", moon: "Moon side" },
  yourSide: "Your side",
  arrangeHint: "Tap a player to move them across.",

  ladder: "The ladder",
  ladderHint: "A win takes you one step up. Each mistake past a step's limit costs two turns.",
  ranks: [
    "Recruit",
    "Courier",
    "Agent",
    "Shadow",
    "Codebreaker",
    "Mole",
    "Double agent",
    "Station chief",
    "Phantom",
    "Legend",
  ],
  step: (number: number, rank: string) => `Step ${number}: ${rank}`,
  limits: (turns: number, mistakes: number | null) =>
    `${turns} turns${mistakes === null ? "" : `, ${counted(mistakes, "mistake")} allowed`}`,
  best: (score: string) => `Best: ${score}`,
  newBest: (score: string) => `New best! ${score}`,
  foundOf: (found: number, agents: number) => `${found} of ${agents} agents`,
  wonIn: (turns: number, mistakes: number) =>
    `Won in ${counted(turns, "turn")}, ${counted(mistakes, "mistake")}`,
  wonInSuddenDeath: "Won in sudden death",
  nextStep: "Next step",

  sidesAndClues: "Sides and clues",
  turnsLeft: (count: number) => `${counted(count, "turn")} left`,
  mistakesLeft: (count: number) => `${counted(count, "mistake")} to spare`,
  allFound: "All its agents are found",
  onKeyOf: (role: string, side: string) => `${role} on the key of ${side}`,
  firstClue: "The first clue",
  eitherSide: "Either side may give it",
  clueFrom: (side: string) => `${side} gives a clue`,
  guesses: (side: string) => `${side} guesses`,
  theyGuess: "The other side is guessing.",
  suddenDeath: "Sudden death",
  anyMissLoses: "No more clues. Any miss loses.",
  endings: { all_found: "You win!", assassin: "An assassin!", missed: "Out of time" },
  isAway: (side: string) =>
    `${side} is away. Wait, or end the game from the menu. A new phone needs a yes on the host's screen.`,
  isWatching: (name: string) => `${name} is watching. Let them in?`,
  letIn: (name: string, side: string) => `Let ${name} in on the ${side}`,
  letInHint: "Whoever you let in sees that side of the key.",
  hints: {
    firstClue: "Give a clue for your green cards. Whoever has one first begins.",
    clue: "Your turn: one word, and how many of your green cards it fits.",
    think: "Meanwhile, think of your own next clue.",
    done: "Your agents are all found. From now on you only guess.",
    point: "Tap a card. The other side's key counts, not your colours.",
    confirm: "Sure? Then uncover it.",
    watching: "You are watching. A side can let you in, or you join the next game.",
    sawBoth: "This seat or phone has been on both sides, so you watch this game.",
    next: (step: string, limits: string) => `${step} is next. ${limits}.`,
  },
  news: {
    costsTwo: "One mistake too many: that costs two turns.",
    sideDone: (side: string) => `${side} has no agents left.`,
    joined: (name: string, side: string) => `${name} joins the ${side}.`,
  },
  refusals: {
    bad_step: "The ladder has no such step.",
    barred: "You have tried that one. It is a bystander on the other side's key.",
    last_on_side: "Each side needs a player.",
    saw_key: "That player has seen the other side of the key.",
    table_full: "Twenty are playing already.",
  } satisfies Record<Exclude<DuetRefusal, WordRefusal>, string>,

  intro: {
    title: "Duet in short",
    gotIt: "Got it",
    points: [
      "You win together, by finding 15 agents before the turns run out.",
      "Each side sees its own key. Take turns to give a one-word clue for your green cards.",
      "When you guess, the other side's key counts. Your assassin may be their agent.",
    ],
  },
  rules: [
    [
      "In short",
      "Two sides play together, and each sees its own side of the key: 9 agents, 3 assassins and 13 bystanders. Three agents are on both, so there are 15 to find. Never show or hint at your key.",
    ],
    [
      "The clue",
      "Either side gives the first, and then you take turns. A clue is one word and a number: “sea 3” says that three of your agents have to do with the sea. It may not be a visible word or a form of one. A side whose agents are all found gives no more.",
    ],
    [
      "Guessing",
      "The key of the side that gave the clue counts. Guess at least once, and go on for as long as you find agents, also for earlier clues. A bystander ends the turn, and only the other side may still guess that card. An assassin loses the game.",
    ],
    [
      "Your three assassins",
      "On the other side's key, one is an assassin, one a bystander and one an agent that you must find.",
    ],
    [
      "Sudden death",
      "When the turns run out there are no more clues. Either side may guess, in any order, and any miss loses.",
    ],
    [
      "The ladder",
      "You begin with 9 turns, and each win takes you a step up. Higher steps have fewer turns, and allow only some to end on a bystander. Each one past that costs two turns.",
    ],
  ],
};
