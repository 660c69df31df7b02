import { createStore, useStore } from "@mantine/store";
import { useEffect, useEffectEvent } from "react";

const store = createStore<{ take?: (files: File[]) => void }>({});

/** While its component is mounted, files that are dropped on the window go to `take`, and not straight into the project. */
export function useDroppedFiles(take: (files: File[]) => void): void {
  const onDrop = useEffectEvent(take);

  useEffect(() => {
    store.setState({ take: (files) => onDrop(files) });
    return () => store.setState({});
  }, []);
}

/** What takes dropped files, if anything has asked for them. */
export function useTaker() {
  return useStore(store).take;
}
