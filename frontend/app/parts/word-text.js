import { withFinals } from "../alphabet.js";
import { useContext } from "../vendor/hooks.js";
import { createContext, h } from "../vendor/preact.js";

/** The language of the word list in use, which need not be the page's. */
export const WordLanguage = createContext("en");

/**
 * An element whose text is from the word list, so that it is read aloud in that language.
 * @param {{as?: string, children?: any}} props
 */
export const WordText = ({ as = "span", children, ...attributes }) =>
  h(
    as,
    { lang: useContext(WordLanguage), ...attributes },
    typeof children === "string" ? withFinals(children) : children,
  );

/** Whether a word is set in italics. @param {{grade: string | null}} word */
export const isRare = ({ grade }) => grade === "rare" || grade === "obscure";
