import fc from "fast-check";
import { expect, test } from "vitest";
import { createVault } from "./vault.ts";

test("a secret opens under its own key, for its own destination, and unaltered", () => {
  const vault = createVault("one key");

  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.nat(), (secret, at) => {
      const sealed = vault.seal(secret, "here");
      const altered = Buffer.from(sealed, "base64");
      altered[at % altered.length] ^= 1;

      expect(vault.open(sealed, "here")).toBe(secret);
      expect(vault.seal(secret, "here")).not.toBe(sealed);
      expect(vault.open(sealed, "there")).toBeNull();
      expect(createVault("another key").open(sealed, "here")).toBeNull();
      expect(vault.open(altered.toString("base64"), "here")).toBeNull();
    }),
    { seed: 1, numRuns: 50 },
  );
});
