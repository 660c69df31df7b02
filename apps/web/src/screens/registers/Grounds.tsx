import { NativeSelect, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { canonical, describePlace, type Quotation, uniqueBy } from "@tieout/shared";
import { useState } from "react";
import { EvidenceViewer } from "../../evidence/EvidenceViewer.tsx";
import { useLanguage } from "../../language/language.tsx";
import { useMaterials } from "../../project/queries.ts";
import layout from "../../ui/layout.module.css";
import { Notice } from "../../ui/marks.tsx";
import { useSearchIn } from "../search/queries.ts";
import classes from "./registers.module.css";
import { strings } from "./strings.ts";

type Cited = Quotation & { versionId: string };

/** What an entry rests on. */
export interface Grounds {
  evidence: Cited | null;
  note: string;
}

export const noGrounds: Grounds = { evidence: null, note: "" };

const wholeOf = (versionId: string): Cited => ({ versionId, place: { kind: "file" }, quote: "" });

interface Props {
  grounds: Grounds;
  onChange: (grounds: Grounds) => void;
  /** The words to look for first in the material. Without them, only a whole file can be cited. */
  likely?: string;
}

export function GroundsFields({ grounds, onChange, likely }: Props) {
  const { t } = useLanguage();
  const { evidence, note } = grounds;
  const materials = (useMaterials().data ?? []).filter(({ withdrawn }) => !withdrawn);
  const material = materials.find(({ versionId }) => versionId === evidence?.versionId);
  const cite = (cited: Cited | null) => onChange({ ...grounds, evidence: cited });

  return (
    <>
      <div className={classes.fields}>
        <NativeSelect
          size="xs"
          label={t(strings.evidence)}
          data={[
            { value: "", label: t(strings.noEvidence) },
            ...materials.map(({ versionId, file }) => ({ value: versionId, label: file })),
          ]}
          value={evidence?.versionId ?? ""}
          onChange={({ currentTarget: { value } }) => cite(value ? wholeOf(value) : null)}
        />
        <TextInput
          size="xs"
          label={t(strings.note)}
          maxLength={1000}
          autoComplete="off"
          value={note}
          onChange={(event) => onChange({ ...grounds, note: event.currentTarget.value })}
        />
      </div>
      {material && <p className={layout.faint}>{t(strings.youVouch)}</p>}
      {material?.view === "reviewers" && <Notice>{t(strings.forReviewers)}</Notice>}
      {evidence && material && likely !== undefined && (
        <PlaceFields
          key={evidence.versionId}
          cited={evidence}
          file={material.file}
          likely={likely}
          onCite={cite}
        />
      )}
    </>
  );
}

interface PlaceProps {
  cited: Cited;
  file: string;
  likely: string;
  onCite: (cited: Cited) => void;
}

/** A place is found by its words, which works alike in a sheet, a Word file and a scan, or selected in the viewer. */
function PlaceFields({ cited, file, likely, onCite }: PlaceProps) {
  const { t, language } = useLanguage();
  const { versionId } = cited;
  const [typed, setTyped] = useState(likely);
  const [query] = useDebouncedValue(typed.trim().slice(0, 200), 200);
  const hits = useSearchIn(versionId, query, query !== "").data?.[0]?.hits ?? [];

  const found = hits.map(({ evidence: { file: _file, ...place }, text }) => ({ place, text }));
  const keyOf = ({ place, span }: Cited) => canonical([place, span]);
  const places = uniqueBy(
    [{ place: wholeOf(versionId), text: "" }, ...found, { place: cited, text: cited.quote }],
    ({ place }) => keyOf(place),
  );

  return (
    <>
      <div className={classes.fields}>
        <TextInput
          type="search"
          size="xs"
          label={t(strings.findPlace)}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <NativeSelect
          size="xs"
          label={t(strings.place)}
          data={places.map(({ place, text }) => ({
            value: keyOf(place),
            label: [describePlace(place.place, language), text.slice(0, 60)].filter(Boolean).join(" · "),
          }))}
          value={keyOf(cited)}
          onChange={(event) => onCite(places[event.currentTarget.selectedIndex]?.place ?? cited)}
        />
      </div>
      <EvidenceViewer
        evidence={{ ...cited, file }}
        height={220}
        fullPage
        onCite={({ file: _file, ...selected }) => onCite(selected)}
      />
    </>
  );
}
