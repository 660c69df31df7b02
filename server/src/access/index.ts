export * from "./actor.ts";
export * from "./policy.ts";
export * from "./procedures.ts";
export * from "./secret.ts";
