import { ENGLISH } from "./catalogue.js";
import { OVERRIDES } from "./overrides.js";

/** The solver's templates by name, as the English page words them. */
export const CATALOGUE = { ...ENGLISH, ...OVERRIDES };
