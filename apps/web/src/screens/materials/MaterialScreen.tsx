import { Button } from "@mantine/core";
import { IconArrowLeft } from "@tabler/icons-react";
import { Link, useSearchParams } from "wouter";
import { sourceAt } from "../../evidence/address.ts";
import { EvidenceViewer } from "../../evidence/EvidenceViewer.tsx";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { useMaterials } from "../../project/queries.ts";
import layout from "../../ui/layout.module.css";
import { Notice } from "../../ui/marks.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Facts } from "./Facts.tsx";
import { MaterialMenu } from "./MaterialMenu.tsx";
import classes from "./materials.module.css";
import { useFacts } from "./queries.ts";
import { ReadState } from "./ReadState.tsx";
import { strings } from "./strings.ts";

/** One version of a material, beside the figures that were read from it. A piece of evidence has its address here. */
export default function MaterialScreen({ versionId }: { versionId: string }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const [search] = useSearchParams();
  const source = sourceAt(versionId, search);

  const material = useMaterials().data?.find(({ versions }) => versions.some(({ id }) => id === versionId));
  const current = material?.versionId === versionId ? material : undefined;

  return (
    <Loaded query={useFacts(versionId)}>
      {(facts) => (
        <div className={classes.reading}>
          <div className={classes.side}>
            <div className={layout.cluster}>
              <Button
                component={Link}
                href={paths.materials(projectId)}
                variant="subtle"
                size="xs"
                ml={-8}
                mr="auto"
                leftSection={<IconArrowLeft size={14} />}
              >
                {t(strings.back)}
              </Button>
              {current && <ReadState material={current} />}
              {material && <MaterialMenu material={material} />}
            </div>
            {current?.reason && <Notice tone="warning">{t(current.reason)}</Notice>}
            <Facts facts={facts} source={source} rowCount={current?.rowCount ?? 0} />
          </div>

          <EvidenceViewer evidence={source} height="100%" fullPage />
        </div>
      )}
    </Loaded>
  );
}
