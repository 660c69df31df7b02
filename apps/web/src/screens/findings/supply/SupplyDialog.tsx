import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { Dialog } from "../../../ui/dialogs.tsx";
import { Failure, Loaded } from "../../../ui/states.tsx";
import { type Finding, useFinding } from "../queries.ts";
import { Result } from "./Result.tsx";
import { SupplyForm } from "./SupplyForm.tsx";
import { strings } from "./strings.ts";
import { useSupplying } from "./supplying.ts";
import { Vetting } from "./Vetting.tsx";
import { Waiting } from "./Waiting.tsx";

/** Choose, upload, settle any look-alike, link, check again, and read what changed. */
export function SupplyDialog({ finding, onClose }: { finding: Finding; onClose: () => void }) {
  const { t } = useLanguage();
  const details = useFinding(finding.id);
  const { sending, linking, leave } = useSupplying();

  // A material that replaces another takes that one's id.
  const [replaced, setReplaced] = useState<Record<string, string>>({});
  const delivery = sending.data && {
    ...sending.data,
    materialIds: sending.data.materialIds.map((id) => replaced[id] ?? id),
  };

  function close(): void {
    leave(delivery);
    onClose();
  }

  function stage() {
    if (!delivery) {
      return (
        <Loaded query={details}>
          {(loaded) => (
            <SupplyForm finding={loaded} sending={sending} onSubmit={sending.mutate} onCancel={close} />
          )}
        </Loaded>
      );
    }

    const link = () => linking.mutate(delivery);
    if (linking.data) return <Result finding={finding} runId={linking.data.id} onClose={close} />;
    if (linking.error) return <Failure error={linking.error} retry={link} />;
    if (linking.isPending) return <Waiting>{t(strings.checking)}</Waiting>;

    return (
      <Vetting
        delivery={delivery}
        onReplaced={(id, earlierId) => setReplaced({ ...replaced, [id]: earlierId })}
        onVetted={link}
      />
    );
  }

  return (
    <Dialog title={t(strings.titleFor(finding.number))} size={680} onClose={close}>
      {stage()}
    </Dialog>
  );
}
