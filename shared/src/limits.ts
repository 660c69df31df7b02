export const maxFileBytes = 200 * 2 ** 20;
export const maxUnpackedBytes = 500 * 2 ** 20;
export const maxPages = 2000;
export const maxRows = 500_000;
/** For each page of a picture. A 108-megapixel photo is within it. */
export const maxPixels = 120_000_000;
/** Files in an archive, with those in the archives inside it. */
export const maxEntries = 2000;

export const maxCommentLength = 4000;
