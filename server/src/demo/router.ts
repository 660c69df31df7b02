import { basename } from "node:path";
import { projectProcedure, router } from "../access/index.ts";
import { supplementsOf } from "./manifest.ts";

export function demoRouter(folder: string) {
  return router({
    /** Corrected files to try in a demo project. Empty for any other. */
    supplements: projectProcedure("project.read").query(async ({ input: { projectId } }) => {
      const paths = await supplementsOf(folder, projectId);

      return paths.map((path, index) => ({
        file: basename(path),
        url: `/api/projects/${projectId}/supplements/${index}`,
      }));
    }),
  });
}
