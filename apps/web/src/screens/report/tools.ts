import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBold,
  IconColumnInsertRight,
  IconColumnRemove,
  IconHeading,
  IconItalic,
  IconList,
  IconListNumbers,
  IconRowInsertBottom,
  IconRowRemove,
  IconTable,
  IconTableOff,
  IconUnderline,
  type TablerIcon,
} from "@tabler/icons-react";
import type { Localized } from "@tieout/shared";
import type { ChainedCommands } from "@tiptap/core";
import { strings } from "./strings.ts";

export interface Tool {
  label: Localized;
  icon: TablerIcon;
  command: (chain: ChainedCommands) => ChainedCommands;
  /** The node or mark that it turns on and off. */
  toggles?: string;
}

export const textTools: Tool[][] = [
  [
    { label: strings.undo, icon: IconArrowBackUp, command: (chain) => chain.undo() },
    { label: strings.redo, icon: IconArrowForwardUp, command: (chain) => chain.redo() },
  ],
  [
    { label: strings.bold, icon: IconBold, toggles: "bold", command: (chain) => chain.toggleBold() },
    { label: strings.italic, icon: IconItalic, toggles: "italic", command: (chain) => chain.toggleItalic() },
    {
      label: strings.underline,
      icon: IconUnderline,
      toggles: "underline",
      command: (chain) => chain.toggleUnderline(),
    },
  ],
  [
    {
      label: strings.heading,
      icon: IconHeading,
      toggles: "heading",
      command: (chain) => chain.toggleHeading({ level: 3 }),
    },
    {
      label: strings.bulletList,
      icon: IconList,
      toggles: "bulletList",
      command: (chain) => chain.toggleBulletList(),
    },
    {
      label: strings.orderedList,
      icon: IconListNumbers,
      toggles: "orderedList",
      command: (chain) => chain.toggleOrderedList(),
    },
  ],
];

export const outsideTableTools: Tool[] = [
  { label: strings.insertTable, icon: IconTable, command: (chain) => chain.insertTable() },
];

export const insideTableTools: Tool[] = [
  { label: strings.addRow, icon: IconRowInsertBottom, command: (chain) => chain.addRowAfter() },
  { label: strings.addColumn, icon: IconColumnInsertRight, command: (chain) => chain.addColumnAfter() },
  { label: strings.deleteRow, icon: IconRowRemove, command: (chain) => chain.deleteRow() },
  { label: strings.deleteColumn, icon: IconColumnRemove, command: (chain) => chain.deleteColumn() },
  { label: strings.deleteTable, icon: IconTableOff, command: (chain) => chain.deleteTable() },
];
