import type { ShippedComponent } from "@tieout/shared/components";
import type { Outputs } from "../../../api/trpc.ts";
import { useLanguage } from "../../../language/language.tsx";
import { bodyFields } from "../forms/shapes/index.ts";
import { placeIn } from "../forms/shapes/place.ts";
import classes from "./publish.module.css";
import { strings } from "./strings.ts";

type Objection = Outputs["components"]["check"]["objections"][number];

interface Props {
  objections: Objection[];
  content: Pick<ShippedComponent, "id" | "kind" | "body">;
}

export function Objections({ objections, content: { id, kind, body } }: Props) {
  const { t } = useLanguage();

  function placeOf({ component, path: [root, ...path], where }: Objection): string {
    const place = component === id && root === "body" ? placeIn(bodyFields[kind], body, path) : [];
    return place.map(t).join(" › ") || where;
  }

  return (
    <ul className={classes.objections}>
      {objections.map((objection) => (
        <li key={objection.where + objection.text.en}>
          {objection.from && t(strings.from(objection.from))}
          {t(objection.text)}
          <small>{placeOf(objection)}</small>
        </li>
      ))}
    </ul>
  );
}
