-- CreateTable
CREATE TABLE "RegisterEntry" (
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "current" BOOLEAN NOT NULL DEFAULT true,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "partyId" TEXT NOT NULL,
    "register" TEXT NOT NULL,
    "cells" JSONB NOT NULL,
    "versionId" TEXT,
    "quotation" JSONB,
    "note" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RegisterEntry_pkey" PRIMARY KEY ("projectId","number","revision")
);

-- CreateIndex
CREATE INDEX "RegisterEntry_partyId_register_idx" ON "RegisterEntry"("partyId", "register");

-- CreateIndex
CREATE INDEX "RegisterEntry_versionId_idx" ON "RegisterEntry"("versionId");

-- AddForeignKey
ALTER TABLE "RegisterEntry" ADD CONSTRAINT "RegisterEntry_partyId_fkey" FOREIGN KEY ("partyId") REFERENCES "Party"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RegisterEntry" ADD CONSTRAINT "RegisterEntry_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "MaterialVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Materials in use are read again at the next start, from their stored contents, to fill the new registers.
UPDATE "MaterialVersion" SET "status" = 'reading'
WHERE "current" AND "status" IN ('read', 'partial') AND "contentsHash" IS NOT NULL;
