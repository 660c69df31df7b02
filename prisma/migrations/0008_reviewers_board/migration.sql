-- The order of the cards that only reviewers see.
INSERT INTO "Document" ("id", "projectId", "audience")
SELECT 'board/' || "id" || '/reviewers', "id", ARRAY['reviewers'] FROM "Project";
