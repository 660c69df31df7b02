-- AlterEnum
ALTER TYPE "ComponentAction" ADD VALUE 'reviewed';

-- AlterTable
ALTER TABLE "ComponentDraft" ADD COLUMN     "isClosed" BOOLEAN NOT NULL DEFAULT false;
