import { IconFile, IconFileSpreadsheet, IconFileText, IconFileTypePdf } from "@tabler/icons-react";

const icons = [
  { names: /\.(xlsx?|xlsm|csv)$/i, Icon: IconFileSpreadsheet },
  { names: /\.docx?$/i, Icon: IconFileText },
  { names: /\.pdf$/i, Icon: IconFileTypePdf },
];

export function FileIcon({ file }: { file: string }) {
  const Icon = icons.find(({ names }) => names.test(file))?.Icon ?? IconFile;

  return <Icon size={16} color="var(--ink-faint)" aria-hidden />;
}
