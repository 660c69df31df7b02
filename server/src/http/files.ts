import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { type Action, viewSchema } from "@tieout/shared";
import contentDisposition from "content-disposition";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { authorise, demand, found, signedIn } from "../access/index.ts";
import type { Sessions } from "../access/sessions.ts";
import type { App } from "../app.ts";
import { supplementsOf } from "../demo/index.ts";
import { exportBoard, linkSupplements, readerSchema } from "../findings/index.ts";
import { addMaterial, findVersion, partsOf, pictureAt } from "../materials/index.ts";
import { findExport } from "../reports/index.ts";

const pathSchema = z.object({ projectId: z.string(), id: z.string().default("") });

const pageSchema = z.object({ page: z.coerce.number().int().positive() });

const uploadSchema = z.object({
  name: z
    .string()
    .transform((name) =>
      name
        .replaceAll(/\p{Cc}/gu, "")
        .split(/[/\\]/)
        .map((part) => part.trim())
        .filter((part) => !/^(\.*|[a-z]:)$/i.test(part))
        .join("/"),
    )
    .pipe(z.string().min(1).max(1000)),
  replaces: z.string().optional(),
  view: viewSchema.optional(),
  /** The findings that it is supplied for, divided by commas. */
  findings: z
    .string()
    .transform((ids) => ids.split(","))
    .pipe(z.array(z.string()).max(100))
    .optional(),
});

/** Always as a download, and never as a page: people's files must not run in our origin. */
function asDownload(reply: FastifyReply, file: string) {
  return reply.type("application/octet-stream").header("content-disposition", contentDisposition(file));
}

function sendFile(reply: FastifyReply, path: string, file: string) {
  return asDownload(reply, file).send(createReadStream(path));
}

/** Uploads and downloads, behind the same policy as everything else. */
export function fileRoutes(http: FastifyInstance, app: App, sessions: Sessions): void {
  const { db, shelf } = app;

  async function admit(request: FastifyRequest, action: Action) {
    const { actor } = signedIn(await sessions.sessionOf(request.headers));
    const { projectId, id } = pathSchema.parse(request.params);

    return { id, member: await authorise(db, actor.id, projectId, action) };
  }

  // The body is the file, whatever it claims to be. It is streamed to the store once its sender is admitted.
  http.removeAllContentTypeParsers();
  http.addContentTypeParser("*", (_request, _body, done) => done(null));

  http.post("/api/projects/:projectId/materials", async (request) => {
    const { member } = await admit(request, "material.change");
    const { name, replaces, view, findings } = uploadSchema.parse(request.query);
    if (findings) demand(member, "finding.work");

    // Refusing a file that is too large must leave the socket open for the answer.
    return addMaterial(shelf, member, {
      file: name,
      replaces,
      view,
      bytes: request.raw.iterator({ destroyOnReturn: false }),
      alongWith: findings && ((tx, { materialId }) => linkSupplements(tx, member, findings, [materialId])),
    });
  });

  http.get("/api/projects/:projectId/materials/:id", async (request, reply) => {
    const { member, id } = await admit(request, "project.read");
    const version = await findVersion(db, member, id);

    // Joined photos are downloaded one by one.
    found(partsOf(version).length === 0 || null);
    return sendFile(reply, shelf.files.path(version.hash), version.file);
  });

  // Drawn afresh from its pixels, so that nothing else in the upload reaches the browser as a picture.
  http.get("/api/projects/:projectId/materials/:id/pictures/:page", async (request, reply) => {
    const { member, id } = await admit(request, "project.read");
    const asked = pageSchema.parse(request.params).page;
    const { hash, page } = pictureAt(await findVersion(db, member, id), asked);
    const jpeg = await app.reader.picture({ path: shelf.files.path(hash), page });

    return reply.type("image/jpeg").header("cache-control", "private, max-age=300").send(jpeg);
  });

  http.get("/api/projects/:projectId/exports/:id", async (request, reply) => {
    const { member, id } = await admit(request, "report.export");
    const { hash, file } = await findExport(db, member, id);

    return sendFile(reply, shelf.files.path(hash), file);
  });

  http.get("/api/projects/:projectId/findings.xlsx", async (request, reply) => {
    const { member } = await admit(request, "report.export");
    const { file, bytes } = await exportBoard(db, member, readerSchema.parse(request.query));

    return asDownload(reply, file).send(bytes);
  });

  http.get("/api/projects/:projectId/supplements/:id", async (request, reply) => {
    const { member, id } = await admit(request, "project.read");
    const path = found((await supplementsOf(app.demoFolder, member.projectId))[Number(id)]);

    return sendFile(reply, path, basename(path));
  });
}
