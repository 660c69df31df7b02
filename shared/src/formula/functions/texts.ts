import { truth } from "../../value.ts";
import { derive } from "../arithmetic.ts";
import { type Definitions, operandsOf, textOf } from "./definition.ts";

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll(/\s/g, "");
}

export const texts: Definitions = {
  CONTAINS: {
    takes: ["text", "word", "…"],
    gives: {
      zh: "是否含有其中任一词语，不分大小写、全半角和空格",
      en: "Whether it has any of the words, ignoring case, width and spacing",
    },
    apply(call) {
      const operands = operandsOf(call);
      return derive(operands, () => {
        const [text = "", ...words] = operands.map((operand) => folded(textOf(operand)));
        return truth(words.some((word) => word !== "" && text.includes(word)));
      });
    },
  },
};
