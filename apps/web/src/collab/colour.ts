/** Each carries white text at a contrast of at least 4.5. Carets need the six-digit form. */
const colours = [
  "#1864ab",
  "#a61e4d",
  "#087f5b",
  "#6741d9",
  "#b35309",
  "#0b7285",
  "#862e9c",
  "#4d7c0f",
] as const;

/** A person has the same colour on every screen: on their avatar, and on their caret. */
export function colourOf(userId: string): string {
  const sum = Array.from(userId).reduce(
    (total, character) => (total * 31 + character.charCodeAt(0)) % 65_521,
    0,
  );

  return colours[sum % colours.length] ?? colours[0];
}
