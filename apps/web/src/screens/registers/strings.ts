import { mostEntriesAdded } from "@tieout/shared";
import { counted, type Strings } from "../../language/language.tsx";

const count = (number: number) => number.toLocaleString("en");

export const examples = {
  amount: { zh: "如 4000万", en: "such as 40m" },
  percent: { zh: "如 5.2%", en: "such as 5.2%" },
  date: { zh: "如 2026/3/1", en: "such as 2026-03-01" },
} satisfies Strings;

export const strings = {
  registers: { zh: "台账", en: "Registers" },
  party: { zh: "主体", en: "Party" },
  find: { zh: "查找", en: "Find" },
  attention: (rows: number) => ({
    zh: `只看待核实的（${count(rows)}）`,
    en: `Only those to verify (${count(rows)})`,
  }),
  none: { zh: "无", en: "none" },
  add: { zh: "添加", en: "Add" },
  paste: { zh: "粘贴", en: "Paste" },
  history: { zh: "历史", en: "History" },
  edit: { zh: "编辑", en: "Edit" },
  remove: { zh: "删除", en: "Remove" },
  giveEvidence: { zh: "补充依据", en: "Give evidence" },
  source: { zh: "来源", en: "Source" },
  total: { zh: "合计", en: "Total" },
  blank: { zh: "空白", en: "Blank" },
  duplicate: { zh: "重复", en: "Duplicate" },
  moreSources: (more: number) => ({ zh: `另 ${more} 处`, en: `+${more}` }),
  selectHow: { zh: "点击任一格，查看来源或更正。", en: "Select a cell to see its source, or to correct it." },

  unknown: { zh: "还没有这方面的信息", en: "Nothing is known of this yet" },
  unknownHow: {
    zh: "上传含有这张表的材料后会自动填入，也可以手工添加，或从 Excel 复制后粘贴。",
    en: "It fills from a material that has this table. You can also add entries, or paste them from Excel.",
  },
  stateEmpty: { zh: "声明没有", en: "State that there are none" },
  statingEmpty: (register: string) => ({
    zh: `声明没有：${register}`,
    en: `State that there are none: ${register}`,
  }),
  isEmpty: { zh: "已声明没有", en: "Said to have none" },
  emptyContradicted: (by: string) => ({
    zh: `${by}曾声明没有，但下表列有内容。检查以下表为准。`,
    en: `${by} said that there are none, but some are listed. Checks go by the list.`,
  }),
  noMatch: { zh: "没有符合条件的行", en: "No row matches" },
  showAll: { zh: "显示全部", en: "Show all" },

  details: { zh: "所选行的来源", en: "Sources of the selected row" },
  differs: {
    zh: "各来源的数值不一致。请对照原件，确认或更正其中之一。",
    en: "Its sources disagree. Check them, and confirm or correct one.",
  },
  mayRepeat: {
    zh: "另一份材料中有同名的一行，两者都已计入。如果是同一笔，请剔除此行；否则请确认。",
    en: "Another material has a row of this name, and both count. Strike this one out if they are the same, or else confirm it.",
  },
  isDuplicate: {
    zh: "同一编号出现了不止一次，只计一次。",
    en: "Its number is listed more than once. It counts once.",
  },
  statedMeans: {
    zh: "没有依据的内容可以提示问题，但不能使检查通过。",
    en: "With no evidence it can raise an issue, but never passes a check.",
  },
  lapsed: (file: string) => ({
    zh: `原先的依据《${file}》已被替换或撤回，请重新给出依据。`,
    en: `Its evidence, ${file}, has been replaced or withdrawn. Give it evidence again.`,
  }),
  enteredBy: (name: string) => ({ zh: `${name}录入`, en: `Entered by ${name}` }),
  vouchedBy: (name: string) => ({ zh: `${name}自行核对`, en: `Vouched for by ${name}` }),
  youVouch: {
    zh: "引用材料即表示你已核对其中确有此内容。系统不会代为核对，台账和底稿的来源注释都会写明你的姓名。",
    en: "By citing a material you vouch that it says this. Tieout does not check, and the register and the report's source notes will name you.",
  },
  removing: { zh: "删除这条记录？", en: "Remove this entry?" },
  removeShown: (entries: number) => ({
    zh: `删除本页 ${entries} 条手工记录`,
    en: `Remove the ${entries} entries on this page`,
  }),
  removeMeans: {
    zh: "删除的内容不再参与检查，但仍保留在历史中。",
    en: "What is removed no longer counts in checks, and stays in the history.",
  },

  adding: (register: string) => ({ zh: `添加：${register}`, en: `Add to: ${register}` }),
  editing: (register: string) => ({ zh: `编辑：${register}`, en: `Edit: ${register}` }),
  changedMeanwhile: {
    zh: "在你填写期间，这条记录已被修改。请先在历史中核对。",
    en: "This entry changed while you were typing. Check its history first.",
  },
  evidence: { zh: "依据", en: "Evidence" },
  noEvidence: { zh: "没有依据（据述，未核实）", en: "None (stated, unverified)" },
  findPlace: { zh: "在材料中查找位置", en: "Find the place in it" },
  place: { zh: "位置", en: "Place" },
  forReviewers: {
    zh: "这份材料仅主审员可见，引用它的记录也将仅主审员可见。",
    en: "This material is for reviewers only, and so is an entry that cites it.",
  },
  note: { zh: "说明（如：谁在何时所述）", en: "Note, such as who said so and when" },

  pasting: (register: string) => ({ zh: `粘贴：${register}`, en: `Paste into: ${register}` }),
  pasteHere: {
    zh: "从 Excel 复制后粘贴到这里，带不带表头都可以",
    en: "Paste cells from Excel here, with or without their header",
  },
  next: { zh: "下一步", en: "Next" },
  tooMany: {
    zh: `一次最多粘贴 ${count(mostEntriesAdded)} 行、100 列。更长的清单请作为材料上传。`,
    en: `At most ${count(mostEntriesAdded)} rows of 100 columns can be pasted at once. Upload a longer list as a material.`,
  },
  bareAmounts: { zh: "未写单位的金额按", en: "Amounts with no unit are in" },
  column: (number: number) => ({ zh: `第 ${number} 列`, en: `Column ${number}` }),
  skip: { zh: "（不导入）", en: "(leave out)" },
  taken: { zh: "是否导入", en: "Whether it is taken" },
  takeRow: (number: number) => ({ zh: `导入第 ${number} 行`, en: `Take row ${number}` }),
  cellAt: (row: number, column: string) => ({ zh: `第 ${row} 行，${column}`, en: `Row ${row}, ${column}` }),
  needsColumn: (field: string) => ({
    zh: `请指定「${field}」所在的列。`,
    en: `Say which column is "${field}".`,
  }),
  noRows: { zh: "请至少勾选一行。", en: "Tick at least one row." },
  toMend: (rows: number) => ({
    zh: `有 ${rows} 行需要更正，或取消勾选。`,
    en: `${counted(rows, "row")} to correct, or to untick.`,
  }),
  showFirst: { zh: "转到第一处", en: "Go to the first" },
  addRows: (rows: number) => ({ zh: `添加 ${count(rows)} 行`, en: `Add ${counted(rows, "row")}` }),

  historyOf: (register: string) => ({
    zh: `手工记录的历史：${register}`,
    en: `History of entries: ${register}`,
  }),
  noHistory: { zh: "还没有手工录入的内容。", en: "Nobody has made an entry yet." },
  added: { zh: "添加", en: "Added" },
  changed: { zh: "修改", en: "Changed" },
  removed: { zh: "删除", en: "Removed" },
} satisfies Strings;
