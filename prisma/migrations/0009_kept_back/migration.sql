-- DropIndex
DROP INDEX "Finding_projectId_view_identity_key";

-- AlterTable
ALTER TABLE "Finding" ADD COLUMN     "keptBack" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Material" ADD COLUMN     "alsoIn" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "Check_inputHash_idx" ON "Check"("inputHash");
