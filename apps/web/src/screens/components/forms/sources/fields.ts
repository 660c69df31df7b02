import { type Localized, mapValues } from "@tieout/shared";
import type { AttachmentView, DataCard, DataSource } from "@tieout/shared/components";
import { booksNames } from "../../../materials/aspects.ts";
import type { Field, FieldsFor, Labelled } from "../shapes/field.ts";

/** These forms draw their own controls, since a source says what can be chosen. The diff words its changes from this. */
const named = (label: Localized, hint?: Localized) => ({ type: "code", label, hint }) satisfies Field;

const view = named({ zh: "视图", en: "View" });
const keyColumn = named({ zh: "标识公司的列", en: "Column that picks a company" });

export const attachmentFields = {
  view,
  keyColumn,
  nameColumn: named({ zh: "文件名所在的列", en: "Column for the file's name" }),
  contentColumn: named(
    { zh: "文件所在的列", en: "Column for the file" },
    { zh: "其内容、地址或路径。", en: "Its bytes, address or path." },
  ),
} satisfies FieldsFor<AttachmentView>;

export const dataSourceFields = {
  connection: named(
    { zh: "连接", en: "Connection" },
    { zh: "地址和密码由管理员保管。", en: "An administrator keeps its address and password." },
  ),
  attachments: {
    type: "group",
    label: { zh: "附件", en: "Attachments" },
    fields: attachmentFields,
    optional: true,
  },
} satisfies FieldsFor<DataSource>;

export const forms = {
  long: {
    label: { zh: "每行一个数字", en: "A figure in each row" },
    hint: { zh: "某一列的代码说明它是哪个科目。", en: "A code in one column says which item it is." },
  },
  wide: {
    label: { zh: "每行一个期间", en: "A period in each row" },
    hint: { zh: "每个科目各占一列。", en: "Each item has a column of its own." },
  },
  register: {
    label: { zh: "台账", en: "A register" },
    hint: { zh: "每行一台设备、一笔借款等。", en: "A machine, a loan or the like in each row." },
  },
} satisfies Record<DataCard["mapping"]["form"], Labelled>;

export const codesField = {
  type: "group",
  label: { zh: "口径代码", en: "Scope codes" },
  fields: {},
} satisfies Field;

function aspect(label: Localized) {
  const fields = {
    value: named({ zh: "固定为", en: "Always" }),
    column: named({ zh: "列", en: "Column" }),
    codes: codesField,
  };
  return { type: "group", label, fields } satisfies Field;
}

export const mappingFields = {
  form: { type: "variant", label: { zh: "记录的形式", en: "Form of the records" }, options: forms },
  periodColumn: named(
    { zh: "期间所在的列", en: "Column for the period" },
    { zh: "期末日、月份或年份。", en: "Its last day, month or year." },
  ),
  itemColumn: named({ zh: "科目代码所在的列", en: "Column for the item's code" }),
  valueColumn: named({ zh: "金额所在的列", en: "Column for the amount" }),
  scope: aspect({ zh: "口径", en: "Scope" }),
  unit: aspect({ zh: "单位", en: "Unit" }),
  currency: aspect({ zh: "币种", en: "Currency" }),
  items: {
    type: "group",
    label: { zh: "科目", en: "Items" },
    hint: {
      zh: "利润表和现金流量表的科目须为本年累计数。",
      en: "Income and cash flows must be year to date.",
    },
    fields: {},
  },
  register: named({ zh: "台账", en: "Register" }),
  fields: {
    type: "group",
    label: { zh: "各字段所在的列", en: "Column for each field" },
    hint: { zh: "没有的字段请留空。", en: "Leave blank those that the view lacks." },
    fields: {},
  },
} satisfies Record<string, Field>;

export const dataCardFields = {
  source: named({ zh: "数据源", en: "Data source" }),
  view,
  keyColumn,
  books: {
    type: "choice",
    label: { zh: "账套", en: "Books" },
    options: mapValues(booksNames, (label) => ({ label })),
    optional: true,
    place: "half",
  },
  decimals: {
    type: "integer",
    label: { zh: "金额精确到小数点后几位", en: "Decimals that amounts are exact to" },
    least: 0,
    most: 8,
    fallback: 2,
    place: "half",
  },
  mapping: { type: "group", label: { zh: "对应关系", en: "Mapping" }, fields: mappingFields },
} satisfies FieldsFor<DataCard>;

const money = { unit: { value: 0 }, currency: { value: "CNY" } };
const figures = { periodColumn: "", scope: { value: "unspecified" }, ...money, items: {} };

export const blankMappings = {
  long: { form: "long", ...figures, itemColumn: "", valueColumn: "" },
  wide: { form: "wide", ...figures },
  register: { form: "register", register: "", fields: {}, ...money },
};

export const blankCard = { source: "", view: "", keyColumn: "", mapping: blankMappings.long };
