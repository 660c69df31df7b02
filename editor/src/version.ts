/**
 * Raise it with any change to the schema's nodes, marks or attributes. The server refuses a client of another version,
 * which would drop what it does not know, for everyone.
 */
export const schemaVersion: number = 1;
