/** Whether a name or path is of something that an operating system or Office leaves in a folder by itself. */
export function isClutter(path: string): boolean {
  return path.split("/").some((part) => /^(\.[^.]|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(part));
}
