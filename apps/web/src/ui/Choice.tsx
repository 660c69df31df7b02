import { Menu } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";

interface Props {
  chosen: boolean;
  onChoose: () => void;
  icon?: ReactNode;
  disabled?: boolean;
  children: ReactNode;
}

/** One of a menu's alternatives, ticked when it is the present one. */
export function Choice({ chosen, onChoose, icon, disabled, children }: Props) {
  return (
    <Menu.Item
      aria-current={chosen}
      leftSection={icon}
      rightSection={chosen && <IconCheck size={14} aria-hidden />}
      disabled={disabled}
      onClick={chosen ? undefined : onChoose}
    >
      {children}
    </Menu.Item>
  );
}
