-- AlterTable
ALTER TABLE "Check" ADD COLUMN     "about" JSONB NOT NULL;
