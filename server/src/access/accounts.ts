import { randomUUID } from "node:crypto";
import { Refusal } from "@tieout/shared";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import type { Db, Tx, User } from "../platform/index.ts";
import { found } from "./policy.ts";

export const shortestPassword = 10;

export const newAccountSchema = z.object({
  name: z.string().trim().min(1).max(80),
  email: z.string().trim().toLowerCase().pipe(z.email().max(254)),
  password: z.string().min(shortestPassword).max(128),
});
type NewAccount = z.infer<typeof newAccountSchema>;

export async function hasRealAccount(db: Db | Tx): Promise<boolean> {
  return (await db.user.count({ where: { domain: "real" }, take: 1 })) > 0;
}

async function create(
  db: Db,
  account: NewAccount,
  roles: User["roles"],
  precondition?: (tx: Tx) => Promise<void>,
) {
  const { name, email } = account;
  const password = await hashPassword(account.password);
  const id = randomUUID();

  await db.$transaction(async (tx) => {
    // Two people who open the link at once must not both become the first.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('tieout.accounts'))`;
    await precondition?.(tx);

    if (await tx.user.findUnique({ where: { email } })) {
      throw new Refusal("conflict", "account.exists", {
        zh: `邮箱 ${email} 已有账号。`,
        en: `There is already an account for ${email}.`,
      });
    }

    const credential = { id: randomUUID(), accountId: id, providerId: "credential", password };
    await tx.user.create({ data: { id, name, email, roles, accounts: { create: credential } } });
  });

  return { id };
}

/** The first real account administers the others. */
export function createFirstAccount(db: Db, account: NewAccount) {
  return create(db, account, ["admin", "rule_owner"], async (tx) => {
    if (!(await hasRealAccount(tx))) return;

    throw new Refusal("conflict", "account.not_first", {
      zh: "首个账号已创建。请登录，或请管理员为你创建账号。",
      en: "The first account has been created. Sign in, or ask an administrator for an account.",
    });
  });
}

/** Gives or takes the role of a real person. It counts from their next request. */
export async function setRuleOwner(db: Db, id: string, isRuleOwner: boolean): Promise<void> {
  const { roles } = found(await db.user.findUnique({ where: { id, domain: "real" } }));
  const others = roles.filter((role) => role !== "rule_owner");

  await db.user.update({ where: { id }, data: { roles: isRuleOwner ? [...others, "rule_owner"] : others } });
}

export function createAccount(db: Db, account: NewAccount) {
  return create(db, account, []);
}
