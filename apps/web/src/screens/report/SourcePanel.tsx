import { Drawer } from "@mantine/core";
import { FigureDetails } from "../../evidence/FigureDetails.tsx";
import { SourceBrowser } from "../../evidence/SourceBrowser.tsx";
import { useLanguage } from "../../language/language.tsx";
import { words } from "../../ui/strings.ts";
import classes from "./desk.module.css";
import type { Inspected } from "./desk-context.ts";
import { strings } from "./strings.ts";

interface Props {
  inspected: Inspected | null;
  onChange: (inspected: Inspected | null) => void;
}

export function SourcePanel({ inspected, onChange }: Props) {
  const { t } = useLanguage();

  return (
    <Drawer
      opened={inspected !== null}
      transitionProps={{ duration: 120, exitDuration: 0 }}
      size={700}
      classNames={{ content: classes.sources, body: classes.sourcesBody }}
      title={t(inspected?.kind === "figure" ? strings.figureSource : strings.evidence)}
      onClose={() => onChange(null)}
      closeButtonProps={{ "aria-label": t(words.close) }}
    >
      {inspected?.kind === "figure" && (
        <FigureDetails reference={inspected.figure.reference} snapshotId={inspected.figure.snapshotId} />
      )}
      {inspected?.kind === "evidence" && (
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
