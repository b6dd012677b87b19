import type { VNode } from "preact";
import { useJob } from "../../../engine/client.ts";
import { say, translate } from "../../../state/preferences.ts";
import { ProblemNote } from "../../../ui/fields.tsx";
import { Results } from "../../../ui/results.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import type { Reading } from "../reading.ts";
import { GoToPrepare } from "../views.tsx";
import { Scope, SheetView } from "./sheet-view.tsx";
import { Spotlight } from "./spotlight.tsx";

/** Every member's exact chance at every check. */
export function OddsView({ reading }: { reading: Reading }): VNode {
  const computed = useJob("sheet", [reading]);
  const sheet = computed.value;
  return (
    <Results of={computed}>
      <ProblemNote problem={computed.problem} />
      {sheet && sheet.rows.length > 0 && <SheetView sheet={sheet} adventure={reading.adventure} />}
      {sheet && <Spotlight sheet={sheet} />}
      {sheet?.rows.length === 0 && (
        <div class="card stack">
          <Remarks warnings={sheet.omissions.map(translate)} />
          <Scope sheet={sheet} />
          <p>
            {say(
              "Once the adventure has a character and a check, everyone's chance at it appears here.",
              "Jakmile bude v dobrodružství postava a hod, uvidíte tu, jakou má kdo šanci.",
            )}
          </p>
          <div class="actions">
            <GoToPrepare />
          </div>
        </div>
      )}
    </Results>
  );
}
