// An intent as a sentence.
import { numbered } from "@kostka/base";
import { boundInWords, readBound, type Subject } from "@kostka/workbench/adventure";
import { say, translate } from "../../../state/preferences.ts";
import { type Draft, fighterName, sceneName } from "../draft.ts";

/** What happens, as it follows "The chance that". */
function clauseOf(subject: Subject, { obstacles, party }: Draft): string {
  const scene = "scene" in subject ? numbered(obstacles.map(sceneName))[subject.scene] : "";
  const who = "member" in subject ? fighterName(party[subject.member], subject.member) : "";
  const [en, cs] = [`“${scene}”`, `„${scene}“`];
  switch (subject.of) {
    case "evening":
      return {
        death: say("someone dies", "někdo zemře"),
        knockOut: say("someone goes down or dies", "někdo jde k zemi či zemře"),
        finished: say("the party finishes", "družina dojde do konce"),
        defeat: say("the party is defeated", "družina bude poražena"),
        ended: say("a scene ends the evening", "večer ukončí některá scéna"),
      }[subject.outcome];
    case "scene":
      return {
        passed: say(`${en} is played and passed`, `na scénu ${cs} dojde a družina v ní uspěje`),
        reached: say(`${en} is played`, `dojde na scénu ${cs}`),
        death: say(`someone dies in ${en}`, `ve scéně ${cs} někdo zemře`),
        knockOut: say(`someone goes down in ${en}`, `ve scéně ${cs} jde někdo k zemi`),
      }[subject.outcome];
    case "member":
      return {
        standing: say(`${who} is up at the end`, `${who} bude na konci na nohou`),
        knockedOut: say(`${who} goes down or dies`, `${who} jde k zemi či zemře`),
        dead: say(`${who} dies`, `${who} zemře`),
      }[subject.outcome];
    case "check":
      return {
        anyone: say(`anyone passes ${en} in one try each`, `hod ${cs} napoprvé vyjde aspoň jednomu`),
        everyone: say(`everyone passes ${en} in one try each`, `hod ${cs} napoprvé vyjde všem`),
      }[subject.outcome];
    case "roll":
      return say(`${who} passes ${en} in one try`, `${who} napoprvé zvládne hod ${cs}`);
  }
}

/** `line` is missing while the limits cannot be read. Words that name no subject stay as they were written. */
export function intentInWords(subject: Subject | string, line: string | undefined, draft: Draft): string {
  if (typeof subject === "string") return subject;
  const clause = clauseOf(subject, draft);
  const bound = line === undefined ? "…" : `${translate(boundInWords(readBound(line)))}.`;
  return say(`The chance that ${clause} should be ${bound}`, `Šance, že ${clause}, má být ${bound}`);
}
