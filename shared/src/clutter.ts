/** Whether this is the name of something that an operating system or Office leaves in a folder by itself. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i.test(name);
}
