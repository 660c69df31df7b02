/** Counts from 1: 1 is A, and 27 is AA. */
export function columnName(column: number): string {
  if (column === 0) return "";

  return columnName(Math.floor((column - 1) / 26)) + String.fromCodePoint(65 + ((column - 1) % 26));
}

export function rowOf(cell: string): number {
  return Number(cell.replace(/^[A-Z]+/, ""));
}
