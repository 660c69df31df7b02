import { IconBulb } from "@tabler/icons-react";
import { type Strings, useLanguage } from "../../language/language.tsx";
import { Empty } from "../../ui/states.tsx";

const strings = {
  none: { zh: "没有经验卡作用于本项目", en: "No experience card has acted on this project" },
  meaning: {
    zh: "经验卡把专家的一次修正变成一项检查：出现某种情况时，核实某件事。本项目的问题全部来自内置规则。",
    en: "An experience card turns an expert's correction into a check: when this holds, verify that. Every finding here comes from the built-in rules.",
  },
} satisfies Strings;

export function ExperienceScreen() {
  const { t } = useLanguage();

  return (
    <Empty icon={IconBulb} title={t(strings.none)}>
      {t(strings.meaning)}
    </Empty>
  );
}
