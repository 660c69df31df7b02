import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

/** pdf.js fetches these as a page needs them. Without the character maps, Chinese text can come out blank. */
function pdfResources(): Plugin {
  const source = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

  return {
    name: "pdf-resources",
    async writeBundle({ dir = "dist" }) {
      for (const folder of ["cmaps", "standard_fonts", "wasm", "iccs"]) {
        await cp(join(source, folder), join(dir, "pdf", folder), { recursive: true });
      }
    },
  };
}

/** The server sends these copies as they are, and compresses nothing itself. */
function compressedCopies(): Plugin {
  return {
    name: "compressed-copies",
    async writeBundle({ dir = "dist" }) {
      for (const file of await readdir(join(dir, "assets"))) {
        const path = join(dir, "assets", file);
        await writeFile(`${path}.gz`, await promisify(gzip)(await readFile(path), { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  plugins: [react(), pdfResources(), compressedCopies()],
  resolve: { conditions: ["tieout-source", ...defaultClientConditions] },
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 900 },
});
