import { z } from "zod";

// Zod tries `new Function` when its first schema is built, which the page's policy forbids and reports.
z.config({ jitless: true });
