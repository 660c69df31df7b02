import type { Language, Localized } from "@tieout/shared";
import { locales } from "../../../language/language.tsx";

export interface Request {
  company: string;
  materials: Localized[];
  sender: string;
  date: Date;
}

export const letterTitle = { zh: "补充材料清单", en: "Request for materials" };

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Asks a customer for materials, in plain text. It says nothing of the checks that want them. */
export function letterOf({ company, materials, sender, date }: Request, language: Language): string {
  const list = materials.map((what, index) => `${index + 1}. ${capitalised(what[language])}`).join("\n");
  const signature = `${sender}\n${date.toLocaleDateString(locales[language], { dateStyle: "long" })}`;

  const paragraphs = {
    zh: [
      `${company}：`,
      "为继续推进项目审查，请贵方补充提供以下材料：",
      list,
      "如某项材料无法提供，请书面说明原因。感谢配合。",
    ],
    en: [
      `Dear ${company},`,
      "So that we can continue our review, please send us the following:",
      list,
      "If any of these cannot be provided, please tell us why in writing. Thank you.",
    ],
  };

  return [letterTitle[language], ...paragraphs[language], signature].join("\n\n");
}
