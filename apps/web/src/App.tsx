import { Loading } from "./ui/states.tsx";

export function App() {
  return <Loading />;
}
