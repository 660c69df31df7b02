import type { ShippedComponent } from "@tieout/shared/components";

interface Props {
  /** Null for a first version. */
  before: ShippedComponent | null;
  after: ShippedComponent;
}

export function VersionDiff(_versions: Props) {
  return null;
}
