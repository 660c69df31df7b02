import { Button, type ButtonProps, Tooltip } from "@mantine/core";
import type { Localized } from "@tieout/shared";
import { useLanguage } from "../language/language.tsx";

interface Props extends ButtonProps {
  onClick: () => void;
  /** Why it cannot be used now. It then stays in place and in the tab order, and says so. */
  barred?: Localized | false | null;
}

export function ActionButton({ barred, onClick, ...button }: Props) {
  const { t } = useLanguage();
  if (!barred) return <Button {...button} onClick={onClick} />;

  return (
    <Tooltip label={t(barred)}>
      <Button {...button} data-disabled aria-disabled aria-description={t(barred)} />
    </Tooltip>
  );
}
