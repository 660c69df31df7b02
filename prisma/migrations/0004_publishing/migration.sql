-- CreateEnum
CREATE TYPE "ComponentAction" AS ENUM ('shipped', 'offered', 'drafted', 'imported', 'edited', 'discarded', 'published', 'rolled_back', 'retired');

-- AlterEnum
CREATE TYPE "ComponentStatus_new" AS ENUM ('published', 'rolled_back', 'retired');
ALTER TABLE "Component" ALTER COLUMN "status" TYPE "ComponentStatus_new" USING ("status"::text::"ComponentStatus_new");
ALTER TYPE "ComponentStatus" RENAME TO "ComponentStatus_old";
ALTER TYPE "ComponentStatus_new" RENAME TO "ComponentStatus";
DROP TYPE "public"."ComponentStatus_old";

-- AlterTable
ALTER TABLE "Component" ADD COLUMN     "note" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "publishedById" TEXT,
ADD COLUMN     "replay" JSONB,
ADD COLUMN     "unprovenReason" TEXT;

-- CreateTable
CREATE TABLE "ComponentDraft" (
    "id" TEXT NOT NULL,
    "domain" "Domain" NOT NULL,
    "pack" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" "ComponentKind" NOT NULL,
    "content" JSONB NOT NULL,
    "note" TEXT NOT NULL DEFAULT '',
    "revision" INTEGER NOT NULL DEFAULT 1,
    "follows" INTEGER,
    "ownerId" TEXT,
    "editorIds" TEXT[],
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ComponentDraft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ComponentEvent" (
    "id" SERIAL NOT NULL,
    "domain" "Domain" NOT NULL,
    "key" TEXT NOT NULL,
    "action" "ComponentAction" NOT NULL,
    "version" INTEGER,
    "shippedVersion" INTEGER,
    "shippedHash" TEXT,
    "actorId" TEXT,
    "reason" TEXT NOT NULL DEFAULT '',
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ComponentEvent_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ComponentDraft_domain_key_idx" ON "ComponentDraft"("domain", "key");

-- CreateIndex
CREATE INDEX "ComponentEvent_domain_key_idx" ON "ComponentEvent"("domain", "key");

-- Every version so far came with a release.
INSERT INTO "ComponentEvent" (domain, key, action, version, "shippedVersion", "shippedHash", at)
SELECT domain, key, 'shipped', version, version, hash, "createdAt" FROM "Component" ORDER BY version;

CREATE FUNCTION keep_published_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' OR to_jsonb(NEW) - 'status' <> to_jsonb(OLD) - 'status' THEN
    RAISE EXCEPTION '% version % is published, and cannot change', OLD.key, OLD.version;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER keep_published_version BEFORE UPDATE OR DELETE ON "Component"
FOR EACH ROW EXECUTE FUNCTION keep_published_version();
