// Generated from docs/openapi.json by `npm run types`. Don't edit it.

export interface Operations {
  jumble: {
    params: JumbleRequest;
    result: JumbleSolution;
  };
  anagram: {
    params: AnagramRequest;
    result: Listing;
  };
  phrases: {
    params: PhrasesRequest;
    result: PhraseListing;
  };
  words: {
    params: WordsRequest;
    result: RackListing;
  };
  moves: {
    params: MovesRequest;
    result: Moves;
  };
  endgame: {
    params: EndgameRequest;
    result: Endgame;
  };
  "game-review": {
    params: GameReviewRequest;
    result: GameReview;
  };
  tiles: {
    params: TilesRequest;
    result: GameSet;
  };
  numbers: {
    params: NumbersRequest;
    result: NumbersRound;
  };
  match: {
    params: MatchRequest;
    result: Listing;
  };
  check: {
    params: CheckRequest;
    result: Verdict;
  };
  countdown: {
    params: CountdownRequest;
    result: CountdownRound;
  };
  crossword: {
    params: CrosswordRequest;
    result: Crossword;
  };
  grid: {
    params: GridRequest;
    result: SolvedGrid;
  };
  fill: {
    params: FillRequest;
    result: Fill;
  };
  codeword: {
    params: CodewordRequest;
    result: CrackedCodeword;
  };
  cryptogram: {
    params: CryptogramRequest;
    result: CrackedCryptogram;
  };
  conundrum: {
    params: ConundrumRequest;
    result: Conundrum;
  };
  rack: {
    params: RackRequest;
    result: GameRacks;
  };
  wordle: {
    params: WordleRequest;
    result: WordleAdvice;
  };
  "wordle-review": {
    params: WordleReviewRequest;
    result: WordleReview;
  };
  bee: {
    params: BeeRequest;
    result: Bee;
  };
  spell: {
    params: SpellRequest;
    result: Corrections;
  };
  define: {
    params: DefineRequest;
    result: Definition;
  };
  lexicons: {
    params: LexiconsRequest;
    result: LexiconList;
  };
}
export interface JumbleRequest {
  /**
   * The scrambled words, each as LETTERS[=WORD][:1,3].
   *
   * @maxItems 12
   */
  clues?: string[];
  /**
   * The answer as printed: lengths, printed words, and quotes round a pun, as in "4" (and) 3.
   */
  shape?: string | number | null;
  /**
   * More circled letters, with ? for one that you don't know.
   */
  extra?: string | null;
  /**
   * What the answer's letters must fit, in order: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern?: string | null;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A Jumble's clue words, and a page of final answers.
 */
export interface JumbleSolution {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  clues: JumbleClue[];
  answers: JumbleAnswer[];
}
/**
 * Something worth telling the user beside the answer.
 */
export interface Note {
  /**
   * A fixed name for this kind of note. New ones may appear.
   * - `bag-empty`: The bag is empty, so the rules decide what the kept tiles are worth.
   * - `centre-letter`: The hive was typed as if its centre were not the first letter.
   * - `clashing-filters`: No word could pass all the filters.
   * - `clue-corrected`: A misspelt word of the crossword's clue was read as the word meant.
   * - `clue-unread`: The crossword's clue played no part in the ranking.
   * - `cut-short`: The search ran out of its budget, or met a limit.
   * - `cut-to-nine`: Only the first nine letters were used.
   * - `doubted-letter`: A known letter of the codeword or cryptogram is probably wrong.
   * - `exchange`: Swapping tiles is better than any play.
   * - `groups-of-five`: The cryptogram seems not to show where its words end.
   * - `hard-wish`: `min_score` or `include` may be why the grid has no fill.
   * - `hidden`: Offensive words were left out.
   * - `letter-tiles`: Spanish was scored by its letters, and not by the game's tiles.
   * - `likely-slip`: What was typed is a word, but another is far likelier.
   * - `lone-square`: An empty square of the grid is in no slot, and so was not filled.
   * - `missing-letters`: The tiles lack some of the word's letters.
   * - `no-answers`: No word has the length of this Wordle.
   * - `no-clue`: Some slots of the grid were given no clue.
   * - `no-definition`: The word has no definition here.
   * - `no-fill`: The grid has no fill.
   * - `no-fit`: No word fits one of the Wordle's boards.
   * - `no-guess`: No word within `guess_level` would help.
   * - `no-pangram`: The hive has no pangram that is well known and passes the filters.
   * - `no-phrase`: No known phrase fits the crossword's pattern.
   * - `no-puzzle`: No puzzle could be made to order.
   * - `no-shape`: The Jumble's final answer needs its circles and its shape.
   * - `no-tiles`: The word list's alphabet has no published tiles, so words score nothing.
   * - `offensive-word`: The best line of the endgame has a slur or an obscenity.
   * - `other-dialect`: The word is the other dialect's spelling.
   * - `other-game`: The game's record names another word list, or other rules.
   * - `out-of-reach`: The numbers can't make what was declared.
   * - `out-of-turns`: The Wordle has more boards to solve than turns left.
   * - `poor-reading`: The lexicon lacks many words of the cipher's best solution.
   * - `repeated-entry`: The setter has written an entry in the grid twice.
   * - `solved`: The Wordle is won.
   * - `stray-tiles`: Some tiles on the board are not joined to its starting square.
   * - `taken-as-solved`: A board of the Wordle was given no colours, though no row had won it.
   * - `tiles-left-out`: Some of the game's tiles are not on the endgame's board or racks.
   * - `too-few-circles`: The Jumble's circles don't fill its shape.
   * - `too-many-tiles`: The position has more of some tile than the game does.
   * - `too-rare`: The word is past the level that was asked for.
   * - `two-tiles`: Two letters were read as two tiles, though one tile has both.
   * - `unexplained`: One answer fits the cryptic clue, and no likely wordplay was found for it.
   * - `unknown-answer`: The Wordle's answer is not among the adviser's.
   * - `unknown-word`: A word that was given is not in the lexicon, and was taken as it is.
   * - `unsolved-clue`: No word was found for one of the Jumble's clues.
   * - `word-list`: How the user's word list was read, what was skipped, or why it can't be used.
   * - `wrong-rack`: A rack in the game's record could not have made its play.
   */
  code: string;
  /**
   * A sentence to show.
   */
  text: string;
  /**
   * The number that the text speaks of, if it has one.
   */
  count: number | null;
  /**
   * A stable name for the sentence in `text`.
   */
  message: string;
  /**
   * What was put into that sentence.
   */
  values: {
    [k: string]: unknown;
  };
}
/**
 * The word data that gave an answer.
 */
export interface LexiconVersion {
  name: string;
  /**
   * Changes whenever the words do.
   */
  version: string;
}
/**
 * A clue and its solutions, the likeliest first.
 */
export interface JumbleClue {
  letters: string;
  words: Word[];
  /**
   * With no solution: words one letter off, in case of a slip.
   */
  near: Word[];
}
/**
 * A word of the lexicon.
 */
export interface Word {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
}
/**
 * A candidate for the final answer.
 */
export interface JumbleAnswer {
  /**
   * Its pieces in order, joined by single spaces.
   */
  phrase: string;
  /**
   * The word taken for each clue; null if unsolved.
   */
  solutions: (string | null)[];
  /**
   * Whether a piece is not a word.
   */
  invented: boolean;
}
export interface AnagramRequest {
  /**
   * The letters to unscramble, with ? for a blank.
   */
  letters: string;
  /**
   * Keep the words that fit: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern?: string | null;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of words, the likeliest first.
 */
export interface Listing {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  words: Word[];
}
export interface PhrasesRequest {
  /**
   * The name or phrase to rearrange. It may end with (3,5).
   */
  text: string;
  /**
   * The most words in a phrase: by default a quarter of the letters, and at least 4.
   */
  max_words?: number | null;
  /**
   * The fewest letters in a word.
   */
  min_length?: number;
  /**
   * The words' lengths in order, as in (3,5).
   */
  shape?: string | number | null;
  /**
   * What the phrase's letters must fit, in order: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern?: string | null;
  /**
   * Words that every phrase must have.
   *
   * @maxItems 100
   */
  include?: string[];
  /**
   * Words that no phrase may have.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of anagrams, the most natural first.
 */
export interface PhraseListing {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  phrases: RankedPhrase[];
  /**
   * The letters that the included words leave, in alphabetical order.
   */
  left: string;
}
/**
 * An anagram of one word or several.
 */
export interface RankedPhrase {
  /**
   * Its words in order, joined by single spaces.
   */
  phrase: string;
}
export interface WordsRequest {
  /**
   * The tiles on the rack, with ? for a blank.
   */
  letters: string;
  /**
   * The fewest letters in a word.
   */
  min_length?: number;
  /**
   * The most letters in a word.
   */
  max_length?: number | null;
  /**
   * Keep the words that fit: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern?: string | null;
  /**
   * Letters that a word must have, as often as given.
   */
  with_letters?: string | null;
  /**
   * Letters that a word must not have.
   */
  without_letters?: string | null;
  /**
   * Letters on the board: a word uses them all, and they score.
   */
  through?: string | null;
  /**
   * Whose tiles: wwf is Words With Friends, and fise is Spanish Scrabble with its [ch].
   */
  tiles?: "scrabble" | "wwf" | "wordfeud" | "wwf-small" | "super" | "fise";
  /**
   * The order: longest, highest-scoring or likeliest first, or alphabetical.
   */
  sort?: "length" | "score" | "likely" | "alphabetical";
  /**
   * Keep only words that most people know.
   */
  everyday?: boolean;
  /**
   * Let each letter be used any number of times, as in Spelling Bee.
   */
  reuse?: boolean;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of the words that a rack makes.
 */
export interface RackListing {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  words: RackWord[];
}
/**
 * A word as a rack plays it.
 */
export interface RackWord {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * The sum of the tiles' face values. Blanks are worth nothing.
   */
  score: number;
  /**
   * The places, from 1, that blanks fill.
   */
  blanks: number[];
  /**
   * Whether it takes seven tiles from the rack.
   */
  bingo: boolean;
  /**
   * The game's bonus for a bingo, which `score` leaves out; else 0.
   */
  bonus: number;
  /**
   * With `reuse`, whether it has every letter. Otherwise false.
   */
  pangram: boolean;
}
export interface MovesRequest {
  /**
   * The tiles on the rack, with ? for a blank.
   */
  letters: string;
  /**
   * The order: by the score plus the worth of the tiles kept, or by the score alone.
   */
  sort?: "best" | "score";
  /**
   * The board's rows: capitals, lower case for a blank, and . for none.
   *
   * @maxItems 100
   */
  board?: string[];
  /**
   * Plays to lay on the board: 8D WINDY is across, and D8 WINDY down.
   *
   * @maxItems 100
   */
  played?: string[];
  /**
   * The game: wwf is Words With Friends, wwf-small its board of 11 by 11, and super Super Scrabble.
   */
  tiles?: "scrabble" | "wwf" | "wordfeud" | "wwf-small" | "super";
  /**
   * Another board, of 7 to 21 squares a side: d, t and q multiply a letter by 2, 3 and 4, D, T and Q a word, . is plain, and * is the start.
   *
   * @maxItems 100
   */
  premiums?: string[];
  /**
   * Words that the game refuses, which no play may make.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of the legal plays, the best first.
 */
export interface Moves {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  moves: Move[];
  /**
   * The best swap; null if the bag is too low for one.
   */
  exchange: Exchange | null;
  /**
   * The rows, with `played` laid on them.
   */
  board: string[];
  /**
   * How many tiles are in the bag, if one other player holds seven.
   */
  bag: number;
  /**
   * The tiles that are neither on the board nor on the rack, sorted.
   */
  unseen: string;
}
/**
 * A legal play.
 */
export interface Move {
  /**
   * The whole main word.
   */
  word: string;
  /**
   * Its first square: row first if it goes across (8D), column first if down.
   */
  at: string;
  score: number;
  /**
   * The word's squares, from 1, that the rack's blanks fill.
   */
  blanks: number[];
  /**
   * Every word that it makes, the main one first.
   */
  formed: string[];
  /**
   * The tiles kept, with ? for a blank.
   */
  leave: string;
  /**
   * The score, plus what the leave is worth.
   */
  value: number;
  /**
   * The word's letters, square by square.
   */
  squares: string[];
  /**
   * The word's squares, from 1, that the rack fills.
   */
  laid: number[];
  /**
   * The main word's grade; null in an ungraded list.
   */
  grade: string | null;
}
/**
 * A swap of tiles with the bag.
 */
export interface Exchange {
  /**
   * Those to give back.
   */
  tiles: string;
  /**
   * What the rest are worth, to compare with a move's value.
   */
  value: number;
}
export interface EndgameRequest {
  /**
   * The rack of the player to move, with ? for a blank.
   */
  letters: string;
  /**
   * The other rack, if it is not all the tiles that are unseen.
   */
  opponent?: string | null;
  /**
   * The other player has just passed, so a pass would end the game.
   */
  passed?: boolean;
  /**
   * The board's rows: capitals, lower case for a blank, and . for none.
   *
   * @maxItems 100
   */
  board?: string[];
  /**
   * Plays to lay on the board: 8D WINDY is across, and D8 WINDY down.
   *
   * @maxItems 100
   */
  played?: string[];
  /**
   * The game: wwf is Words With Friends, wwf-small its board of 11 by 11, and super Super Scrabble.
   */
  tiles?: "scrabble" | "wwf" | "wordfeud" | "wwf-small" | "super";
  /**
   * Another board, of 7 to 21 squares a side: d, t and q multiply a letter by 2, 3 and 4, D, T and Q a word, . is plain, and * is the start.
   *
   * @maxItems 100
   */
  premiums?: string[];
  /**
   * Words that the game refuses, which no play may make.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * The best way to finish a game.
 */
export interface Endgame {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * What the player to move gains on the other by the end of `line`.
   */
  spread: number;
  /**
   * Both players' turns, to the end of the game.
   */
  line: MoveOrPass[];
  /**
   * The part of `spread` that comes from the tiles left at the end.
   */
  last_racks: number;
  /**
   * The other player's tiles.
   */
  opponent: string;
  /**
   * The rows, with `played` laid on them.
   */
  board: string[];
  /**
   * Whether it is proved that neither player can do better.
   */
  complete: boolean;
}
/**
 * A play as `moves` gives it, or a turn that lays no tiles.
 */
export interface MoveOrPass {
  /**
   * The whole main word; null if no tiles are laid.
   */
  word: string | null;
  /**
   * Its first square, such as 8D across or D8 down.
   */
  at: string | null;
  score: number;
  /**
   * The word's squares, from 1, that the rack's blanks fill.
   */
  blanks: number[];
  /**
   * Every word that it makes, the main one first.
   */
  formed: string[];
  /**
   * The tiles kept, with ? for a blank.
   */
  leave: string;
  /**
   * In an endgame, its player's spread from this turn on; else as in moves.
   */
  value: number;
  /**
   * The word's letters, square by square.
   */
  squares: string[];
  /**
   * The word's squares, from 1, that the rack fills.
   */
  laid: number[];
  /**
   * The main word's grade; null in an ungraded list.
   */
  grade: string | null;
}
export interface GameReviewRequest {
  /**
   * The text of a game in the .gcg format.
   */
  record: string;
  /**
   * The game, if not the record's own or scrabble: wwf is Words With Friends, wwf-small its board of 11 by 11, and super Super Scrabble.
   */
  tiles?: ("scrabble" | "wwf" | "wordfeud" | "wwf-small" | "super") | null;
  /**
   * Another board, of 7 to 21 squares a side: d, t and q multiply a letter by 2, 3 and 4, D, T and Q a word, . is plain, and * is the start.
   *
   * @maxItems 100
   */
  premiums?: string[];
  /**
   * Words that the game refuses, which no play may make.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * Review a game whose scores are wrong, as when a player miscounted.
   */
  ignore_scores?: boolean;
  /**
   * Suggest slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A game, turn by turn.
 */
export interface GameReview {
  notes: Note[];
  lexicon: LexiconVersion;
  turns: ReviewedTurn[];
  /**
   * In the order in which they first play.
   */
  players: ReviewedPlayer[];
  /**
   * The rows at the end.
   */
  board: string[];
  /**
   * The board's premium squares.
   */
  premiums: string[];
  /**
   * The game as a .gcg file, with every score and total filled in.
   */
  record: string;
  /**
   * Whether every turn with a rack was judged, and the endgame proved.
   */
  complete: boolean;
}
/**
 * One turn, beside the best that there was.
 */
export interface ReviewedTurn {
  /**
   * Their name in the record.
   */
  player: string;
  /**
   * Their rack; null if the record has none.
   */
  letters: string | null;
  /**
   * Whether only some of the rack is known, and the turn judged by that.
   */
  partial: boolean;
  played: ReviewedMove;
  /**
   * null if the turn is not judged.
   */
  best: ReviewedMove | null;
  /**
   * The value given up; null if the turn is not judged.
   */
  lost: number | null;
  /**
   * Whether the play makes a word that the lexicon lacks.
   */
  phony: boolean;
  /**
   * Those words.
   */
  unknown: string[];
  /**
   * Whether the play was challenged off.
   */
  withdrawn: boolean;
  /**
   * Whether the best play lays seven tiles, and the player didn't.
   */
  missed_bingo: boolean;
  /**
   * Whether the bag is empty and both racks are known.
   */
  endgame: boolean;
  /**
   * Whether an endgame's `lost` is exact.
   */
  proved: boolean;
  /**
   * The points that stood.
   */
  score: number;
  /**
   * Other points, given before the next turn.
   */
  adjustments: Adjustment[];
  /**
   * Each of `players`' totals after all those.
   */
  totals: number[];
  /**
   * The rows before the turn.
   */
  board: string[];
}
/**
 * A play, a swap or a pass.
 */
export interface ReviewedMove {
  /**
   * The whole main word; null if no tiles are laid.
   */
  word: string | null;
  /**
   * Its first square, such as 8D across or D8 down.
   */
  at: string | null;
  score: number;
  /**
   * The word's squares, from 1, that the rack's blanks fill.
   */
  blanks: number[];
  /**
   * Every word that it makes, the main one first.
   */
  formed: string[];
  /**
   * The tiles kept, with ? for a blank.
   */
  leave: string;
  /**
   * In an endgame, its player's spread from this turn on; else as in moves.
   */
  value: number;
  /**
   * The word's letters, square by square.
   */
  squares: string[];
  /**
   * The word's squares, from 1, that the rack fills.
   */
  laid: number[];
  /**
   * The main word's grade; null in an ungraded list.
   */
  grade: string | null;
  /**
   * The tiles that a swap gives back, with _ for one not known.
   */
  exchange: string | null;
}
/**
 * Points that come from no play.
 */
export interface Adjustment {
  player: string;
  /**
   * A play that was wrongly challenged, overtime, or the tiles left at the end.
   */
  reason: "challenge" | "time" | "tiles";
  points: number;
}
/**
 * One player's totals.
 */
export interface ReviewedPlayer {
  /**
   * As in the turns.
   */
  name: string;
  full_name: string;
  /**
   * Their final score.
   */
  score: number;
  /**
   * The value that they gave up in the turns that were judged.
   */
  lost: number;
  turns: number;
  judged: number;
  bingos: number;
  missed_bingos: number;
  phonies: number;
}
export interface TilesRequest {
  /**
   * The game: wwf is Words With Friends, wwf-small its board of 11 by 11, and super Super Scrabble.
   */
  game?: "scrabble" | "wwf" | "wordfeud" | "wwf-small" | "super";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A game's board and tiles.
 */
export interface GameSet {
  notes: Note[];
  lexicon: LexiconVersion;
  title: string;
  /**
   * The board's rows, as the parameter `premiums` takes them.
   */
  premiums: string[];
  /**
   * The square that the first word covers, such as 8H.
   */
  start: string;
  /**
   * The points for playing seven tiles at once.
   */
  bonus: number;
  /**
   * In the alphabet's order, and then the blank.
   */
  tiles: GameTile[];
}
/**
 * One kind of tile.
 */
export interface GameTile {
  /**
   * Its letter or letters, or ? for the blank.
   */
  tile: string;
  value: number;
  /**
   * How many the bag starts with. With 0, only a blank can play it.
   */
  count: number;
}
export interface NumbersRequest {
  /**
   * Two to six numbers. With none, six are drawn.
   *
   * @maxItems 100
   */
  numbers?: number[];
  /**
   * What to make. With none, it is drawn.
   */
  target?: number | null;
  /**
   * How many of 25, 50, 75 and 100 to draw: 0 to 4.
   */
  large?: number | null;
  /**
   * What a player made, to be scored.
   */
  declared?: number | null;
  /**
   * Repeats a random draw: the result gives its seed.
   */
  seed?: number | null;
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A round's numbers and target, and the best way to make it.
 */
export interface NumbersRound {
  notes: Note[];
  lexicon: LexiconVersion;
  numbers: number[];
  target: number;
  /**
   * Draws the same round again; null if none was given or needed.
   */
  seed: number | null;
  /**
   * The nearest to the target that can be made; the lower of two.
   */
  value: number;
  /**
   * How far that is from the target.
   */
  off: number;
  /**
   * 10 if it is exact, 7 within five, 5 within ten, and otherwise 0.
   */
  points: number;
  steps: Step[];
  /**
   * The steps on one line.
   */
  expression: string;
  /**
   * What `declared` scores; null if it was not given.
   */
  declared_points: number | null;
}
/**
 * One line of the working.
 */
export interface Step {
  left: number;
  /**
   * One of + - * /.
   */
  op: string;
  right: number;
  result: number;
}
export interface MatchRequest {
  /**
   * The pattern to fit: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern: string;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
export interface CheckRequest {
  /**
   * The word to check.
   */
  word: string;
  /**
   * The tiles that it must be made from, with ? for a blank.
   */
  letters?: string | null;
  /**
   * The other words of a challenged play.
   *
   * @maxItems 100
   */
  also?: string[];
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * Whether a word may be played.
 */
export interface Verdict {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * The word as tiles.
   */
  word: string;
  /**
   * Whether it is valid, and so is every word of `also`.
   */
  valid: boolean;
  /**
   * That of the first of `words` that is not valid, or null.
   */
  reason: string | null;
  /**
   * A verdict on the word, and on each word of `also`.
   */
  words: WordVerdict[];
  /**
   * The letters that make a word if one is put before it.
   */
  front_hooks: string[];
  /**
   * The letters that make a word if one is put after it.
   */
  back_hooks: string[];
}
/**
 * Whether one word of a play is valid.
 */
export interface WordVerdict {
  word: string;
  valid: boolean;
  /**
   * unknown-word or missing-letters; null if the word is valid.
   */
  reason: string | null;
}
export interface CountdownRequest {
  /**
   * The round's letters. With none, they are drawn.
   */
  letters?: string | null;
  /**
   * The piles to draw from, in order: v for a vowel, c for a consonant.
   */
  picks?: string | null;
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * Repeats a random draw: the result gives its seed.
   */
  seed?: number | null;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A round's letters, and a page of their words, the longest first.
 */
export interface CountdownRound {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  /**
   * The tiles that were given or drawn.
   */
  letters: string;
  /**
   * Draws the same tiles again; null if none was given or needed.
   */
  seed: number | null;
  /**
   * The greatest length of a word, or 0 if there is none.
   */
  longest: number;
  words: CountdownWord[];
}
/**
 * A word with its Countdown score.
 */
export interface CountdownWord {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * Its length, or 18 for all nine letters.
   */
  points: number;
}
export interface CrosswordRequest {
  /**
   * The crossing letters, with a space, comma or hyphen between words: ? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. Digits mark repeated letters, as in 12?21.
   */
  pattern?: string | null;
  /**
   * The clue as printed, with ___ for a blank. It may end with (3,5).
   */
  clue?: string | null;
  /**
   * The answer's lengths: 7, (3,5) or 4-4.
   */
  shape?: string | number | null;
  /**
   * Letters that the answer is an anagram of; ? is an unknown one.
   */
  letters?: string | null;
  /**
   * Read the clue as a cryptic one, and explain its wordplay.
   */
  cryptic?: boolean;
  /**
   * A second word list, whose entries are added and whose scores win.
   */
  prefer?: string | null;
  /**
   * The lowest score to use, from 0 to 100: 50 is good.
   */
  min_score?: number;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of answers, the best first.
 */
export interface Crossword {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  words: CrosswordWord[];
}
/**
 * An answer for the grid.
 */
export interface CrosswordWord {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * What it is, as the first of its spellings.
   */
  kind: "word" | "name" | "phrase" | "abbreviation";
  /**
   * Its sense that fits the clue best, if there are both.
   */
  meaning: string | null;
  /**
   * Whether it is only words that go together, and no set phrase.
   */
  composed: boolean;
  /**
   * How a cryptic clue spells it, if that is likely right.
   */
  wordplay: string | null;
  /**
   * The words of a cryptic clue that define it, if known.
   */
  definition: string | null;
  /**
   * Those that `wordplay` uses, the outermost first.
   */
  devices: (
    | "anagram"
    | "hidden"
    | "charade"
    | "container"
    | "reversal"
    | "deletion"
    | "first-letters"
    | "last-letters"
    | "middle-letters"
    | "outer-letters"
    | "alternate-letters"
    | "homophone"
    | "substitution"
    | "double-definition"
    | "abbreviation"
  )[];
  /**
   * The clue less its lengths, in order; empty if `definition` is null.
   */
  parts: CluePart[];
  /**
   * How good an entry it is, from 0 to 100; null if it is composed.
   */
  score: number | null;
}
/**
 * Some of a cryptic clue's text, and what it does.
 */
export interface CluePart {
  text: string;
  /**
   * Fodder gives letters. Null for spaces, and where it is unknown.
   */
  role: ("definition" | "indicator" | "fodder" | "link" | "unused") | null;
  /**
   * The tiles that fodder stands for; null if it is taken as written.
   */
  letters: string | null;
  /**
   * What an indicator signals.
   */
  device:
    | (
        | "anagram"
        | "hidden"
        | "charade"
        | "container"
        | "reversal"
        | "deletion"
        | "first-letters"
        | "last-letters"
        | "middle-letters"
        | "outer-letters"
        | "alternate-letters"
        | "homophone"
        | "substitution"
        | "double-definition"
        | "abbreviation"
      )
    | null;
}
export interface GridRequest {
  /**
   * The rows: # is a block, . an empty square, and a letter is one that you have entered.
   *
   * @maxItems 100
   */
  grid: string[];
  /**
   * The across clues as printed, each after its number: 1. Feline
   *
   * @maxItems 400
   */
  across?: string[];
  /**
   * The down clues, in the same way.
   *
   * @maxItems 400
   */
  down?: string[];
  /**
   * Read the clues as cryptic ones.
   */
  cryptic?: boolean;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A grid with every square filled, and how far each can be trusted.
 */
export interface SolvedGrid {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * The rows, with the likeliest letter in each square.
   */
  grid: string[];
  /**
   * For each square, its chance in per cent; 0 for a block.
   */
  sure: number[][];
  /**
   * Every slot: across, and then down.
   */
  entries: GridEntry[];
  /**
   * The row and column, from 1, of each entered letter that seems wrong.
   */
  doubted: [number, number][];
  /**
   * False if the steps ran out, so that more effort may do better.
   */
  complete: boolean;
}
/**
 * A slot, and its answer in the filled grid.
 */
export interface GridEntry {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * The probability that every letter of it is right.
   */
  chance: number;
  /**
   * As the clues have it, which for a corner is the paper's number.
   */
  number: number;
  way: "across" | "down";
  /**
   * Without its number; null if none was given.
   */
  clue: string | null;
  /**
   * False if it is no word or phrase, but only the likeliest letters.
   */
  known: boolean;
  /**
   * Its sense that fits the clue best, if there are both.
   */
  meaning: string | null;
  /**
   * How a cryptic clue spells it, if that is likely right.
   */
  wordplay: string | null;
  /**
   * The words of a cryptic clue that define it, if known.
   */
  definition: string | null;
  /**
   * Those that `wordplay` uses, the outermost first.
   */
  devices: (
    | "anagram"
    | "hidden"
    | "charade"
    | "container"
    | "reversal"
    | "deletion"
    | "first-letters"
    | "last-letters"
    | "middle-letters"
    | "outer-letters"
    | "alternate-letters"
    | "homophone"
    | "substitution"
    | "double-definition"
    | "abbreviation"
  )[];
  /**
   * The clue less its lengths, in order; empty if `definition` is null.
   */
  parts: CluePart[];
  /**
   * The runners-up, the likeliest first.
   */
  others: GridGuess[];
}
/**
 * What a slot's answer may be.
 */
export interface GridGuess {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * The probability that every letter of it is right.
   */
  chance: number;
}
export interface FillRequest {
  /**
   * The rows: # is a block, . an empty square, and a letter stays.
   *
   * @maxItems 100
   */
  grid: string[];
  /**
   * Theme entries, for wordrack to place.
   *
   * @maxItems 100
   */
  include?: string[];
  /**
   * Entries not to use.
   *
   * @maxItems 2000
   */
  exclude?: string[];
  /**
   * all has names, abbreviations and phrases too; words has game words only.
   */
  entries?: "all" | "words";
  /**
   * Slots, such as 17A: fill only these and those that cross them.
   *
   * @maxItems 100
   */
  around?: string[];
  /**
   * A slot, such as 3D: list what could go there, and fill nothing.
   */
  slot?: string | null;
  /**
   * How many of that slot's options to give.
   */
  limit?: number;
  /**
   * Use offensive and distasteful entries too.
   */
  offensive?: boolean;
  /**
   * Another seed gives another fill.
   */
  seed?: number | null;
  /**
   * A second word list, whose entries are added and whose scores win.
   */
  prefer?: string | null;
  /**
   * The lowest score to use, from 0 to 100: 50 is good.
   */
  min_score?: number;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A filled grid, or one slot's options.
 */
export interface Fill {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * The rows; null if no fill was found, or with `slot`.
   */
  grid: string[] | null;
  /**
   * Those of every full slot: across, and then down.
   */
  entries: FillEntry[];
  /**
   * With `slot`: what could go there, the best first.
   */
  options: FillOption[];
  /**
   * With `slot`: how many options, of which only those given were tried.
   */
  total: number;
  /**
   * The slots, such as 1A, that make a fill impossible or hardest.
   */
  stuck: string[];
  seed: number;
  /**
   * False if the search ran out of steps, so that a fill may yet exist.
   */
  complete: boolean;
}
/**
 * An entry in its slot.
 */
export interface FillEntry {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * What it is, as the first of its spellings.
   */
  kind: "word" | "name" | "phrase" | "abbreviation";
  /**
   * From 0 to 100; null for the setter's own, if no list has it.
   */
  score: number | null;
  number: number;
  way: "across" | "down";
  /**
   * Whether the setter wrote it in the grid, or gave it in `include`.
   */
  given: boolean;
}
/**
 * An entry for a slot.
 */
export interface FillOption {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * What it is, as the first of its spellings.
   */
  kind: "word" | "name" | "phrase" | "abbreviation";
  /**
   * From 0 to 100; null for the setter's own, if no list has it.
   */
  score: number | null;
}
export interface CodewordRequest {
  /**
   * The rows: numbers with spaces or commas between, and 0 or # for a block.
   *
   * @maxItems 100
   */
  grid: string[];
  /**
   * Letters that you have, such as 5=e.
   *
   * @maxItems 100
   */
  known?: string[];
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A codeword's likeliest solution, and then any that are nearly as likely.
 */
export interface CrackedCodeword {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * The symbols on which the solutions disagree.
   */
  unsure: string[];
  /**
   * The symbols whose `known` letters are probably wrong.
   */
  doubted: string[];
  /**
   * One item for `known`: the right letter for a doubted symbol, or else the sure one that fills most places. Null if every symbol is known.
   */
  hint: string | null;
  /**
   * False only if the budget cut the search short, as a note says.
   */
  complete: boolean;
  solutions: CodewordSolution[];
}
/**
 * One way to fill a codeword.
 */
export interface CodewordSolution {
  /**
   * The letter of each number.
   */
  key: {
    [k: string]: string;
  };
  /**
   * The rows in letters, with # for a block.
   */
  grid: string[];
}
export interface CryptogramRequest {
  /**
   * The puzzle as printed, with its spaces and punctuation.
   */
  text: string;
  /**
   * Letters that you have: x=t if the puzzle's x stands for t.
   *
   * @maxItems 100
   */
  known?: string[];
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A cryptogram's likeliest solution, and then any that are nearly as likely.
 */
export interface CrackedCryptogram {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * The symbols on which the solutions disagree.
   */
  unsure: string[];
  /**
   * The symbols whose `known` letters are probably wrong.
   */
  doubted: string[];
  /**
   * One item for `known`: the right letter for a doubted symbol, or else the sure one that fills most places. Null if every symbol is known.
   */
  hint: string | null;
  /**
   * False only if the budget cut the search short, as a note says.
   */
  complete: boolean;
  solutions: CryptogramSolution[];
}
/**
 * One way to read a cryptogram.
 */
export interface CryptogramSolution {
  /**
   * The letter that each of the puzzle's letters stands for.
   */
  key: {
    [k: string]: string;
  };
  /**
   * The plain text, with the case and punctuation that were typed.
   */
  text: string;
}
export interface ConundrumRequest {
  /**
   * Nine letters to solve. With none, a conundrum is set.
   */
  letters?: string | null;
  /**
   * Repeats a random draw: the result gives its seed.
   */
  seed?: number | null;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * Nine letters, and the words that use them all.
 */
export interface Conundrum {
  notes: Note[];
  lexicon: LexiconVersion;
  letters: string;
  /**
   * Sets the same one again; null if none was given or needed.
   */
  seed: number | null;
  words: Word[];
}
export interface RackRequest {
  /**
   * The length of the words.
   */
  length?: number;
  /**
   * The fewest words that a rack may make.
   */
  min_words?: number;
  /**
   * The most words that a rack may make.
   */
  max_words?: number;
  /**
   * How many racks.
   */
  count?: number;
  /**
   * The rarest grade of word to require.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Require only words that most people know.
   */
  everyday?: boolean;
  /**
   * Repeats a random draw: the result gives its seed.
   */
  seed?: number | null;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * Distinct puzzles.
 */
export interface GameRacks {
  notes: Note[];
  lexicon: LexiconVersion;
  racks: GameRack[];
  /**
   * Deals the same racks again.
   */
  seed: number;
  /**
   * False if fewer than `count` were found.
   */
  complete: boolean;
}
/**
 * A puzzle for the tile game.
 */
export interface GameRack {
  /**
   * The tiles, shuffled.
   */
  letters: string;
  /**
   * All the words of the length and level that they make.
   */
  words: Word[];
  /**
   * The other valid words of that length.
   */
  bonus: Word[];
}
export interface WordleRequest {
  /**
   * The guesses so far, each as WORD:COLORS, with G for green, Y for yellow and - for grey. Several boards' colours have / between them, and a solved board has none.
   *
   * @maxItems 20
   */
  rows?: string[];
  /**
   * The word's length: the rows', or else 5.
   */
  length?: number | null;
  /**
   * What to rank guesses by.
   */
  metric?: "turns" | "remaining" | "entropy" | "worst";
  /**
   * How many guesses to suggest.
   */
  suggest?: number;
  /**
   * Hard mode: greens stay in place, and revealed letters are used again.
   */
  hard?: boolean;
  /**
   * Every guess must fit the colours: greys are out, and yellows move.
   */
  strict?: boolean;
  /**
   * The rarest grade of word to suggest.
   */
  guess_level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Words that the game refused.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * How many boards are played at once, as Quordle has 4: as many as are given, or else 1.
   */
  boards?: number | null;
  /**
   * The guesses allowed: by default, 5 more than the boards.
   */
  turns?: number | null;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of the possible answers on any unsolved board, the likeliest first, and guesses.
 */
export interface WordleAdvice {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  words: PossibleAnswer[];
  suggestions: Suggestion[];
  boards: WordleBoard[];
}
/**
 * A word that fits the rows.
 */
export interface PossibleAnswer {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * The probability that it is the answer.
   */
  chance: number;
}
/**
 * A guess worth playing.
 */
export interface Suggestion {
  word: string;
  /**
   * The turns still expected, this one included.
   */
  turns: number;
  /**
   * The expected number of answers left, a win counting 1.
   */
  remaining: number;
  /**
   * The bits of information that it is expected to give.
   */
  entropy: number;
  /**
   * The most answers that it can leave.
   */
  worst: number;
  /**
   * Whether it may be the answer.
   */
  possible: boolean;
  /**
   * What the metric `turns` ranks by: `turns`, plus 30 times `risk`, plus a little for a word that few know. Null under another metric.
   */
  cost: number | null;
  /**
   * The chance of then losing; null if it was not played out.
   */
  risk: number | null;
}
/**
 * One board's possible answers.
 */
export interface WordleBoard {
  /**
   * How many there are, hidden ones apart.
   */
  total: number;
  /**
   * A page of them, the likeliest first.
   */
  words: PossibleAnswer[];
  solved: boolean;
}
export interface WordleReviewRequest {
  /**
   * The words that were played, in order.
   *
   * @maxItems 20
   */
  guesses?: string[];
  /**
   * The answer, if it is not the last guess; or that of each board.
   */
  answer?: (string | string[]) | null;
  /**
   * Let the adviser play slurs and obscenities.
   */
  offensive?: boolean;
  /**
   * Hard mode: greens stay in place, and revealed letters are used again.
   */
  hard?: boolean;
  /**
   * Every guess must fit the colours: greys are out, and yellows move.
   */
  strict?: boolean;
  /**
   * The rarest grade of word to suggest.
   */
  guess_level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Words that the game refused.
   *
   * @maxItems 100
   */
  exclude?: string[];
  /**
   * How many boards are played at once, as Quordle has 4: as many as are given, or else 1.
   */
  boards?: number | null;
  /**
   * The guesses allowed: by default, 5 more than the boards.
   */
  turns?: number | null;
  /**
   * How long to search.
   */
  effort?: "quick" | "normal";
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A game, guess by guess, beside the adviser's own.
 */
export interface WordleReview {
  notes: Note[];
  lexicon: LexiconVersion;
  rows: ReviewedGuess[];
  /**
   * What the adviser would have played for this answer.
   */
  bot: string[];
  /**
   * The possible answers that each of those left.
   */
  bot_after: number[];
  boards: ReviewedBoard[];
  /**
   * False only if the adviser ran out of its budget.
   */
  complete: boolean;
}
/**
 * One guess of a game.
 */
export interface ReviewedGuess {
  guess: string;
  /**
   * G for green, Y for yellow and - for grey, with / between boards.
   */
  colors: string;
  /**
   * The possible answers before it, added up over the boards.
   */
  before: number;
  /**
   * Those that it left.
   */
  after: number;
  /**
   * The adviser's choice; null if it had no words left.
   */
  best_guess: string | null;
  /**
   * 100 for the best guess, down to 0 for one that costs a whole turn.
   */
  skill: number;
  /**
   * The chance, in per cent, that the colours would have been less kind.
   */
  luck: number;
  /**
   * Whether hard mode allows it, or with `strict`, that rule.
   */
  legal: boolean;
}
/**
 * A board as the guesses left it.
 */
export interface ReviewedBoard {
  /**
   * How many there are, hidden ones apart.
   */
  total: number;
  /**
   * A page of them, the likeliest first.
   */
  words: PossibleAnswer[];
  solved: boolean;
  answer: string;
  /**
   * The guess, from 1, that solved it; null if none did.
   */
  turn: number | null;
}
export interface BeeRequest {
  /**
   * The hive: three to nine different letters, the centre one first.
   */
  letters: string;
  /**
   * The fewest letters in a word.
   */
  min_length?: number;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of a hive's words: the likely pangrams, the other likely words, and then the rest.
 */
export interface Bee {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  /**
   * The hive as tiles, the centre one first.
   */
  letters: string;
  words: BeeWord[];
  /**
   * What all the words score together, before paging.
   */
  points: number;
  /**
   * How many of them are pangrams.
   */
  pangrams: number;
  likely: BeeCount;
  /**
   * Of all the words, by letter and then by length.
   */
  hints: BeeHint[];
}
/**
 * A word of the hive.
 */
export interface BeeWord {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * 1 for four letters, or else its length; and 7 more for a pangram.
   */
  points: number;
  /**
   * Whether it uses every letter.
   */
  pangram: boolean;
  /**
   * Whether a daily puzzle is likely to accept it.
   */
  likely: boolean;
}
/**
 * The sums over the words that a daily puzzle is likely to accept.
 */
export interface BeeCount {
  total: number;
  points: number;
  pangrams: number;
}
/**
 * How many words have one first letter and one length.
 */
export interface BeeHint {
  letter: string;
  length: number;
  total: number;
  /**
   * How many of those a daily puzzle is likely to accept.
   */
  likely: number;
}
export interface SpellRequest {
  /**
   * The word to correct, or a sentence.
   */
  word: string;
  /**
   * The most edits, a swap counting one; by default, more for longer words, and any number for words that sound alike.
   */
  distance?: number | null;
  /**
   * List slurs and obscenities too.
   */
  offensive?: boolean;
  /**
   * How many results to give.
   */
  limit?: number;
  /**
   * How many results to skip.
   */
  offset?: number;
  /**
   * The rarest grade of word to allow.
   */
  level?: "common" | "familiar" | "uncommon" | "rare" | "obscure";
  /**
   * Whose spellings to keep: us or uk leaves out the other's.
   */
  dialect?: "any" | "us" | "uk";
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A page of corrections, the likeliest first.
 */
export interface Corrections {
  notes: Note[];
  lexicon: LexiconVersion;
  /**
   * How many were found before paging, hidden ones apart.
   */
  total: number;
  /**
   * False only if a budget or a limit cut it short, as a note says.
   */
  complete: boolean;
  /**
   * Whether the word is right as it stands. If so, it comes first.
   */
  known: boolean;
  words: Correction[];
  /**
   * Empty for a single word that is wrong: see `words`.
   */
  doubts: Doubt[];
}
/**
 * A word that may have been meant.
 */
export interface Correction {
  /**
   * The tiles: lower case, with accents folded.
   */
  word: string;
  /**
   * Written forms, likeliest first; empty if `word` is the one.
   */
  spellings: string[];
  /**
   * common, familiar, uncommon, rare or obscure; null in an ungraded list.
   */
  grade: string | null;
  /**
   * How many edits away it is.
   */
  distance: number;
}
/**
 * A word of the text that is wrong, or is right but nearly always a slip.
 */
export interface Doubt {
  typed: string;
  /**
   * How many characters (code points) of the text come before it.
   */
  start: number;
  /**
   * Whether it is a right spelling all the same.
   */
  known: boolean;
  /**
   * Written forms, likeliest first, with its capitals.
   */
  suggestions: string[];
}
export interface DefineRequest {
  /**
   * The word, name or phrase to look up.
   */
  word: string;
  /**
   * The name of the word list to use.
   */
  lexicon?: string;
}
/**
 * A word's chief meanings.
 */
export interface Definition {
  notes: Note[];
  lexicon: LexiconVersion;
  senses: Sense[];
}
/**
 * One meaning.
 */
export interface Sense {
  /**
   * The headword: run, for ran.
   */
  of: string;
  /**
   * A part of speech; name, phrase, abbreviation or contraction; own, from your list; or synonyms, which stand in for a definition.
   */
  part: string;
  text: string;
  /**
   * Whether the word is a form of the headword, and not that itself.
   */
  inflected: boolean;
}
export interface LexiconsRequest {}
/**
 * The word lists on offer.
 */
export interface LexiconList {
  lexicons: LexiconInfo[];
  notes: Note[];
}
/**
 * A word list that requests can name.
 */
export interface LexiconInfo {
  name: string;
  /**
   * The code of its language, such as en.
   */
  language: string;
  /**
   * Its letters, in their own order.
   */
  alphabet: string;
  /**
   * How many words it has.
   */
  size: number;
  /**
   * Changes whenever the words do.
   */
  version: string;
  /**
   * Its sources and their licences, one a line.
   */
  credits: string;
}
