import { useSearchParams } from "wouter";
import { useMe } from "../../../api/me.ts";
import { useLanguage } from "../../../language/language.tsx";
import { paths } from "../../../paths.ts";
import { useProject } from "../../../project/context.ts";
import type { Finding } from "../queries.ts";
import { type Facet, facets, narrowed } from "./arrange.ts";

type Setting = Facet | "layout" | "sort";

/** The filters, layout and sorting. They are in the address, so that a link shows a colleague the same. */
export function useAddress() {
  const { projectId } = useProject();
  const { language } = useLanguage();
  const me = useMe();
  const [search, setSearch] = useSearchParams();

  function set(settings: readonly Setting[], value: string): void {
    const next = new URLSearchParams(search);
    for (const setting of settings) {
      if (value) next.set(setting, value);
      else next.delete(setting);
    }

    setSearch(next, { replace: true });
  }

  return {
    isList: search.get("layout") === "list",
    chosen: (setting: Setting) => search.get(setting) ?? "",
    choose: (setting: Setting, value: string) => set([setting], value),
    clearFilters: () => set(facets, ""),
    narrow: (findings: Finding[]) => narrowed(findings, search, { userId: me.id, language }),

    /** Opens a finding, or with none closes the panel, and keeps all else as it is. */
    pathTo: (findingId?: string): string => {
      const path = findingId ? paths.finding(projectId, findingId) : paths.findings(projectId);
      return search.size > 0 ? `${path}?${search}` : path;
    },
  };
}
