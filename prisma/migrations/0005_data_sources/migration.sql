-- CreateTable
CREATE TABLE "Connection" (
    "name" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "secret" TEXT,
    "updatedById" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Origin" (
    "versionId" TEXT NOT NULL,
    "source" JSONB NOT NULL,
    "card" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "digest" TEXT,
    "linked" BOOLEAN NOT NULL,
    "readAt" TIMESTAMPTZ(3) NOT NULL,
    "failure" JSONB,

    CONSTRAINT "Origin_pkey" PRIMARY KEY ("versionId")
);

-- AddForeignKey
ALTER TABLE "Origin" ADD CONSTRAINT "Origin_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "MaterialVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;
