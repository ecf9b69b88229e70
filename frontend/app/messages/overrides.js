// Where the page says something in other words than the solver, whose own may name an option of
// the command line, a language's code, or a syntax that nobody types here.

/** Templates, by the name of the message that each replaces. */
export const OVERRIDES = {
  "not-a-letter":
    '"{character}"{needs_number, select, true { ({number})} other {}}, which is not a letter of this language\'s alphabet',
  "pattern-holds-a-clue":
    "{subject} holds more than letters; the clue and its length have fields of their own.",

  "the-row": "A row",
  "rows-clash":
    "In row {row} ({word}), {letters, list, and} can't be true beside {within_row, select, true {the rest of its row} other {the earlier rows}}; check the colours.",

  "record-score-differs":
    "{play} is recorded as {recorded}, but scores {score}. Check the play, the game and the word list.",
  "record-total-differs":
    "The player's total is recorded as {recorded}, but their scores come to {total}. A line may be missing.",
  "record-turn-missing": "This player moves twice running, so a line is probably missing.",
  "foreign-letter":
    "The file holds {character}; choose the game's language at the top of the page.",

  "game-has-no-tiles":
    "There are no published tiles for this word list's alphabet, so it can't be played on a board.",
  "words-unscored":
    "There are no published tiles for this word list's alphabet, so its words have no scores.",

  "alphabet-too-large":
    "The list has {count, number} different letters, and an alphabet may have {most}; type the ones to keep.",
  "alphabet-size":
    "An alphabet has from {fewest} to {most} different letters, and this has {count}.",
  "alphabet-strange-character":
    'The alphabet holds "{text}", which is no letter; type only the letters, in order.',
  "list-word-invalid":
    '"{text}" is no word or phrase in this language\'s alphabet; use letters only.',
  "file-not-text": 'The word list "{path}" is not plain text in a usual encoding; save it as text.',
  "file-no-words": 'The word list "{path}" has no words; put one on each line.',
  "file-not-words":
    'The word list "{path}" has {some, select, true {few} other {no}} words (line {example} is not one); put one on each line.',
  "file-column-choice": "column {column} ({entries})",
};

/** The subjects that stand for all that a field holds. Others name a part, such as a board's row. */
export const WHOLE_FIELD = ["typed-text", "the-pattern", "the-shape", "the-clue"];
