// One member or foe: their state, their chance, and the taps that change them.
import { formatNumber, formatSigned } from "@kostka/base";
import type { FighterNow } from "@kostka/workbench/table";
import { markEdge, markFighter, markHarm, markParts, markUse } from "@kostka/workbench/table-marks";
import type { VNode } from "preact";
import { language, say, translate } from "../../../state/preferences.ts";
import { edgeWords, Figure, percent, STATUSES, Toggle } from "./parts.tsx";
import type { Table } from "./use-table.ts";

interface Props {
  readonly table: Table;
  readonly who: FighterNow;
}

/** Damage, and below 0 healing. Any blow is a few of these. */
const AMOUNTS = [5, 2, 1, -1, -5];

/** A smaller chance of death rounds to nothing. */
const NOTABLE = 0.005;

const signed = (value: number): string => formatSigned(value, language.value);

function Points({ table: { now }, who: { points, lost, malus, status, index } }: Props): VNode {
  const isIdle = now.scene?.check?.members[index]?.isHindered === false;
  const wounds = `${say("wounds", "zranění")} ${lost}`;
  return (
    <span class="table-points">
      {points !== undefined && (
        <b>
          {formatNumber(points - lost, language.value)}/{points}
        </b>
      )}
      {(points === undefined || !now.hasHitPoints) && lost > 0 && ` ${wounds}`}
      {status === "down" && now.scene?.kind === "rest" && ` ${translate(STATUSES.down)}`}
      {malus?.value ? `, ${say("malus", "postih")} ${signed(malus.value)}` : ""}
      {malus?.value && isIdle ? ` (${say("only in a fight", "jen v boji")})` : ""}
    </span>
  );
}

/** What the present scene holds for a member. */
function Prospect({ table: { now, replay, isStale }, who }: Props): VNode | null {
  const { scene, hasAdvantage } = now;
  const { status, index, points } = who;
  const isResting = scene?.kind === "rest" && status === "down";
  if (status !== "up" && !isResting) return <p class="table-status">{translate(STATUSES[status])}</p>;
  if (!scene || who.foeIn !== undefined) return null;
  if (scene.kind === "check") {
    const own = scene.check?.members[index];
    if (!own) return null;
    const bonus = !hasAdvantage && own.edge !== 0 ? ` (${signed(own.edge)})` : "";
    const label = own.rolls ? say("succeeds", "uspěje") : say("need not roll", "házet nemusí");
    return <Figure value={percent(own.chance)} label={label + bonus} />;
  }
  if (!scene.concerns[index]) return <p class="hint">{say("not affected", "netýká se")}</p>;
  if (points === undefined || (!replay && !isStale)) return null;
  const own = replay?.present.members[index];
  if (scene.kind === "rest") {
    const { p10, p90 } = own?.left ?? {};
    // The replay counts no points below 0.
    const least = p10 === 0 ? "≤0" : p10?.toString();
    const value = p10 === p90 ? least : `${least}–${p90}`;
    return <Figure value={value} label={say("after the rest", "po odpočinku")} isStale={isStale} />;
  }
  const death = own && own.death.probability >= NOTABLE ? `, ${say("dies", "zemře")} ${percent(own.death)}` : "";
  return (
    <Figure value={own && percent(own.knockOut)} label={say("goes down", "jde k zemi") + death} isStale={isStale} />
  );
}

/** The last two places of the row, whose use depends on the scene. */
function SceneTaps({ table, who }: Props): VNode | null {
  const { now, marks, mark } = table;
  const { name, index, status } = who;
  const { kind, check, concerns } = now.scene ?? {};
  const own = check?.members[index];
  if (status === "dead") return null;
  if (status === "out" || (kind === "fight" && status === "up")) {
    const isOut = status === "out";
    const words = translate(STATUSES.out);
    return (
      <Toggle
        hasBox
        isOn={isOut}
        label={`${name}: ${words}`}
        onClick={() => mark((it) => markFighter(it, who, () => ({ isOut: !isOut })))}
      >
        {words}
      </Toggle>
    );
  }
  if (own) {
    return (
      <>
        {edgeWords(table).map(([direction, word, short]) => (
          <Toggle
            key={direction}
            isOn={now.hasAdvantage ? own.edge === direction : undefined}
            label={`${name}: ${word}`}
            onClick={() => mark((it) => markEdge(it, [{ index, edge: own.edge }], direction, now.hasAdvantage))}
          >
            {short}
          </Toggle>
        ))}
      </>
    );
  }
  if ((kind !== "harm" && kind !== "rest") || !concerns?.[index]) return null;
  const isDone = marks.scenes[now.at]?.parts?.[index]?.isDone === true;
  const words = say("marked", "zapsáno");
  return (
    <Toggle
      hasBox
      isOn={isDone}
      label={`${name}: ${words}`}
      onClick={() => mark((it) => markParts(it, [index], () => ({ isDone: !isDone })))}
    >
      {words}
    </Toggle>
  );
}

function MalusChoice({ table: { mark }, who }: Props): VNode | null {
  const { name, malus, status } = who;
  if (!malus?.applies || status !== "up") return null;
  const words = say("Malus, by the Will roll", "Postih podle hodu na Vůli");
  return (
    <div class="table-extras" data-due={malus.value === undefined}>
      <span>{words}</span>
      {malus.choices.map((value) => (
        <Toggle
          key={value}
          isOn={malus.value === value}
          label={`${name}: ${say("wound malus", "postih za zranění")} ${signed(value)}`}
          onClick={() =>
            mark((it) => markFighter(it, who, () => ({ malus: malus.value === value ? undefined : value })))
          }
        >
          {signed(value)}
        </Toggle>
      ))}
    </div>
  );
}

/** Limited uses, and in a scene for the others whether this member is one of them. */
function Extras({ table: { now, marks, mark }, who }: Props): VNode | null {
  const { name, index, actions, status, foeIn } = who;
  const source = foeIn === undefined ? now.scene?.othersThan : undefined;
  if (status !== "up" || (actions.length === 0 && source === undefined)) return null;
  const hasSucceeded = !now.scene?.concerns[index];
  const madeIt = `${say("Made it in", "Úspěch ve scéně")} ${marks.scenes[source ?? 0]?.name}`;
  return (
    <div class="table-extras">
      {source !== undefined && (
        <Toggle
          hasBox
          isOn={hasSucceeded}
          label={`${name}: ${madeIt}`}
          onClick={() => mark((it) => markParts(it, [index], () => ({ hasSucceeded: !hasSucceeded }), source))}
        >
          {madeIt}
        </Toggle>
      )}
      {actions.map((action) => {
        const { left, uses } = action;
        const tap = left > 0 ? say("use one", "použít") : say("renew", "obnovit");
        return (
          <Toggle
            key={action.index}
            label={`${name}: ${action.name} ${left}/${uses}, ${tap}`}
            onClick={() => mark((it) => markUse(it, who, action, left > 0 ? 1 : -uses))}
          >
            {left > 0 ? action.name : <s>{action.name}</s>}&nbsp;<b>{`${left}/${uses}`}</b>
          </Toggle>
        );
      })}
    </div>
  );
}

export function FighterRow({ table, who }: Props): VNode {
  const { adventure, now, mark } = table;
  const { name, points, lost, status, index } = who;
  const share = points ? Math.max(0, 1 - lost / points) : 0;
  const reaches = who.foeIn === undefined ? now.scene?.check?.members[index]?.reaches : undefined;
  const isIdle = who.foeIn === undefined && now.scene?.check?.members[index]?.rolls === false;
  return (
    <li class="table-fighter" data-status={status} data-idle={isIdle}>
      <div class="table-who">
        <h3>{name}</h3>
        <Points table={table} who={who} />
        {points !== undefined && <span class="table-bar" data-low={share <= 0.5} style={{ "--left": share }} />}
      </div>
      <Prospect table={table} who={who} />
      {reaches && (
        <p class="hint table-tiers">
          {reaches.map((chance, tier) => `${now.scene?.check?.thresholds[tier]}+: ${percent(chance)}`).join(" · ")}
        </p>
      )}
      <div class="table-taps">
        {AMOUNTS.map((amount) => {
          const label = `${name}: ${amount > 0 ? say("damage", "zranění") : say("healing", "léčení")} ${Math.abs(amount)}`;
          return (
            <button
              key={amount}
              type="button"
              class={amount > 0 ? "damage" : "healing"}
              aria-label={label}
              title={label}
              aria-disabled={status === "dead" || (amount < 0 && lost === 0)}
              onClick={() => mark((it) => markHarm(it, adventure, who, amount))}
            >
              {signed(-amount)}
            </button>
          );
        })}
        <div>
          <SceneTaps table={table} who={who} />
        </div>
      </div>
      <MalusChoice table={table} who={who} />
      <Extras table={table} who={who} />
    </li>
  );
}
