#!/usr/bin/env node
import { Command, Option } from "commander";
import type { Options } from "./review.ts";
import { fail, language } from "./terminal.ts";

// Each command loads its own code, so that help and mistakes are answered at once.

const program = new Command("tieout").description("Review a deal, with every number traced to its source.");

const json = new Option("--json", "print JSON instead of tables");
const join = new Option("--join", "trust that a photo with no title carries on from the one before it");
const pack = new Option("--pack <name>", "the kind of review").default("leasing");
const lang = new Option("--lang <language>", "the language of messages and of the report")
  .choices(["zh", "en"])
  .default(language, "your locale's");

program
  .command("serve")
  .description("run Tieout, and print the link to open")
  .option("--port <number>", "also PORT (default: 4270)")
  .option("--host <address>", "also HOST (default: 127.0.0.1)")
  .option("--data <folder>", "also TIEOUT_DATA (default: data)")
  .action(async (options: { port?: string; host?: string; data?: string }) => {
    await (await import("./serve.ts")).serveCommand(options);
  });

program
  .command("extract")
  .description("print the facts in these files, folders and archives")
  .argument("<files...>")
  .addOption(join)
  .addOption(pack)
  .addOption(lang)
  .addOption(json)
  .action(async (files: string[], options: Options) => {
    await (await import("./review.ts")).extractCommand(files, options);
  });

program
  .command("check")
  .description("review a folder or an archive of materials, with no server, leaving no data behind")
  .argument("<folder>")
  .option("--amount <amount>", "the amount financed, such as 50000000, 5000万 or 50m")
  .option("--months <number>", "the term of the lease")
  .option("--lease-type <type>", "leaseback or direct")
  .option("--size <size>", "small, medium or large; with the next two, it chooses the plan")
  .option("--stage <stage>", "screening or due_diligence (default: due_diligence)")
  .option("--industry <industry>", "such as manufacturing or construction")
  .option("--date <date>", "the review date, as YYYY-MM-DD (default: today)")
  .option("--docx <file>", "also write the report as a Word file")
  .addOption(join)
  .addOption(pack)
  .addOption(lang)
  .addOption(json)
  .action(async (folder: string, options: Options) => {
    await (await import("./review.ts")).checkCommand(folder, options);
  });

await program.parseAsync().catch(fail);
