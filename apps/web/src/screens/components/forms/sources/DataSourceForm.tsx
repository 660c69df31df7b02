import { mapValues } from "@tieout/shared";
import { useLanguage } from "../../../../language/language.tsx";
import { Notice } from "../../../../ui/marks.tsx";
import { FlagControl } from "../controls/choices.tsx";
import { isValues } from "../shapes/field.ts";
import { Among, asOptions, binding, Column, Columns, type PartProps } from "./controls.tsx";
import { attachmentFields, dataSourceFields } from "./fields.ts";
import { type Offered, useOffered } from "./queries.ts";
import classes from "./sources.module.css";
import { strings } from "./strings.ts";

export function DataSourceForm(props: PartProps) {
  const { values, onChange } = props;
  const { attachments, ...rest } = values;
  const { t } = useLanguage();
  const offered = useOffered().data;
  const bind = binding(dataSourceFields, [], props);

  return (
    <div className={classes.fields}>
      {offered?.length === 0 && <Notice>{t(strings.noConnections)}</Notice>}
      <Among {...bind("connection")} options={asOptions(offered?.map(({ name }) => name))} />
      <FlagControl
        field={{ type: "flag", label: strings.hasAttachments }}
        path={["hasAttachments"]}
        siblings={values}
        value={isValues(attachments)}
        onChange={(has) =>
          onChange(has ? { ...rest, attachments: mapValues(attachmentFields, () => "") } : rest)
        }
      />
      {isValues(attachments) && (
        <Attachments
          connection={offered?.find(({ name }) => name === values.connection)}
          values={attachments}
          onChange={(next) => onChange({ ...rest, attachments: next })}
        />
      )}
    </div>
  );
}

function Attachments({ connection, ...props }: PartProps & { connection: Offered | undefined }) {
  const bind = binding(attachmentFields, ["attachments"], props);

  return (
    <Columns connection={connection} view={props.values.view}>
      <Among {...bind("view")} options={asOptions(connection?.views)} />
      <Column {...bind("keyColumn")} />
      <Column {...bind("nameColumn")} />
      <Column {...bind("contentColumn")} />
    </Columns>
  );
}
