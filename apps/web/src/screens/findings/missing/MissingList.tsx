import { IconMail } from "@tabler/icons-react";
import { Link } from "wouter";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Folded } from "../../../ui/Folded.tsx";
import layout from "../../../ui/layout.module.css";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { pathToCards } from "../numbers.ts";
import { type Missing, useMissing } from "../queries.ts";
import { LetterButton } from "./LetterButton.tsx";
import classes from "./missing.module.css";
import { strings } from "./strings.ts";
import { Gaps, HeldUp, NothingMissing } from "./wants.tsx";

/** Everything that the project lacks, each thing once. */
export function MissingList() {
  const { t } = useLanguage();
  const missing = useMissing();

  return (
    <Section title={t(strings.missing)} aside={missing.data?.materials.length || null}>
      <Loaded query={missing}>
        {({ materials, gaps }) => (
          <>
            <div className={layout.card}>
              {materials.length > 0 ? <Materials materials={materials} /> : <NothingMissing />}
            </div>
            <Gaps gaps={gaps} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Materials({ materials }: Pick<Missing, "materials">) {
  const { t } = useLanguage();
  const { projectId } = useProject();

  return (
    <div className={classes.card}>
      <LetterButton fullWidth leftSection={<IconMail size={14} />}>
        {t(strings.letter)}
      </LetterButton>
      <Folded height={300}>
        <ul className={classes.plain}>
          {materials.map((want) => (
            <li key={want.what.en}>
              {t(want.what)}{" "}
              {want.findings[0] && (
                <Link href={pathToCards(projectId, want.findings)} className={layout.link}>
                  #{want.findings[0].number}
                  {want.findings.length > 1 && ` +${want.findings.length - 1}`}
                </Link>
              )}
              <HeldUp want={want} />
            </li>
          ))}
        </ul>
      </Folded>
    </div>
  );
}
