import { localizedSchema, type RegisterField } from "@tieout/shared";
import { z } from "zod";
import { words } from "../register-schema.ts";

/** Where money came from. Whatever is none of the others counts among the `receipts` from customers. */
export const origins = ["transfers_in", "loans_in", "other_in", "receipts"] as const;
export type Origin = (typeof origins)[number];

/** How a ledger, which is too long for a snapshot, is summed up for rules. */
export const inflowsSchema = z.object({
  /** The ledger's register, and the one that rules see. */
  ledger: z.string(),
  register: z.string(),
  label: localizedSchema,
  /** Words in a transaction's memo or purpose. */
  words: z.record(z.enum(origins).exclude(["receipts"]), words),
});
export type Inflows = z.infer<typeof inflowsSchema>;

const amount = (zh: string, en: string): RegisterField => ({ label: { zh, en }, type: "amount" });

/** The columns of the register that rules see. */
export const inflowFields: Record<string, RegisterField> = {
  account: { label: { zh: "账号", en: "Account" }, type: "text" },
  account_currency: { label: { zh: "账户币种", en: "The account's currency" }, type: "text" },
  month_end: { label: { zh: "月末", en: "End of the month" }, type: "date" },
  transfers_in: amount("本企业账户间划转", "Transfers between own accounts"),
  loans_in: amount("借款流入", "Loans received"),
  other_in: amount("其他非销售流入", "Other money not from sales"),
  receipts: amount("销售回款", "Receipts from customers"),
  whole_receipts: amount("整月的银行流水", "A statement of the whole month"),
};
