import type { Localized } from "@tieout/shared";
import { Refusal } from "@tieout/shared/refusal";

/** Members read these, so none names an address, a view or a column. */
const texts = {
  unreachable: {
    zh: "无法连接数据源。请稍后重试，或联系管理员。",
    en: "The source could not be reached. Try again later, or ask an administrator.",
  },
  untrusted: {
    zh: "无法与数据源建立可信的加密连接。请管理员检查它的证书。",
    en: "No trusted, encrypted connection to the source could be made. An administrator should check its certificate.",
  },
  denied: {
    zh: "数据源拒绝了访问。请管理员检查账号、密码和权限。",
    en: "The source refused access. An administrator should check the account, its password and its rights.",
  },
  unconnected: {
    zh: "该数据源的连接尚未配置，或需要重新输入密码。请联系管理员。",
    en: "The source's connection is not set up, or needs its password again. Ask an administrator.",
  },
  retired: {
    zh: "该数据卡已停用，或不再适用于本项目。请联系规则负责人。",
    en: "This data card is no longer in force for this project. Ask a rule owner.",
  },
  notAllowed: {
    zh: "管理员未允许读取这部分数据。",
    en: "An administrator has not allowed this data to be read.",
  },
  outside: {
    zh: "数据源指向了允许范围之外的位置，未予读取。请联系管理员。",
    en: "The source pointed outside the place that is allowed, so it was not followed. Ask an administrator.",
  },
  missing: {
    zh: "数据源中找不到所需的表或文件。请联系管理员。",
    en: "The source lacks the table or file that was asked for. Ask an administrator.",
  },
  column: {
    zh: "数据源中缺少数据卡所需的列。请联系规则负责人。",
    en: "The source lacks a column that the data card needs. Ask a rule owner.",
  },
  malformed: {
    zh: "数据源返回的内容不是预期的记录格式。请联系管理员。",
    en: "What the source gave is not records in the expected form. Ask an administrator.",
  },
  empty: {
    zh: "数据源中没有该公司的记录。请核对它在数据源中的名称或编号。",
    en: "The source has no records for this company. Check the name or number by which the source knows it.",
  },
  rows: {
    zh: "记录数超过管理员设定的上限，因此一条也未读取。",
    en: "There are more records than an administrator allows, so none was read.",
  },
  size: {
    zh: "数据源返回的内容超过大小上限，未予读取。",
    en: "What the source gave is over the size limit, so none of it was read.",
  },
  time: {
    zh: "数据源未在规定时间内返回，读取已停止。请稍后重试。",
    en: "The source did not answer in the time allowed, so reading was stopped. Try again later.",
  },
  failed: {
    zh: "数据源报告了错误。请稍后重试，或联系管理员。",
    en: "The source reported an error. Try again later, or ask an administrator.",
  },
} satisfies Record<string, Localized>;

export type Reason = keyof typeof texts;

/** A source could not be read. It never holds the source's own message, which may repeat a credential. */
export class Failure extends Refusal {
  readonly reason: Reason;
  /** A code such as `ECONNREFUSED`, for the admin. */
  readonly detail: string | null;

  constructor(reason: Reason, detail: string | null = null) {
    super("conflict", `source.${reason}`, texts[reason]);
    this.reason = reason;
    this.detail = detail;
  }
}

/** The codes of Node, PostgreSQL and MySQL. */
const codes: [Reason, RegExp][] = [
  ["time", /^(57014|ER_QUERY_TIMEOUT)$/],
  ["untrusted", /CERT|SSL|TLS|SIGNATURE/],
  ["unreachable", /^(ECONN|EHOST|ENET|EAI_|ENOTFOUND|ETIMEDOUT|UND_ERR_|PROTOCOL_CONNECTION|08|57P0)/],
  ["denied", /^(28|42501|EACCES|EPERM)|ACCESS_DENIED/],
  ["missing", /^(ENOENT|ENOTDIR|42P01|3D000|ER_NO_SUCH_TABLE|ER_BAD_DB_ERROR)$/],
];

function codeOf(error: unknown): string | null {
  if (!(error instanceof Error)) return null;

  const code = "code" in error ? String(error.code) : "";
  return /^[A-Z\d_]{2,50}$/.test(code) ? code : codeOf(error.cause);
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;

  const code = codeOf(error);
  const [reason = "failed"] = codes.find(([, pattern]) => pattern.test(code ?? "")) ?? [];
  return new Failure(reason, code);
}
