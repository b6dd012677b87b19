import type { Report } from "@kostka/base";
import type { Chart } from "@kostka/charts";
import type { VNode } from "preact";
import { say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";
import { downloadReport } from "./transfer.ts";

/** A report in each format, and on paper. It is made only when it is asked for. */
export function ReportDownloads({ report, charts }: { report: () => Report; charts: () => readonly Chart[] }): VNode {
  return (
    <div class="actions end">
      {(["html", "md", "csv", "xlsx"] as const).map((format) => (
        <Button
          key={format}
          kind="quiet"
          label={`${say("Download", "Stáhnout")} ${format.toUpperCase()}`}
          onClick={() => downloadReport(report(), format, charts())}
        >
          {format.toUpperCase()}
        </Button>
      ))}
      <Button kind="primary" onClick={() => print()}>
        {say("Print", "Tisk")}
      </Button>
    </div>
  );
}
