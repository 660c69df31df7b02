import { createContext, use } from "react";
import type { Outputs } from "./trpc.ts";

export type Me = NonNullable<Outputs["access"]["me"]>;

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe is for screens behind the sign-in page");

  return me;
}
