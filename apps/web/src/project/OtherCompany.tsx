import { Button } from "@mantine/core";
import { useLanguage } from "../language/language.tsx";
import { Notice } from "../ui/marks.tsx";
import { useProject } from "./context.ts";
import { useMaterials, useRename } from "./queries.ts";
import { strings } from "./strings.ts";

/** A mistyped company name leaves the project with no figures. This says so, and offers the printed name. */
export function OtherCompany() {
  const { t } = useLanguage();
  const { projectId, project, may } = useProject();
  const rename = useRename();

  const withFigures =
    useMaterials().data?.filter(({ withdrawn, factCount }) => !withdrawn && factCount > 0) ?? [];
  const company = withFigures.find(({ party }) => party?.role === "other")?.party?.name;
  if (!company || withFigures.some(({ party }) => party?.underReview)) return null;

  const action = may("project.change") && (
    <Button
      size="xs"
      variant="default"
      loading={rename.isPending}
      onClick={() => rename.mutate({ projectId, name: project.name, company })}
    >
      {t(strings.useThatName)}
    </Button>
  );

  return (
    <Notice tone="warning" banner action={action}>
      {t(strings.otherCompany(project.company, company))}
    </Notice>
  );
}
