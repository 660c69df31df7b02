import type { Figure, Language } from "@tieout/shared";
import type { Content } from "../schema.ts";

export interface ManuscriptSection {
  title: string;
  content: Content;
  /** Such as who confirmed it, and when. */
  remarks: string[];
}

/** All that a Word file says, already in its language. */
export interface Manuscript {
  title: string;
  subtitle: string;
  language: Language;
  /** Lines on the cover. */
  details: string[];
  notices: string[];
  chapters: { title: string; sections: ManuscriptSection[] }[];
  noteOf(figure: Figure): string;
}
