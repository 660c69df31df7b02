import type { ShippedComponent } from "@tieout/shared/components";
import { Loaded } from "../../ui/states.tsx";
import { VersionDiff } from "./diff/VersionDiff.tsx";
import { useVersion } from "./queries.ts";

interface Props {
  /** Null compares it with nothing. */
  since: number | null;
  content: Omit<ShippedComponent, "version">;
}

/** How some content differs from a published version of the same component. */
export function Changes({ since, content }: Props) {
  const earlier = useVersion(content.id, since);
  const after = { ...content, version: 0 };
  if (since === null) return <VersionDiff before={null} after={after} />;

  return (
    <Loaded query={earlier}>
      {({ component, surroundings }) => (
        <VersionDiff before={component} after={after} context={surroundings} />
      )}
    </Loaded>
  );
}
