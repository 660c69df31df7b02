-- CreateEnum
CREATE TYPE "View" AS ENUM ('members', 'reviewers');

-- CreateEnum
CREATE TYPE "Severity" AS ENUM ('high', 'medium', 'low');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('explained', 'mitigated', 'condition', 'not_applicable');

-- AlterEnum
ALTER TYPE "StepStatus" ADD VALUE 'partial';
ALTER TYPE "StepStatus" ADD VALUE 'waiting';

-- DropIndex
DROP INDEX "Check_runId_identity_key";

-- DropIndex
DROP INDEX "Finding_projectId_identity_key";

-- AlterTable
ALTER TABLE "Check" ADD COLUMN     "asks" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "basis" TEXT,
ADD COLUMN     "inputHash" TEXT,
ADD COLUMN     "opinion" JSONB,
ADD COLUMN     "raises" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sources" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "view" "View" NOT NULL DEFAULT 'members';

-- AlterTable
ALTER TABLE "Component" ADD COLUMN     "title" JSONB;

-- AlterTable
ALTER TABLE "Finding" ADD COLUMN     "answer" JSONB,
ADD COLUMN     "askedAgain" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "authorId" TEXT,
ADD COLUMN     "severity" "Severity",
ADD COLUMN     "view" "View" NOT NULL DEFAULT 'members',
ADD COLUMN     "written" JSONB,
ALTER COLUMN "checkId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "planKey" TEXT,
ADD COLUMN     "profile" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "parentId" TEXT,
ADD COLUMN     "published" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "requestKeys" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "reviewersSnapshotId" TEXT;

-- AlterTable
ALTER TABLE "RunStep" ADD COLUMN     "componentId" TEXT,
ADD COLUMN     "error" JSONB,
ADD COLUMN     "inputHash" TEXT,
ADD COLUMN     "used" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Snapshot" ADD COLUMN     "view" "View" NOT NULL DEFAULT 'members';

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "findingId" TEXT NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "reason" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "standing" BOOLEAN NOT NULL DEFAULT true,
    "authorId" TEXT NOT NULL,
    "audience" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Supplement" (
    "findingId" TEXT NOT NULL,
    "materialId" TEXT NOT NULL,

    CONSTRAINT "Supplement_pkey" PRIMARY KEY ("findingId","materialId")
);

-- CreateIndex
CREATE INDEX "Decision_findingId_idx" ON "Decision"("findingId");

-- CreateIndex
CREATE INDEX "Supplement_materialId_idx" ON "Supplement"("materialId");

-- CreateIndex
CREATE INDEX "Check_identity_idx" ON "Check"("identity");

-- CreateIndex
CREATE UNIQUE INDEX "Check_runId_view_identity_key" ON "Check"("runId", "view", "identity");

-- CreateIndex
CREATE INDEX "Finding_checkId_idx" ON "Finding"("checkId");

-- CreateIndex
CREATE UNIQUE INDEX "Finding_projectId_view_identity_key" ON "Finding"("projectId", "view", "identity");

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Supplement" ADD CONSTRAINT "Supplement_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Supplement" ADD CONSTRAINT "Supplement_materialId_fkey" FOREIGN KEY ("materialId") REFERENCES "Material"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "Component" SET title = COALESCE(body -> 'title', jsonb_build_object('zh', key, 'en', key));
ALTER TABLE "Component" ALTER COLUMN title SET NOT NULL;

-- A basis is the SHA-256 of the hashes that a check read, as a JSON list.
UPDATE "Check" SET
  raises = result = 'issue',
  asks = CASE WHEN result = 'issue' THEN missing ELSE '[]' END,
  sources = ARRAY(SELECT DISTINCT cited ->> 'versionId' FROM jsonb_array_elements(evidence) cited),
  basis = encode(sha256(convert_to(replace(jsonb_path_query_array(reads, '$[*].hash')::text, ' ', ''), 'UTF8')), 'hex');
ALTER TABLE "Check" ALTER COLUMN basis SET NOT NULL;

-- Each closing by a reviewer becomes a decision. The last one stands if its finding still has its reason.
INSERT INTO "Decision" (id, "findingId", outcome, reason, basis, standing, "authorId", audience, "createdAt")
SELECT
  gen_random_uuid()::text,
  finding.id,
  CASE event.detail ->> 'to' WHEN 'not_applicable' THEN 'not_applicable' ELSE 'explained' END::"Outcome",
  event.detail ->> 'reason',
  raising.basis,
  finding.reason IS NOT NULL AND event.number = max(event.number) OVER (PARTITION BY finding.id),
  event."actorId",
  finding.audience,
  event.at
FROM "Finding" finding
JOIN "Check" raising ON raising.id = finding."checkId"
JOIN "Event" event ON event."subjectId" = finding.id AND event.type = 'finding.moved'
  AND event.detail ->> 'to' IN ('resolved', 'not_applicable');
ALTER TABLE "Finding" DROP COLUMN reason;

-- A summary names its findings. Each is where the last event before the run's end left it.
UPDATE "Run" run SET published = true, summary = (
  SELECT jsonb_object_agg(change, COALESCE(ids, '[]'))
  FROM unnest(ARRAY['resolved', 'stillOpen', 'raised', 'reopened', 'askedAgain']) change
  LEFT JOIN (
    SELECT change, jsonb_agg(id) ids FROM (
      SELECT DISTINCT ON (event."subjectId") event."subjectId" id, CASE
        WHEN event.detail ->> 'run' = run.number::text THEN substr(event.type, length('finding.') + 1)
        WHEN event.type <> 'finding.resolved' AND COALESCE(event.detail ->> 'to', '') NOT IN ('resolved', 'not_applicable')
          THEN 'stillOpen'
      END change
      FROM "Event" event
      WHERE event."projectId" = run."projectId"
        AND event.type IN ('finding.raised', 'finding.resolved', 'finding.reopened', 'finding.moved')
        AND event.number < (
          SELECT max(ending.number) FROM "Event" ending WHERE ending."subjectId" = run.id AND ending.type = 'run.finished'
        )
      ORDER BY event."subjectId", event.number DESC
    ) latest
    GROUP BY change
  ) changes USING (change)
)
WHERE status IN ('completed', 'partial');
