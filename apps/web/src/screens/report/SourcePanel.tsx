import { Drawer } from "@mantine/core";
import { useEffect, useState } from "react";
import { FigureDetails } from "../../evidence/FigureDetails.tsx";
import { SourceBrowser } from "../../evidence/SourceBrowser.tsx";
import { useLanguage } from "../../language/language.tsx";
import { words } from "../../ui/strings.ts";
import type { Inspected } from "./desk-context.ts";
import { strings } from "./strings.ts";

interface Props {
  inspected: Inspected;
  onChange: (inspected: Inspected | null) => void;
}

export function SourcePanel({ inspected, onChange }: Props) {
  const { t } = useLanguage();
  const [opener] = useState(document.activeElement);

  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );

  return (
    <Drawer
      opened
      size={560}
      title={t(inspected.kind === "figure" ? strings.figureSource : strings.evidence)}
      onClose={() => onChange(null)}
      closeButtonProps={{ "aria-label": t(words.close) }}
    >
      {inspected.kind === "figure" ? (
        <FigureDetails reference={inspected.figure.reference} snapshotId={inspected.figure.snapshotId} />
      ) : (
        <SourceBrowser
          sources={inspected.sources}
          count={inspected.sources.length}
          chosen={inspected.chosen}
          onChoose={(chosen) => onChange({ ...inspected, chosen })}
        />
      )}
    </Drawer>
  );
}
