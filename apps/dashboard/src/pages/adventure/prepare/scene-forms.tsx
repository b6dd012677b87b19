// What each kind of scene shows at once, and what it folds away.
import { formatCount, type Noun, toNumber } from "@kostka/base";
import type { SceneKind } from "@kostka/workbench/adventure";
import { language, say, translate } from "../../../state/preferences.ts";
import { type EffectDraft, isEmpty, type SceneDraft } from "../draft.ts";
import { type Editing, inside } from "./editor.ts";
import { example, flagPart, gistOf, onlyIf, type Part, type Section, textPart } from "./parts.tsx";
import { conditionParts, effectParts, membersPart, noteSection, type Surroundings, whoParts } from "./shared-parts.tsx";

export interface SceneForm {
  readonly main: readonly Part[];
  readonly sections: readonly Section[];
}

const TRY: Noun = { en: ["try", "tries"], cs: ["pokus", "pokusy", "pokusů", "pokusu"] };
const SUCCESS: Noun = { en: ["success", "successes"], cs: ["úspěch", "úspěchy", "úspěchů", "úspěchu"] };

const counted =
  (noun: Noun) =>
  (typed: string): string => {
    const count = toNumber(typed);
    return count === undefined ? typed : formatCount(count, noun, language.value);
  };

const endPart = (effect: Editing<EffectDraft>, label: string): Part =>
  flagPart(inside(effect, "end", false), label, say("ends the evening", "konec večera"));

function halfPart({ value, onChange }: Editing<EffectDraft>): Part {
  return flagPart(
    {
      value: value.damage === "half",
      onChange: (isOn) => onChange({ ...value, damage: isOn ? "half" : "" }),
      problems: [],
    },
    say("Half the damage of a failure", "Polovina zranění z neúspěchu"),
  );
}

function successParts(scene: Editing<SceneDraft>, around: Surroundings): Part[] {
  const success = inside(scene, "onSuccess", {});
  const [damage, ...others] = effectParts(success, around);
  const half = halfPart(success);
  const { fall, damage: failureDamage } = scene.value.onFailure ?? {};
  return [
    ...(half.gist ? [] : [damage]),
    ...others,
    ...onlyIf(!isEmpty([fall, failureDamage]), { ...half, problems: half.gist ? damage.problems : [] }),
    endPart(success, say("If the scene succeeds, the evening ends here", "Když scéna vyjde, večer tím končí")),
  ];
}

function checkForm(scene: Editing<SceneDraft>, around: Surroundings): SceneForm {
  const { system, party } = around;
  const { who } = scene.value;
  const failure = inside(scene, "onFailure", {});
  const edges = { advantage: say("Advantage", "Výhoda"), disadvantage: say("Disadvantage", "Nevýhoda") };
  const rolling: Section = {
    title: say("Who rolls", "Kdo hází"),
    parts: [
      ...whoParts(scene, say("Who rolls", "Kdo hází"), around),
      textPart(inside(scene, "need", ""), say("Successes needed", "Kolik jich musí uspět"), {
        placeholder: who === "anyone" ? "1" : say("all", "všichni"),
        brief: (it) => `${say("at least", "aspoň")} ${counted(SUCCESS)(it)}`,
      }),
      textPart(inside(scene, "tries", ""), say("Tries for each", "Kolik má každý pokusů"), {
        placeholder: "1",
        brief: counted(TRY),
      }),
    ],
    hint:
      who === "others"
        ? say(
            "Once the party has passed the earlier scene, those who had no success of their own in it roll here.",
            "Když dřívější scéna družině vyjde, házejí tu ti, kdo v ní sami neuspěli nebo neházeli.",
          )
        : undefined,
  };
  const circumstances = [
    textPart(inside(scene, "x", ""), say("Difficulty X", "Obtížnost X")),
    textPart(inside(scene, "modifier", ""), translate(system.printing.modifier)),
    textPart(inside(scene, "opponent", ""), say("Opponent", "Protivník"), {
      placeholder: example(system.printing.exampleOpponent),
      size: "double",
    }),
    ...(["advantage", "disadvantage"] as const).flatMap((key) =>
      onlyIf(system.advantage, membersPart(inside(scene, key, []), edges[key], party)),
    ),
  ];
  return {
    main: [],
    sections: [
      rolling,
      {
        title: say("On failure", "Při neúspěchu"),
        parts: [
          ...effectParts(failure, around),
          endPart(failure, say("If the scene fails, the evening ends here", "Když scéna nevyjde, večer tím končí")),
        ],
      },
      { title: say("On success", "Při úspěchu"), parts: successParts(scene, around) },
      { title: say("Circumstances", "Okolnosti"), parts: circumstances },
    ],
  };
}

function surpriseParts(
  scene: Editing<SceneDraft>,
  key: "partySurprised" | "foesSurprised",
  around: Surroundings,
): Part[] {
  const [label, brief] = {
    partySurprised: [say("The party is surprised", "Družina je překvapená"), say("the party", "družina")],
    foesSurprised: [say("The foes are surprised", "Protivníci jsou překvapení"), say("the foes", "protivníci")],
  }[key];
  const isOn = scene.value[key] !== undefined;
  const condition = isOn ? conditionParts(inside(scene, key, {}), around) : [];
  const when = gistOf(condition);
  const onChange = (isWanted: boolean): void => scene.onChange({ ...scene.value, [key]: isWanted ? {} : undefined });
  return [
    flagPart({ value: isOn, onChange, problems: [] }, label, when ? `${brief} (${when})` : brief),
    ...condition.map((part) => ({ ...part, label: `${label} › ${part.label}`, gist: undefined })),
  ];
}

function fightForm(scene: Editing<SceneDraft>, around: Surroundings): SceneForm {
  const end = (key: "onFailure" | "onSuccess", label: string): Part =>
    flagPart(inside(inside(scene, key, {}), "end", false), label);
  return {
    main: [],
    sections: [
      {
        title: say("Surprised", "Překvapení"),
        parts: [...surpriseParts(scene, "foesSurprised", around), ...surpriseParts(scene, "partySurprised", around)],
        hint: say("A surprised side does nothing in the first round.", "Překvapená strana v prvním kole nejedná."),
      },
      {
        title: say("End of the fight", "Konec boje"),
        parts: [
          textPart(inside(scene, "rounds", ""), say("Rounds at most", "Nejvýše kol"), { placeholder: "30" }),
          end("onSuccess", say("Winning ends the evening", "Vítězstvím večer končí")),
          end("onFailure", say("Running out of rounds ends the evening", "Když kola dojdou, večer končí")),
        ],
        hint: say(
          "If a foe is still up after the last round, the scene counts as a failure.",
          "Když po posledním kole některý protivník ještě stojí, scéna se počítá jako neúspěch.",
        ),
      },
    ],
  };
}

function harmForm(scene: Editing<SceneDraft>, around: Surroundings): SceneForm {
  const harm = inside(scene, "harm", {});
  const title = say("Who suffers it", "Koho zasáhne");
  return {
    main: effectParts(harm, around),
    sections: [
      { title, parts: whoParts(scene, title, around) },
      { title: say("Ending", "Konec"), parts: [endPart(harm, say("The evening ends here", "Večer tím končí"))] },
    ],
  };
}

function restForm(scene: Editing<SceneDraft>): SceneForm {
  return {
    main: [
      textPart(inside(scene, "rest", ""), say("Each heals by", "Každý si vyléčí"), {
        placeholder: example("1k6"),
      }),
      flagPart(inside(scene, "restores", false), say("Spells and actions are restored", "Obnoví se kouzla a akce")),
    ],
    sections: [],
  };
}

const FORMS: Record<SceneKind, typeof checkForm> = {
  check: checkForm,
  fight: fightForm,
  harm: harmForm,
  rest: restForm,
};

/** All but the name, the check and the foes. */
export function sceneForm(scene: Editing<SceneDraft>, around: Surroundings): SceneForm {
  const { main, sections } = FORMS[scene.value.kind](scene, around);
  const condition: Section = {
    title: say("Condition", "Podmínka"),
    parts: conditionParts(scene, around),
    hint: say(
      "The scene is played only if all that is filled in holds.",
      "Scéna se hraje, jen když platí vše vyplněné.",
    ),
  };
  return { main, sections: [...sections, condition, noteSection(scene)] };
}

/** All but the name and the check, in a line. */
export function sceneGist(value: SceneDraft, around: Surroundings): string {
  const { main, sections } = sceneForm({ value, onChange: () => undefined, problems: [] }, around);
  const foes = (value.fight ?? []).map(({ name, count }) => (count ? `${count}× ${name}` : name));
  const folded = sections.map(({ title, parts }) => gistOf(parts) && `${title}: ${gistOf(parts)}`);
  return [foes.join(", "), gistOf(main), ...folded].filter(Boolean).join(" · ");
}
