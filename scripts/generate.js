import { runPackage } from "./commands.js";

// Generating a client never runs the schema engine, and naming any executable stops Prisma downloading it.
runPackage("prisma", ["generate", "--no-hints"], { env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath } });
