import type { Outputs } from "../../../api/trpc.ts";
import { useLanguage } from "../../../language/language.tsx";
import classes from "./publish.module.css";
import { strings } from "./strings.ts";

export function Objections({ objections }: Pick<Outputs["components"]["check"], "objections">) {
  const { t } = useLanguage();

  return (
    <ul className={classes.objections}>
      {objections.map(({ where, from, text }) => (
        <li key={where + text.en}>
          {from && t(strings.from(from))}
          {t(text)}
          <code>{where}</code>
        </li>
      ))}
    </ul>
  );
}
