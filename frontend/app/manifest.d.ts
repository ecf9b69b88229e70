// wordrack.web.site writes manifest.js. It is apart from release.js, which the first answer waits for.

/** The word index's manifest, as JSON. */
export const manifest: string;
