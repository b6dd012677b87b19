// The present scene in large type, with the party and the foes.

import { type Text, text, toNumber } from "@kostka/base";
import { SCENE_KINDS, type SceneKind } from "@kostka/workbench/adventure";
import type { FighterNow, SceneNow } from "@kostka/workbench/table";
import { leaveScene, markHarm, markScene } from "@kostka/workbench/table-marks";
import type { VNode } from "preact";
import { say, translate } from "../../../state/preferences.ts";
import { houseRules, ruleset } from "../../../state/rules.ts";
import { Button } from "../../../ui/fields.tsx";
import { FighterRow } from "./fighter-row.tsx";
import { Figure, percent, Toggle } from "./parts.tsx";
import type { Table } from "./use-table.ts";

/** These scenes have no outcome to pick, so going on could pass for playing them. */
const TO_MARK: Partial<Record<SceneKind, Text>> = {
  harm: text(
    "Mark the damage with the − buttons. Going on hurts nobody by itself.",
    "Zranění zapište tlačítky −. Přechod na další scénu sám nikoho nezraní.",
  ),
  rest: text(
    "Mark the healing with the + buttons. Going on heals nobody by itself.",
    "Léčení zapište tlačítky +. Přechod na další scénu sám nikoho nevyléčí.",
  ),
};

/** What the scene holds for the party as a whole. */
function Prospect({
  table: { replay, isStale },
  scene: { kind, check },
}: {
  table: Table;
  scene: SceneNow;
}): VNode | null {
  const passes = check?.needsAll ? say("all succeed", "uspějí všichni") : say("they pass", "projdou");
  if (check?.passes) return <Figure value={percent(check.passes)} label={passes} />;
  const canFall = replay?.party.some(({ points }) => points !== undefined) ?? isStale;
  if (kind === "rest" || (!replay && !isStale) || (kind === "harm" && !canFall)) return null;
  const labels = {
    check: passes,
    fight: say("they win", "vyhrají"),
    harm: say("someone goes down", "někdo jde k zemi"),
  };
  const chance = replay?.present[kind === "harm" ? "knockOut" : "passed"];
  return <Figure value={chance && percent(chance)} label={labels[kind]} isStale={isStale} />;
}

/** A rest that heals by a plain number needs no roll, so one tap marks it for all who have none marked. */
function FixedRest({ table: { adventure, marks, now, mark } }: { table: Table }): VNode | null {
  const prepared = adventure.obstacles[now.at] ?? {};
  const amount = "rest" in prepared ? toNumber(String(prepared.rest)) : undefined;
  const waiting = now.party.filter(
    ({ index, status, lost }) =>
      (status === "up" || status === "down") && lost > 0 && !marks.scenes[now.at]?.parts?.[index]?.isDone,
  );
  if (amount === undefined || amount <= 0) return null;
  const heal = (): void => mark((it) => waiting.reduce((sum, who) => markHarm(sum, adventure, who, -amount), it));
  return (
    <div class="table-extras">
      <Button once disabled={waiting.length === 0} onClick={heal}>
        {say("Heal everyone", "Vyléčit všem")} +{amount}
      </Button>
    </div>
  );
}

function SceneHead({ table, scene }: { table: Table; scene: SceneNow }): VNode {
  const { adventure, marks, now, mark } = table;
  const [main, ...others] = scene.lines.map(translate);
  // On a phone the banner that names them is scrolled away.
  const hasHouseRules = houseRules.value[adventure.game] !== undefined || ruleset.value.script !== "";
  const toMark = TO_MARK[scene.kind];
  const isUnderWay = marks.scenes[now.at]?.isUnderWay === true;
  return (
    <div class="table-scene-head">
      <div aria-live="polite">
        <p class="hint">
          {say("Scene", "Scéna")} {now.at + 1}/{marks.scenes.length} · {translate(SCENE_KINDS[scene.kind])}
          {hasHouseRules && ` · ${say("house rules", "domácí pravidla")}`}
        </p>
        <h2>{scene.name}</h2>
      </div>
      <Prospect table={table} scene={scene} />
      <p class="table-roll">{main}</p>
      {others.length > 0 && <p class="hint">{others.join(" · ")}</p>}
      {toMark && <p class="hint">{translate(toMark)}</p>}
      <FixedRest table={table} />
      {scene.note && <p class="table-note">{scene.note}</p>}
      {(scene.mayBeSkipped || scene.hasSurprise) && (
        <div class="table-extras">
          {scene.hasSurprise && (
            <Toggle
              hasBox
              isOn={isUnderWay}
              onClick={() => mark((it) => markScene(it, () => ({ isUnderWay: !isUnderWay })))}
            >
              {say("The surprise is over", "Překvapení pominulo")}
            </Toggle>
          )}
          {scene.mayBeSkipped && (
            <Button once onClick={() => mark((it) => leaveScene(it, adventure, undefined))}>
              {say("Skip this scene", "Přeskočit scénu")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function Fighters({ table, label, all }: { table: Table; label: string; all: readonly FighterNow[] }): VNode {
  return (
    <ul class="table-fighters" aria-label={label}>
      {all.map((who) => (
        <FighterRow key={who.index} table={table} who={who} />
      ))}
    </ul>
  );
}

export function SceneCard({ table }: { table: Table }): VNode {
  const { scene, party, hasHitPoints } = table.now;
  const foes = say("Foes", "Protivníci");
  return (
    <section class="card table-scene" aria-label={say("The present scene", "Právě hraná scéna")}>
      {scene ? (
        <SceneHead table={table} scene={scene} />
      ) : (
        <div class="table-scene-head">
          <h2>{say("The evening is over", "Večer je u konce")}</h2>
        </div>
      )}
      <p class="hint table-legend">
        {hasHitPoints ? say("Hit points", "Životy") : say("Points until down", "Body do bezvědomí")}:{" "}
        {say("− is damage, + is healing", "− je zranění, + léčení")}
      </p>
      <Fighters table={table} label={say("Party", "Družina")} all={party} />
      {scene && scene.foes.length > 0 && (
        <>
          <h2 class="table-side">{foes}</h2>
          <Fighters table={table} label={foes} all={scene.foes} />
        </>
      )}
    </section>
  );
}
