import { NativeSelect } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { entryOf } from "@tieout/shared";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { type Party, useParties } from "../../project/queries.ts";
import { Loaded } from "../../ui/states.tsx";
import { MarkIcons } from "../facts/MarkIcons.tsx";
import material from "../material/material.module.css";
import { type Place, useRegister } from "./queries.ts";
import classes from "./registers.module.css";
import { Sheet, wholeList } from "./Sheet.tsx";
import { strings } from "./strings.ts";

/** A party's registers, each as one table of what materials list and people enter. */
export default function RegistersScreen() {
  return <Loaded query={useParties()}>{(parties) => <Registers parties={parties} />}</Loaded>;
}

function Registers({ parties }: { parties: Party[] }) {
  const { t } = useLanguage();
  const { pack } = useProject();
  const [search, setSearch] = useSearchParams();
  const [narrowing, narrow] = useState(wholeList);
  const [sought] = useDebouncedValue(narrowing.sought, 150);

  const ids = Object.keys(pack.registers).filter((id) => pack.registers[id]?.isChecked);
  const place = {
    partyId: (parties.find(({ id }) => id === search.get("party")) ?? parties[0])?.id ?? "",
    register: ids.find((id) => id === search.get("register")) ?? ids[0] ?? "",
  };
  const query = useRegister({ ...place, ...narrowing, sought: narrowing.sought && sought });

  function go(changes: Partial<Place>): void {
    const { partyId, register } = { ...place, ...changes };
    setSearch({ party: partyId, register }, { replace: true });
    narrow(wholeList);
  }

  const chooser = (
    <div className={classes.chooser}>
      <NativeSelect
        size="xs"
        maw={220}
        aria-label={t(strings.party)}
        data={parties.map(({ id, name }) => ({ value: id, label: name }))}
        value={place.partyId}
        onChange={(event) => go({ partyId: event.currentTarget.value })}
      />
      <nav className={material.tabs} aria-label={t(strings.registers)}>
        {ids.map((id) => {
          const {
            count = 0,
            waiting = 0,
            isEmpty = false,
          } = query.data?.states.find((state) => state.id === id) ?? {};
          const label = pack.registers[id]?.label;

          return (
            <button
              key={id}
              type="button"
              aria-pressed={id === place.register}
              onClick={() => go({ register: id })}
            >
              {label && t(label)}
              {(count > 0 || isEmpty) && (
                <span> {count > 0 ? count.toLocaleString("en") : t(strings.none)}</span>
              )}
              {waiting > 0 && <MarkIcons marks={["doubted"]} />}
            </button>
          );
        })}
      </nav>
    </div>
  );

  return (
    <div className={classes.screen}>
      {chooser}
      <Loaded query={query}>
        {(table) => {
          const register = entryOf(pack.registers, table.register);
          return (
            register && (
              <Sheet
                key={`${table.partyId} ${table.register}`}
                table={table}
                register={register}
                narrowing={narrowing}
                narrow={narrow}
              />
            )
          );
        }}
      </Loaded>
    </div>
  );
}
