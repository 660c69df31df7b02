-- DropIndex
DROP INDEX "RegisterRow_versionId_position_key";

-- AlterTable
ALTER TABLE "RegisterRow" DROP CONSTRAINT "RegisterRow_pkey",
DROP COLUMN "id",
ADD CONSTRAINT "RegisterRow_pkey" PRIMARY KEY ("versionId", "position");
