import { entryOf, type Setting } from "@tieout/shared";
import { ruleSetSchema } from "@tieout/shared/components";
import { type Content, contentOf } from "../components/index.ts";
import { type Library, latestOf } from "./library.ts";

function settingsIn(content: Content | undefined): Record<string, Setting> {
  return ruleSetSchema.safeParse(content?.body).data?.settings ?? {};
}

/** A release's version with the company's own thresholds, wherever they keep their name and their format. */
export function withOwnThresholds(arrival: Content, library: Library): Content {
  const latest = latestOf(library, arrival.id);
  if (!latest || !arrival.body.settings) return arrival;

  const shipped = library.versions.findLast(({ key, publishedById }) => key === arrival.id && !publishedById);
  const [theirs, packs] = [settingsIn(contentOf(latest)), settingsIn(shipped && contentOf(shipped))];

  function carried(name: string, setting: Setting): Setting {
    const [own, given] = [entryOf(theirs, name), entryOf(packs, name)];
    if (!own || own.example || own.format !== setting.format) return setting;

    // A pack may fix a value too, such as a legal limit, and a release may then move it.
    const isPacks = given?.example === false && given.value === own.value;
    return isPacks ? setting : { ...setting, value: own.value, example: false };
  }

  const settings = Object.entries(settingsIn(arrival)).map(([name, each]) => [name, carried(name, each)]);
  return { ...arrival, body: { ...arrival.body, settings: Object.fromEntries(settings) } };
}
