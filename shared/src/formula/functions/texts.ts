import { showValue } from "../../display.ts";
import { localize } from "../../language.ts";
import { memoized } from "../../memo.ts";
import { list, truth } from "../../value.ts";
import { derive } from "../arithmetic.ts";
import { type Definitions, operandsOf, textOf } from "./definition.ts";

const folded = memoized((text) => text.normalize("NFKC").toLowerCase().replaceAll(/\s/g, ""));

export const texts: Definitions = {
  PHRASE: {
    takes: ["x", "…"],
    gives: { zh: "把各值连成一段文字，用于措辞", en: "The values run together as one text, for a sentence" },
    apply(call) {
      const parts = operandsOf(call);
      const label = localize((language) => parts.map((part) => showValue(part, "text", language)).join(""));
      return derive(parts, () => ({ type: "text", text: label.en, label }));
    },
  },
  NOT_EMPTY: {
    takes: ["text", "…"],
    gives: {
      zh: "这些文本中不为空的，用于措辞",
      en: "Those of the texts that are not empty, for a sentence",
    },
    apply(call) {
      const operands = operandsOf(call);
      return derive(operands, () => list(operands.filter((operand) => textOf(operand) !== "")));
    },
  },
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
