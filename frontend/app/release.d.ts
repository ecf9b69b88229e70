// wordrack.web.site writes release.js, which says what this copy of the page is made of.

/**
 * A file of the site. `size` and `sha256` are of its content once a `packed` one is unpacked. A
 * section has only the first digits of its hash.
 */
export type SiteFile = {
  path: string;
  size: number;
  sha256: string;
  packed: boolean;
  /** It is part of the crossword data, which a user may leave out. */
  forCrosswords?: true;
};

/** See `Alphabet` in the solver. Only a built-in one has a title. */
export type AlphabetData = {
  title?: string;
  letters: string;
  folds?: Record<string, string>;
  capitals?: Record<string, string>;
};

export type LexiconFiles = {
  /** Only where it is not its language's built-in one. */
  alphabet?: AlphabetData;
  name: string;
  language: string;
  size: number;

  sections: (SiteFile & { name: string })[];
};

export type Release = {
  version: string;
  api: string | null;
  python: Record<"loader" | "glue" | "wasm" | "library" | "puzpy", SiteFile>;
  /** Paths in the site, by language, and under `page` for the page's own. */
  licences: Record<string, string>;

  defaultLexicon: string;
  lexicons: LexiconFiles[];
  difficulties: Record<
    string,
    { length: number; min_words: number; max_words: number; everyday?: boolean }
  >;
  alphabets: Record<string, AlphabetData>;
  /** The languages whose lexicons mark US and UK spellings. */
  withDialects: string[];
  /** `layout` has a mark for each square, and `values` are by language and then by tile. */
  games: Record<
    string,
    { title: string; layout: string[]; values: Record<string, Record<string, number>> }
  >;
};

export const release: Release;
