import { useLocation, useParams } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useAddress } from "./board/address.ts";
import { Bar } from "./board/Bar.tsx";
import { Board } from "./board/Board.tsx";
import classes from "./board/board.module.css";
import { cardId } from "./board/CardLink.tsx";
import { List } from "./board/List.tsx";
import { NoMatch } from "./board/NoMatch.tsx";
import { KeptNotes } from "./discussion/KeptNotes.tsx";
import { HandlingContext, useHandling, useHandlingState } from "./handling.ts";
import { CloseDialog } from "./panel/CloseDialog.tsx";
import { FindingPanel } from "./panel/FindingPanel.tsx";
import { type Finding, useFindings } from "./queries.ts";
import { strings } from "./strings.ts";
import { SupplyDialog } from "./supply/SupplyDialog.tsx";
import { Verdict } from "./Verdict.tsx";

export default function FindingsScreen() {
  const { t } = useLanguage();
  const { findingId } = useParams<{ findingId?: string }>();
  const [, navigate] = useLocation();
  const { pathTo } = useAddress();
  const findings = useFindings();
  const handling = useHandlingState();

  function closePanel(id: string): void {
    navigate(pathTo());
    document.getElementById(cardId(id))?.focus();
  }

  return (
    <HandlingContext value={handling}>
      <div className={classes.split}>
        <section className={classes.left} aria-label={t(strings.findings)}>
          <Loaded query={findings}>{(all) => <Findings all={all} />}</Loaded>
        </section>

        {findingId && (
          <FindingPanel key={findingId} findingId={findingId} onClose={() => closePanel(findingId)} />
        )}
      </div>
      {findings.data && <TaskDialog all={findings.data} />}
      <KeptNotes />
    </HandlingContext>
  );
}

function Findings({ all }: { all: Finding[] }) {
  const { isList, narrow } = useAddress();
  const shown = narrow(all);
  const Layout = isList ? List : Board;

  return (
    <>
      <Bar all={all} shownCount={shown.length} />
      {shown.length > 0 && <Layout all={all} shown={shown} />}
      {shown.length === 0 && all.length > 0 && <NoMatch />}
      {/* It can arrive after the cards, and must not shift them under a hand. */}
      <div className={classes.verdict}>
        <Verdict findings={all} />
      </div>
    </>
  );
}

function TaskDialog({ all }: { all: Finding[] }) {
  const { task, setTask } = useHandling();
  const finding = all.find(({ id }) => id === task?.findingId);
  if (!task || !finding) return null;

  const end = () => setTask(undefined);

  return task.kind === "close" ? (
    <CloseDialog finding={finding} task={task} onClose={end} />
  ) : (
    <SupplyDialog finding={finding} onClose={end} />
  );
}
