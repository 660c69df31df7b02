import { ActionIcon, Button, Tooltip } from "@mantine/core";
import { IconFlag } from "@tabler/icons-react";
import type { Evidence, Quotation } from "@tieout/shared";
import { type MouseEvent, useEffect, useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { startRaising } from "../../screens/findings/raise/Raising.tsx";
import type { Source } from "../address.ts";
import { selectedIn, shownIn } from "./selection.ts";
import { strings } from "./strings.ts";
import classes from "./viewer.module.css";

interface Props {
  source: Source;
  file: string;
  /** By default, a new finding is raised on it. */
  onCite: ((evidence: Evidence) => void) | undefined;
}

const keepSelection = (event: MouseEvent) => event.preventDefault();

/** A button in a viewer's caption, and another that floats over it while something in it is selected. */
export function Cite({ source, file, onCite }: Props) {
  const { t } = useLanguage();
  const [button, setButton] = useState<HTMLElement | null>(null);
  const [selected, setSelected] = useState<Quotation>();
  const viewer = button?.closest("figure");

  useEffect(() => {
    if (!viewer) return undefined;

    const follow = () => setSelected(selectedIn(viewer));
    document.addEventListener("selectionchange", follow);

    return () => document.removeEventListener("selectionchange", follow);
  }, [viewer]);

  function cite(): void {
    if (!viewer) return;

    const evidence = {
      ...(selectedIn(viewer) ?? shownIn(viewer, source)),
      versionId: source.versionId,
      file,
    };
    getSelection()?.removeAllRanges();

    if (onCite) onCite(evidence);
    else startRaising([evidence]);
  }

  const here = t(onCite ? strings.citeHere : strings.raiseHere);

  return (
    <>
      <Tooltip label={here}>
        <ActionIcon ref={setButton} aria-label={here} onMouseDown={keepSelection} onClick={cite}>
          <IconFlag size={15} />
        </ActionIcon>
      </Tooltip>
      {selected && (
        <div className={classes.selected}>
          <q>{selected.quote}</q>
          <Button size="xs" leftSection={<IconFlag size={14} />} onMouseDown={keepSelection} onClick={cite}>
            {t(onCite ? strings.citeSelected : strings.raiseOnSelected)}
          </Button>
        </div>
      )}
    </>
  );
}
