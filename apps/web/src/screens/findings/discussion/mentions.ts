import { anyWord } from "@tieout/shared";

export interface Person {
  id: string;
  name: string;
}

/** Plain words at the even places, and at the odd ones the names that follow an @. An address mentions nobody. */
export function splitAtMentions(text: string, people: Person[]): string[] {
  const names = anyWord(people.map(({ name }) => name));

  return text.split(new RegExp(`(?<![A-Za-z0-9])@(${names})`));
}

/** Those whom the text names. Of people with one name, those who were picked from the list, if any was. */
export function mentionedIn<Who extends Person>(text: string, people: Who[], pickedIds: string[]): Who[] {
  const names = new Set(splitAtMentions(text, people).filter((_, index) => index % 2 === 1));

  return [...names].flatMap((name) => {
    const namesakes = people.filter((person) => person.name === name);
    const picked = namesakes.filter(({ id }) => pickedIds.includes(id));
    return picked.length > 0 ? picked : namesakes;
  });
}

/** The mention that is being typed just before the caret: where its @ is, and what follows it. */
export function mentionAt(text: string, caret: number): { from: number; typed: string } | null {
  const match = /(?<![A-Za-z0-9])[@＠]([^@＠\n]{0,40})$/.exec(text.slice(0, caret));

  return match && { from: match.index, typed: match[1] ?? "" };
}
