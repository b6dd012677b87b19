import { idsOf } from "@kostka/base";
import { type Equipment, GRIPS, SKILL_POINT_TYPES, SKILL_TYPES, UNARMED } from "@kostka/workbench/character-choices";
import { itemsIn } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, translate } from "../../../state/preferences.ts";
import { ruleset } from "../../../state/rules.ts";
import { Button, type Options, optionsOf, SelectField, TextField } from "../../../ui/fields.tsx";
import { RowTools } from "../../../ui/row-tools.tsx";
import { Budget, CountField, type StepProps } from "./parts.tsx";

const rankBounds = (): { max: number } => ({ max: ruleset.value.drdplus.skillRanks.highest });

export function SkillsStep({ character: { skills = {} }, update, left }: StepProps): VNode {
  const [name, setName] = useState("");
  const add = (): void => {
    update({ skills: { ...skills, [name.trim()]: { rank: 1 } } });
    setName("");
  };
  const isNew = name.trim() !== "" && !Object.hasOwn(skills, name.trim());
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isNew) add();
  };
  const { exchange } = ruleset.value.drdplus.skillRanks;
  return (
    <>
      {left && (
        <Budget
          figures={[
            ...idsOf(SKILL_POINT_TYPES).map((it) => [translate(SKILL_POINT_TYPES[it]), left.skills.left[it]] as const),
            [say("in all", "celkem"), left.skills.totalLeft],
          ]}
        />
      )}
      {Object.entries(skills).map(([key, skill]) => (
        <div key={key} class="skill">
          <CountField
            label={key}
            value={skill.rank}
            bounds={rankBounds()}
            onChange={(rank) => update({ skills: { ...skills, [key]: { ...skill, rank } } })}
          />
          <SelectField
            label={say("Type", "Druh")}
            value={skill.type ?? ""}
            options={[["", "–"], ...optionsOf(SKILL_TYPES)]}
            onChange={(type) => update({ skills: { ...skills, [key]: { ...skill, type: type || undefined } } })}
          />
          <RowTools
            name={key}
            onRemove={() =>
              update({ skills: Object.fromEntries(Object.entries(skills).filter(([other]) => other !== key)) })
            }
          />
        </div>
      ))}
      <form class="form inline" onSubmit={submit}>
        <TextField isScratch label={say("New skill", "Nová dovednost")} value={name} onChange={setName} />
        <Button onClick={add} disabled={!isNew}>
          {say("Add", "Přidat")}
        </Button>
      </form>
      <p class="hint">
        {say(
          `A rank costs 1 point of its type, or ${exchange} first-level points of others. A skill of no type is taken from the total only. The skills with a weapon, a shield and armour are physical, and are under Equipment.`,
          `Stupeň stojí 1 bod svého druhu, nebo ${exchange}× tolik bodů jiného druhu z první úrovně. Dovednost bez druhu se odečte jen z celkového počtu. Boj se zbraní, štít a zbroj jsou fyzické dovednosti a zadávají se v kroku Výbava.`,
        )}
      </p>
    </>
  );
}

const itemOptions = (kind: "weapon" | "shield" | "armour" | "helm"): Options<string> =>
  optionsOf(itemsIn(ruleset.value, "drdplus", kind));

export function EquipmentStep({ character: { equipment = UNARMED }, update }: StepProps): VNode {
  const change = (part: Partial<Equipment>): void => update({ equipment: { ...equipment, ...part } });
  const worn = [
    ["shield", say("Shield", "Štít"), itemOptions("shield")],
    ["armour", say("Armour", "Zbroj"), itemOptions("armour")],
    ["helm", say("Helm", "Přilba"), itemOptions("helm")],
  ] as const;
  const skills = [
    ["weaponSkill", say("Weapon skill", "Boj se zbraní")],
    ["shieldSkill", say("Shield skill", "Používání štítu")],
    ["armourSkill", say("Armour skill", "Nošení zbroje")],
  ] as const;
  return (
    <div class="form">
      <SelectField
        wide
        label={say("Weapon", "Zbraň")}
        value={equipment.weapon}
        options={itemOptions("weapon")}
        onChange={(weapon) => change({ weapon })}
      />
      <SelectField
        label={say("Grip", "Držení")}
        value={equipment.grip}
        options={optionsOf(GRIPS)}
        onChange={(grip) => change({ grip })}
      />
      {worn.map(([key, label, options]) => (
        <SelectField<string>
          key={key}
          wide={key !== "shield"}
          label={label}
          value={equipment[key] ?? ""}
          options={[["", "–"], ...options]}
          onChange={(item) => change({ [key]: item || undefined })}
        />
      ))}
      {skills.map(([key, label]) => (
        <CountField
          key={key}
          label={label}
          value={equipment[key]}
          bounds={rankBounds()}
          onChange={(rank) => change({ [key]: rank })}
        />
      ))}
    </div>
  );
}
