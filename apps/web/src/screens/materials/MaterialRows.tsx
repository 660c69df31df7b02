import { joinList } from "@tieout/shared";
import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { baseNameOf } from "../../project/file-names.ts";
import { type Asking, type Material, useMaterials } from "../../project/queries.ts";
import { awaitsAnswer, unconfirmedIn } from "../../project/waiting.ts";
import { FileIcon } from "../../ui/FileIcon.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import { FormatsLink } from "../formats/FormatsLink.tsx";
import { LinkActions } from "../sources/LinkActions.tsx";
import { ReadFrom } from "../sources/ReadFrom.tsx";
import { AspectValue } from "./AspectMenu.tsx";
import type { Aspect } from "./aspects.ts";
import { MaterialMenu } from "./MaterialMenu.tsx";
import { Questions } from "./Questions.tsx";
import { ReadState } from "./ReadState.tsx";
import { strings } from "./strings.ts";
import { type Select, Tick, type Ticked } from "./Tick.tsx";
import classes from "./table.module.css";

export const listedAspects: Aspect[] = ["party", "kind", "period", "scope", "books"];

/** With the file, its contents, its status and its actions. */
export const columnCount = listedAspects.length + 4;

const indentOf = (depth: number) => ({ marginLeft: depth * 18 });

export function NameCell({ depth, tick, children }: { depth: number; tick: ReactNode; children: ReactNode }) {
  return (
    <div className={classes.name}>
      <div>{tick}</div>
      <div style={indentOf(depth)}>{children}</div>
    </div>
  );
}

interface Props {
  material: Material;
  asking: Asking | undefined;
  depth: number;
  /** An archive's files. */
  holds: Material[] | undefined;
  ticked: Ticked;
  onSelect: Select;
}

/** One material's row, and under it whatever it has to explain or to ask. */
export const MaterialRows = memo(function MaterialRows(props: Props) {
  const { material, asking, depth, holds = [], ticked, onSelect } = props;
  const { t } = useLanguage();
  const { projectId } = useProject();
  const { file, versionId, versions, withdrawn, format, origin } = material;
  const name = baseNameOf(file);

  // A page that continues another cannot be read alone, and its question says so better.
  const hasReason = material.reason !== null && !withdrawn && !material.mayContinue;

  const tick = (
    <Tick
      label={t(strings.select(name))}
      materials={[material, ...holds]}
      ticked={ticked}
      onSelect={onSelect}
    />
  );

  return (
    <tbody aria-label={file} data-withdrawn={withdrawn || undefined} data-ticked={ticked}>
      <tr>
        <td>
          <NameCell depth={depth} tick={tick}>
            <FileIcon file={file} />
            <Link href={paths.material(projectId, versionId)} title={file}>
              {name}
            </Link>
            {versions.length > 1 && <Tag>{t(strings.version(versions.length))}</Tag>}
            {material.view === "reviewers" && <Tag tone="accent">{t(words.reviewersOnly)}</Tag>}
          </NameCell>
        </td>
        {listedAspects.map((aspect) => (
          <td key={aspect} data-column={aspect}>
            {format !== "archive" && <AspectValue aspect={aspect} material={material} blank="–" />}
          </td>
        ))}
        <td data-column="contents">
          {format === "archive" ? (
            <Unpacked archiveId={material.id} />
          ) : (
            <Contents material={material} unconfirmed={unconfirmedIn(asking)} />
          )}
        </td>
        <td data-column="state">
          <ReadState material={material} />
        </td>
        <td data-column="actions">
          <MaterialMenu material={material} />
        </td>
      </tr>

      {(origin || hasReason || awaitsAnswer(material, asking)) && (
        <tr>
          <td colSpan={columnCount}>
            <div className={classes.remarks} style={indentOf(depth)}>
              {origin && (
                <ReadFrom origin={origin}>
                  <LinkActions material={material} origin={origin} />
                </ReadFrom>
              )}
              {hasReason && <Reason material={material} />}
              <Questions material={material} asking={asking} />
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );
});

/** Counts all of an archive's files, whichever of them a filter hides. */
function Unpacked({ archiveId }: { archiveId: string }) {
  const { t } = useLanguage();
  const files = useMaterials().data?.filter((material) => material.archiveId === archiveId) ?? [];

  return t(strings.unpacked(files.length));
}

function Contents({ material, unconfirmed }: { material: Material; unconfirmed: number }) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const { factCount, rowCounts, versionId } = material;
  const rowCount = Object.values(rowCounts).reduce((sum, count) => sum + count, 0);
  const read = [factCount > 0 && strings.figures(factCount), rowCount > 0 && strings.rows(rowCount)];

  return (
    <div className={classes.contents}>
      <span>{joinList(read.filter((part) => part !== false).map(t), language)}</span>
      {unconfirmed > 0 && (
        <Link href={paths.material(projectId, versionId)}>
          <Tag tone="warning">{t(strings.toConfirm(unconfirmed))}</Tag>
        </Link>
      )}
    </div>
  );
}

function Reason({ material: { reason, status, format, versionId } }: { material: Material }) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const unreadable = status === "unreadable";

  return (
    <p className={classes.reason}>
      {reason && t(reason)} {unreadable && t(strings.attached)} <FormatsLink />
      {format !== "archive" && may("fact.rule") && (
        <Link href={paths.material(projectId, versionId)} className={layout.link}>
          {t(unreadable ? strings.typeFigures : strings.mapOrType)}
        </Link>
      )}
    </p>
  );
}
