const project = (projectId: string) => `/projects/${projectId}`;

/** Every address in the app. That of a piece of evidence is made by `evidencePath`. */
export const paths = {
  home: "/",
  people: "/people",
  connections: "/connections",
  formats: "/formats",
  itemNames: "/item-names",
  components: "/components",
  component: (id: string) => `/components/${id}`,
  componentVersion: (id: string, version: number) => `/components/${id}/versions/${version}`,
  componentDraft: (id: string, draftId: string) => `/components/${id}/drafts/${draftId}`,
  project,
  findings: (projectId: string) => `${project(projectId)}/findings`,
  finding: (projectId: string, findingId: string) => `${project(projectId)}/findings/${findingId}`,
  comment: (projectId: string, findingId: string, commentId: string) =>
    `${project(projectId)}/findings/${findingId}?comment=${commentId}`,
  checks: (projectId: string) => `${project(projectId)}/checks`,
  run: (projectId: string, runId: string) => `${project(projectId)}/checks/${runId}`,
  materials: (projectId: string) => `${project(projectId)}/materials`,
  material: (projectId: string, versionId: string) => `${project(projectId)}/materials/${versionId}`,
  facts: (projectId: string) => `${project(projectId)}/facts`,
  registers: (projectId: string) => `${project(projectId)}/registers`,
  parties: (projectId: string) => `${project(projectId)}/parties`,
  search: (projectId: string) => `${project(projectId)}/search`,
  scenarios: (projectId: string) => `${project(projectId)}/scenarios`,
  report: (projectId: string) => `${project(projectId)}/report`,
  section: (projectId: string, sectionId: string) => `${project(projectId)}/report/${sectionId}`,
  experience: (projectId: string) => `${project(projectId)}/experience`,
};

/** One page of a photo or of joined photos, as a picture that the browser can show. */
export function pictureUrl(projectId: string, versionId: string, page: number): string {
  return `${originalUrl(projectId, versionId)}/pictures/${page}`;
}

/** Where a version's original bytes are. */
export function originalUrl(projectId: string, versionId: string): string {
  return `/api${paths.material(projectId, versionId)}`;
}
