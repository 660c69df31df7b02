import { type Verdict, verdictLabels } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { Tag, type Tone } from "../../ui/marks.tsx";

const tones: Record<Verdict, Tone> = {
  issue: "danger",
  error: "danger",
  forPerson: "accent",
  wanted: "warning",
  unknown: "warning",
  notRun: "neutral",
  pass: "success",
  not_applicable: "neutral",
};

export function VerdictTag({ verdict, count }: { verdict: Verdict; count?: number | undefined }) {
  const { t } = useLanguage();

  return <Tag tone={tones[verdict]}>{[t(verdictLabels[verdict]), count].filter(Boolean).join(" ")}</Tag>;
}
