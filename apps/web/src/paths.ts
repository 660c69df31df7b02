const project = (projectId: string) => `/projects/${projectId}`;

/** Every address in the app. That of a piece of evidence is made by `evidencePath`. */
export const paths = {
  home: "/",
  people: "/people",
  project,
  findings: (projectId: string) => `${project(projectId)}/findings`,
  finding: (projectId: string, findingId: string) => `${project(projectId)}/findings/${findingId}`,
  materials: (projectId: string) => `${project(projectId)}/findings#materials`,
  material: (projectId: string, versionId: string) => `${project(projectId)}/materials/${versionId}`,
  scenarios: (projectId: string) => `${project(projectId)}/scenarios`,
  report: (projectId: string) => `${project(projectId)}/report`,
  section: (projectId: string, sectionId: string) => `${project(projectId)}/report/${sectionId}`,
  experience: (projectId: string) => `${project(projectId)}/experience`,
};

/** Where a version's original bytes are. */
export function originalUrl(projectId: string, versionId: string): string {
  return `/api${paths.material(projectId, versionId)}`;
}
