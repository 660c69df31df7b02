import { Tooltip, VisuallyHidden } from "@mantine/core";
import { joinList } from "@tieout/shared";
import { useLanguage } from "../language/language.tsx";
import { Avatar } from "../ui/marks.tsx";
import classes from "./presence.module.css";
import { type Present, usePresence } from "./use-presence.ts";

const title = { zh: "当前在线", en: "Also here" };
const avatarsShown = 5;

export default function Presence({ projectId, me }: { projectId: string; me: Present }) {
  const { t, language } = useLanguage();
  const others = usePresence(projectId, me);
  if (others.length === 0) return null;

  const rest = others.slice(avatarsShown).map(({ name }) => name);

  return (
    <ul className={classes.people} aria-label={t(title)}>
      {others.slice(0, avatarsShown).map((person) => (
        <Tooltip key={person.id} label={person.name}>
          <li>
            <Avatar person={person} size={24} />
            <VisuallyHidden>{person.name}</VisuallyHidden>
          </li>
        </Tooltip>
      ))}
      {rest.length > 0 && (
        <Tooltip label={joinList(rest, language)}>
          <li className={classes.rest}>+{rest.length}</li>
        </Tooltip>
      )}
    </ul>
  );
}
