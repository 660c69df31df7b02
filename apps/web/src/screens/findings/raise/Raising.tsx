import { createStore, useStore } from "@mantine/store";
import type { Evidence } from "@tieout/shared";
import { lazy, useEffect } from "react";
import { Deferred } from "../../../ui/states.tsx";

const RaiseDialog = lazy(() => import("./RaiseDialog.tsx"));

const store = createStore<{ evidence?: Evidence[] }>({});

const stop = () => store.setState({});

/** Opens the form for a new finding, from any screen of a project. */
export function startRaising(evidence: Evidence[]): void {
  store.setState({ evidence });
}

/** The frame holds the form, so that what is typed in it outlasts the viewer that it was opened from. */
export function Raising() {
  const { evidence } = useStore(store);
  useEffect(() => stop, []);

  return (
    evidence && (
      <Deferred quiet>
        <RaiseDialog selected={evidence} onClose={stop} />
      </Deferred>
    )
  );
}
