// The rest of the evening from the present state, and what that replay takes for granted.
import { formatNumber, text, uniqueTexts } from "@kostka/base";
import type { VNode } from "preact";
import type { Replay } from "../../../engine/table.ts";
import { language, say, translate } from "../../../state/preferences.ts";
import { Remarks } from "../../../ui/tables.tsx";
import { Figure, outlookOf, percent, STATUSES } from "./parts.tsx";
import type { Table } from "./use-table.ts";

const TAKEN_FOR_GRANTED = {
  check: text(
    "This check is still to be rolled, with the difficulty and changes set here. Once you mark what it did, go on to the next scene, or its harm counts twice.",
    "Tento hod teprve přijde, a to s obtížností a úpravami, které jste tu nastavili. Jakmile zapíšete jeho následky, přejděte na další scénu, jinak se započtou dvakrát.",
  ),
  fight: text(
    "This fight goes on with a new round, against the foes who are left. Marking a wound ends any surprise.",
    "Tento boj pokračuje novým kolem proti protivníkům, kteří zbývají. Zapsaným zraněním končí i případné překvapení.",
  ),
  harm: text(
    "This harm is still to come for whoever does not have it marked.",
    "Toto zranění teprve čeká každého, kdo ho ještě nemá zapsané.",
  ),
  rest: text(
    "This rest is still to come for whoever does not have it marked. The points after it include any healing actions that the party then uses.",
    "Tento odpočinek teprve čeká každého, kdo ho ještě nemá zapsaný. Stav po odpočinku počítá i s léčením, které pak družina použije.",
  ),
};

function Premises({ table: { now }, replay }: { table: Table; replay: Replay }): VNode {
  const trials = formatNumber(replay.trials, language.value);
  const fighters = [...now.party, ...(now.scene?.foes ?? [])];
  const unrolled = fighters.filter(
    ({ status, malus }) => status === "up" && malus?.applies && malus.value === undefined,
  );
  const names = unrolled.map(({ name }) => name).join(", ");
  return (
    <ul class="hint table-premises">
      <li>{translate(TAKEN_FOR_GRANTED[replay.present.kind])}</li>
      {names && (
        <li>
          {say(
            `Where no malus is marked, Kostka makes the Will roll itself: ${names}.`,
            `Kde není postih zapsaný, hází na Vůli Kostka sama: ${names}.`,
          )}
        </li>
      )}
      <li>
        {say(
          "Wounds and spent uses are as marked. Later scenes are as prepared, and the party never retreats. An earlier scene with no outcome counts as skipped.",
          "Zranění a spotřebované akce platí tak, jak jsou zapsané. Další scény proběhnou podle přípravy a družina nikdy neustoupí. Dřívější scéna bez výsledku se bere jako přeskočená.",
        )}
      </li>
      <li>
        {say(
          `Evenings played: ${trials}. The chances are good to about one percentage point.`,
          `Odehraných večerů: ${trials}. Šance jsou přesné zhruba na jeden procentní bod.`,
        )}
      </li>
    </ul>
  );
}

function Fates({ table: { now }, replay: { party } }: { table: Table; replay: Replay }): VNode | null {
  if (party.every(({ points }) => points === undefined)) return null;
  return (
    <table class="table-fates">
      <thead>
        <tr>
          <th scope="col">{say("Character", "Postava")}</th>
          <th scope="col">{say("Goes down", "Jde k zemi")}</th>
          <th scope="col">{say("Dies", "Zemře")}</th>
        </tr>
      </thead>
      <tbody>
        {party.map(({ name, points, canDie, knockedOut, dead }, index) => {
          const status = now.party[index]?.status ?? "up";
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              {status === "dead" || status === "out" ? (
                <td colSpan={2}>{translate(STATUSES[status])}</td>
              ) : (
                <>
                  <td>
                    {status === "down" ? translate(STATUSES.down) : points === undefined ? "–" : percent(knockedOut)}
                  </td>
                  <td>{canDie ? percent(dead) : "–"}</td>
                </>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function FromHere({ table }: { table: Table }): VNode {
  const { now, replay, isStale } = table;
  const title = say("From here", "Odsud dál");
  const assumptions = uniqueTexts([...(now.scene?.check?.assumptions ?? []), ...(replay?.assumptions ?? [])]);
  return (
    <section class="card stack table-replay" aria-label={title}>
      <h2>{title}</h2>
      {replay ? (
        <>
          <div class="stack" data-stale={isStale}>
            <div class="table-figures">
              {outlookOf(table).map(({ label, value }) => (
                <Figure key={label} label={label} value={value} />
              ))}
            </div>
            <Fates table={table} replay={replay} />
          </div>
          <Premises table={table} replay={replay} />
        </>
      ) : (
        <p class="hint">{say("Playing…", "Odehrávám večer…")}</p>
      )}
      <Remarks warnings={replay?.warnings.map(translate)} assumptions={assumptions.map(translate)} />
    </section>
  );
}
