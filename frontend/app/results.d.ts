// The results that views show. docs/openapi.json has them in full.

export type Params = Record<string, string | number | boolean | string[] | null | undefined>;
export type Note = { code: string; text: string; count: number | null };
export type Result = { notes: Note[]; complete?: boolean };
export type Page = Result & { total: number };

export type Word = {
  word: string;
  spellings: string[];
  grade: string | null;
  score?: number;
  blanks?: number[];
  bingo?: boolean;
  points?: number;
};
export type Listing = Page & { words: Word[] };
export type CountdownRound = Listing & { letters: string; longest: number; seed: number };

export type JumbleAnswer = { phrase: string; solutions: (string | null)[]; invented: boolean };
export type JumbleSolution = Page & {
  clues: { letters: string; words: Word[]; near: Word[] }[];
  answers: JumbleAnswer[];
};
export type PhraseListing = Page & { phrases: { phrase: string }[]; left: string };

export type Suggestion = {
  word: string;
  turns: number;
  remaining: number;
  entropy: number;
  worst: number;
  possible: boolean;
};
export type WordleAdvice = Page & {
  words: (Word & { chance: number })[];
  suggestions: Suggestion[];
};
export type ReviewedGuess = {
  guess: string;
  colors: string;
  before: number;
  after: number;
  best_guess: string | null;
  skill: number;
  luck: number;
  legal: boolean;
};
export type WordleReview = Result & { rows: ReviewedGuess[]; bot: string[]; bot_after: number[] };
export type Definition = Result & { senses: { of: string; part: string; text: string }[] };
