import { Loader } from "@mantine/core";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import classes from "../form.module.css";
import { strings } from "./strings.ts";

export function Waiting({ children }: { children: string }) {
  const { t } = useLanguage();

  return (
    <output className={layout.cluster}>
      <Loader size={14} my={24} aria-hidden />
      {children}
      <span className={classes.hint}>{t(strings.goesOn)}</span>
    </output>
  );
}
