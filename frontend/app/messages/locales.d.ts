// The build writes locales.js, from frontend/translations.

/** The languages that the page can be in, each with its own name for itself. */
export const LOCALES: Record<string, string>;
