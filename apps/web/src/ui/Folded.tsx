import { Spoiler } from "@mantine/core";
import type { ReactNode } from "react";
import { useLanguage } from "../language/language.tsx";
import { words } from "./strings.ts";

/** Shows the start of something that can run very long, such as what every row of a list lacks. */
export function Folded({ height = 62, children }: { height?: number; children: ReactNode }) {
  const { t } = useLanguage();

  return (
    <Spoiler
      maxHeight={height}
      showLabel={t(words.showAll)}
      hideLabel={t(words.showLess)}
      styles={{ control: { fontSize: "inherit" } }}
    >
      {children}
    </Spoiler>
  );
}
