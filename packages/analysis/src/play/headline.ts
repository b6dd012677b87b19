import { formatCount, formatNumber, type Language, text } from "@kostka/base";
import type { Played, PlayedScene, Share } from "./played.ts";
import { EVENING, formatShare, leadersOf, shareOfEvenings } from "./report-shares.ts";

/** A scene's name, with its number if another has the same. */
export function sceneNames({ scenes }: Played): string[] {
  const counts = new Map<string, number>();
  for (const { name } of scenes) counts.set(name, (counts.get(name) ?? 0) + 1);
  return scenes.map(({ name }, index) => (counts.get(name) === 1 ? name : `${index + 1}. ${name}`));
}

function deathClause({ chances: { death }, party, trials }: Played, language: Language): string {
  const [count, share] = [formatNumber(trials, language), formatShare(death, trials, language)];
  if (!party.some(({ canDie }) => canDie))
    return text("The party lacks the numbers to work out a death", "Na výpočet smrti družině chybějí čísla")[language];
  const who = party.every(({ canDie }) => canDie)
    ? text("", "")
    : text(" (of those who have the numbers for it)", " (z těch, kdo na to mají čísla)");
  if (death.probability === 0)
    return text(
      `Nobody${who.en} died in any evening played (${count})`,
      `Za ${formatCount(trials, EVENING, "cs")} nikdo${who.cs} nezemřel`,
    )[language];
  if (death.probability === 1)
    return text(
      `Someone${who.en} died in every evening played (${count})`,
      `Každý odehraný večer (${count}×) někdo${who.cs} zemřel`,
    )[language];
  return text(`The chance that someone${who.en} dies is ${share}`, `Na ${share} někdo${who.cs} zemře`)[language];
}

function finishClause({ chances: { finished }, trials }: Played, language: Language): string {
  const [count, share] = [formatNumber(trials, language), formatShare(finished, trials, language)];
  if (finished.probability === 0)
    return text(`the party never finished (0 of ${count})`, `družina nedošla do konce ani jednou (0/${count})`)[
      language
    ];
  if (finished.probability === 1)
    return text(`the party finished every time (${count} of ${count})`, `družina došla do konce pokaždé (${count}×)`)[
      language
    ];
  return text(`the party finishes ${share} of the time`, `na ${share} družina dojde do konce`)[language];
}

/** A name for a winner, two for a close race, and none if more scenes than that are level. */
function sceneClause(played: Played, kind: "death" | "knockOut", language: Language): string | undefined {
  const { scenes, trials } = played;
  const shareOf = (scene: PlayedScene): Share => scene[kind];
  const leaders = leadersOf(scenes, shareOf);
  if (leaders.length === 0) return undefined;
  const names = sceneNames(played);
  const [first, second] = leaders.slice(0, 2).map((scene) => names[scenes.indexOf(scene)]);
  const share = shareOfEvenings(shareOf(leaders[0]), trials, language);
  const what =
    kind === "death"
      ? text("a death comes most often in", "nejčastěji se umírá")
      : text("someone goes down most often in", "nejčastěji jde někdo k zemi");
  const where =
    leaders.length === 1
      ? text(`“${first}” (${share})`, `ve scéně „${first}“ (${share})`)
      : leaders.length === 2
        ? text(`“${first}” and “${second}”, about equally`, `ve scénách „${first}“ a „${second}“, zhruba stejně`)
        : text(
            `“${first}” (${share}), though other scenes are as likely within the margin of error`,
            `ve scéně „${first}“ (${share}), ale v mezích chyby stejně i v dalších`,
          );
  return `${what[language]} ${where[language]}`;
}

/** One sentence: the chance of a death, that of finishing, and the scene that kills most, or else that fells most. */
export function eveningHeadline(played: Played, language: Language): string {
  const scene = sceneClause(played, "death", language) ?? sceneClause(played, "knockOut", language);
  const [death, finish] = [deathClause(played, language), finishClause(played, language)];
  if (!scene) return `${death}; ${finish}.`;
  // After a bare „a“, the chance of finishing would seem to cover the scene too.
  return text(`${death}, ${finish}, and ${scene}.`, `${death}, ${finish}; ${scene}.`)[language];
}
