/** Whether a dropped path is something that the system or Office left in the folder, and no material. */
export function isClutter(path: string): boolean {
  return path.split("/").some((part) => /^(\.[^.]|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(part));
}
