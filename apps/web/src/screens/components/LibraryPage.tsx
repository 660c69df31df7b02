import { Button } from "@mantine/core";
import { IconFileImport, IconPlus } from "@tabler/icons-react";
import { joinList } from "@tieout/shared";
import type { ComponentKind } from "@tieout/shared/components";
import { useState } from "react";
import { Link } from "wouter";
import { strings as account } from "../../account/strings.ts";
import { useMe } from "../../api/me.ts";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import layout from "../../ui/layout.module.css";
import { Notice, Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import classes from "./components.module.css";
import { Components, Hash, Scope, State } from "./marks.tsx";
import { ImportDialog, NewDialog } from "./NewDialog.tsx";
import { type Library, type Listed, leadingVersion, useLibrary } from "./queries.ts";
import { kindNames, kindPurposes, strings } from "./strings.ts";

export function LibraryPage() {
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<"new" | "import" | null>(null);

  const actions = (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size={15} />}
        onClick={() => setDialog("import")}
      >
        {t(strings.import)}
      </Button>
      <Button leftSection={<IconPlus size={15} />} onClick={() => setDialog("new")}>
        {t(strings.new)}
      </Button>
    </>
  );

  return (
    <div className={layout.screen}>
      <Section level={1} title={t(account.components)} action={actions}>
        <Loaded query={useLibrary()}>{(library) => <Shelves library={library} />}</Loaded>
      </Section>
      {dialog === "new" && <NewDialog onClose={() => setDialog(null)} />}
      {dialog === "import" && <ImportDialog onClose={() => setDialog(null)} />}
    </div>
  );
}

function Shelves({ library: { components, ruleOwners } }: { library: Library }) {
  const { t } = useLanguage();
  const isAdmin = useMe().roles.includes("admin");
  const people = (
    <Link href={paths.people} className={layout.link}>
      {t(strings.openPeople)}
    </Link>
  );

  return (
    <div className={classes.stack}>
      {ruleOwners < 2 && <Notice action={isAdmin && people}>{t(strings.alone)}</Notice>}
      {components.some(({ drafts }) => drafts.length > 0) && <Drafts components={components} />}

      {(Object.keys(kindNames) as ComponentKind[]).map((kind) => {
        const shelf = components.filter((each) => each.kind === kind && each.versions.length > 0);
        return shelf.length > 0 && <Shelf key={kind} kind={kind} components={shelf} />;
      })}
    </div>
  );
}

function Drafts({ components }: { components: Listed[] }) {
  const { t, language } = useLanguage();

  return (
    <Section title={t(strings.waiting)}>
      <div className={layout.card}>
        <table className={layout.table}>
          <thead>
            <tr>
              <th>{t(strings.name)}</th>
              <th>{t(strings.kind)}</th>
              <th>{t(strings.editors)}</th>
              <th>{t(strings.lastEdited)}</th>
              <th>{t(strings.note)}</th>
            </tr>
          </thead>
          <tbody>
            {components.flatMap(({ id, kind, drafts }) =>
              drafts.map(({ draftId, title, editors, updatedAt, note }) => (
                <tr key={draftId}>
                  <td>
                    <Link href={paths.componentDraft(id, draftId)} className={layout.cover}>
                      {t(title) || id}
                    </Link>
                  </td>
                  <td>{t(kindNames[kind])}</td>
                  <td>
                    {joinList(
                      editors.map(({ name }) => name),
                      language,
                    ) || t(strings.shipped)}
                  </td>
                  <td>{showTime(updatedAt, language)}</td>
                  <td>{note || "—"}</td>
                </tr>
              )),
            )}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

const columns = ["name", "status", "owner", "effectiveFrom", "scope", "dependencies", "hash"] as const;

function Shelf({ kind, components }: { kind: ComponentKind; components: Listed[] }) {
  const { t } = useLanguage();

  return (
    <Section title={t(kindNames[kind])} aside={t(kindPurposes[kind])}>
      <div className={layout.card}>
        <table className={`${layout.table} ${classes.shelf}`}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{t(strings[column])}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {components.map((component) => (
              <Row key={component.id} component={component} />
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function Row({ component }: { component: Listed }) {
  const { t } = useLanguage();
  const { id, pack, drafts } = component;
  const version = leadingVersion(component);
  if (!version) return null;

  return (
    <tr>
      <td>
        <Link href={paths.component(id)} className={layout.cover}>
          {t(version.title)}
        </Link>{" "}
        {drafts.length > 0 && <Tag tone="accent">{t(strings.draftCount(drafts.length))}</Tag>}
        <code className={classes.id}>{id}</code>
      </td>
      <td>
        <span className={classes.tags}>
          v{version.version} <State version={version} />
        </span>
      </td>
      <td>{version.owner?.name ?? t(strings.shipped)}</td>
      <td>{version.effectiveFrom}</td>
      <td>
        <Scope pack={pack} scope={version.scope} />
      </td>
      <td>
        <Components ids={version.dependencies} />
      </td>
      <td>
        <Hash hash={version.hash} />
      </td>
    </tr>
  );
}
