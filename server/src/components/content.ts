import { hashOf } from "@tieout/shared";
import { shippedComponentSchema } from "@tieout/shared/components";
import type { z } from "zod";
import { type Component, fromJson } from "../platform/index.ts";

/** A component apart from its version number, which differs from one installation to the next. */
export const contentSchema = shippedComponentSchema.omit({ version: true });
export type Content = z.infer<typeof contentSchema>;

export function contentHash({ id, kind, title, effectiveFrom, scope, dependencies, body }: Content): string {
  return hashOf({ id, kind, title, effectiveFrom, scope, dependencies, body });
}

export function contentOf({
  key,
  kind,
  title,
  effectiveFrom,
  scope,
  dependencies,
  body,
}: Component): Content {
  return {
    id: key,
    kind,
    title: fromJson(title),
    effectiveFrom: effectiveFrom.toISOString().slice(0, 10),
    scope: fromJson(scope),
    dependencies,
    body: fromJson(body),
  };
}

/** A version takes effect at the server's own midnight. */
export function today(): string {
  return new Date().toLocaleDateString("sv");
}
