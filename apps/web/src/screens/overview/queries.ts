import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../api/trpc.ts";
import { useProject } from "../../project/context.ts";

export type Overview = NonNullable<Outputs["figures"]["overview"]>;
export type KeyFigure = Overview["figures"][number];
export type Point = KeyFigure["points"][number];

export function useKeyFigures() {
  const { projectId } = useProject();

  return useQuery(trpc.figures.overview.queryOptions({ projectId }));
}

/** The report's sections. Null until it has been drafted. */
export function useSections() {
  const { projectId } = useProject();

  return useQuery(
    trpc.reports.get.queryOptions(
      { projectId },
      {
        select: (report) =>
          report?.chapters.length ? report.chapters.flatMap(({ sections }) => sections) : null,
      },
    ),
  );
}
