import { Button } from "@mantine/core";
import { IconFilterOff } from "@tabler/icons-react";
import { useLanguage } from "../../../language/language.tsx";
import { Empty } from "../../../ui/states.tsx";
import { useAddress } from "./address.ts";
import { strings } from "./strings.ts";

export function NoMatch() {
  const { t } = useLanguage();
  const { clearFilters } = useAddress();
  const clear = (
    <Button variant="default" onClick={clearFilters}>
      {t(strings.clear)}
    </Button>
  );

  return <Empty icon={IconFilterOff} title={t(strings.noMatch)} action={clear} />;
}
