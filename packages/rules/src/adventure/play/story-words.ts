// The sentences of a story. A name cannot be declined, nor its gender told, so the Czech needs neither.
import { formatCount, formatNumber, inEach, type Text, text } from "@kostka/base";
import { NOUNS } from "../../system/nouns.ts";

const MOST_FACES = 12;

/** The faces of each roll. */
type Faces = readonly (readonly number[])[];

const shortened = (faces: readonly number[]): string =>
  [...faces.slice(0, MOST_FACES), ...(faces.length > MOST_FACES ? ["…"] : [])].join(", ");

const dice = (rolls: Faces): string => (rolls.length === 0 ? "" : ` [${rolls.map(shortened).join(" / ")}]`);

export const SAYS = {
  check(check: string, x: number | undefined): Text {
    const written = x === undefined ? check : `${check} (X = ${x})`;
    return text(`Check: ${written}`, `Hod: ${written}`);
  },
  rolls: (name: string, faces: Faces, total: number, hasWon: boolean): Text =>
    text(
      `${name} rolls${dice(faces)} for a total of ${formatNumber(total, "en")}, and ${hasWon ? "succeeds" : "fails"}.`,
      `${name} hází${dice(faces)}, celkem ${formatNumber(total, "cs")}: ${hasWon ? "úspěch" : "neúspěch"}.`,
    ),
  passed: text("The party passes.", "Družina uspěla."),
  failed: text("The party fails.", "Družina neuspěla."),

  left: (left: number, most: number): Text =>
    text(` (${formatNumber(left, "en")} of ${most} left)`, ` (zbývá ${formatNumber(left, "cs")}/${most})`),
  takes: (name: string, harm: number, left: Text): Text =>
    text(`${name} takes ${harm}${left.en}.`, `${name} utrpí zranění za ${harm}${left.cs}.`),
  unhurt: (name: string): Text => text(`${name} takes no harm.`, `${name} vyvázne bez zranění.`),
  regains: (name: string, amount: number, left: Text): Text =>
    text(`${name} is healed for ${amount}${left.en}.`, `${name} se léčí o ${amount}${left.cs}.`),
  goesDown: (name: string): Text => text(`${name} goes down.`, `${name} padá k zemi.`),
  flees: (name: string): Text => text(`${name} flees.`, `${name} prchá.`),
  dies: (name: string): Text => text(`${name} dies.`, `${name} umírá.`),
  getsUp: (name: string): Text => text(`${name} gets up.`, `${name} vstává.`),

  holdsBreath(name: string, rounds: number): Text {
    const { en, cs } = inEach((language) => formatCount(rounds, NOUNS.round, language));
    return rounds > 0
      ? text(`${name} has breath for ${en}.`, `${name} vydrží s dechem ${cs}.`)
      : text(`${name} has no breath to hold.`, `${name} se nestihne nadechnout.`);
  },
  firstAid: (helper: string, name: string, isSaved: boolean): Text =>
    isSaved
      ? text(
          `${helper} gives first aid, and ${name} breathes again.`,
          `${helper} poskytuje první pomoc a ${name} znovu dýchá.`,
        )
      : text(
          `${helper} gives first aid, but ${name} does not breathe.`,
          `${helper} poskytuje první pomoc, ale ${name} nedýchá.`,
        ),

  partySurprised: text("The party is surprised.", "Družina je překvapená."),
  foesSurprised: text("The foes are surprised.", "Protivníci jsou překvapení."),
  round: (n: number): Text => text(`Round ${n}:`, `${n}. kolo:`),
  hits: (name: string, target: string, faces: Faces, harm: number, left: Text): Text =>
    text(
      `${name} hits${dice(faces)}: ${target} takes ${harm}${left.en}.`,
      `${name} zasahuje${dice(faces)}: ${target} utrpí zranění za ${harm}${left.cs}.`,
    ),
  misses: (name: string, target: string, faces: Faces): Text =>
    text(
      `${name} attacks${dice(faces)}, but ${target} is unhurt.`,
      `${name} útočí${dice(faces)}, ale ${target} vyvázne bez zranění.`,
    ),
  loads: (name: string): Text => text(`${name} reloads.`, `${name} nabíjí.`),
  uses: (name: string, action: string): Text => text(`${name} uses ${action}.`, `${name} používá akci „${action}“.`),
  restored: text("All actions can be used again.", "Všechny akce lze znovu použít."),
  fightWon: text("No foe is left standing.", "Žádný protivník už nebojuje."),
  fightLost: text("Nobody of the party is left standing.", "Z družiny už nikdo nestojí na nohou."),
  fightGivenUp: text("The rounds run out, and the fight is not won.", "Čas vypršel a družina boj nevyhrála."),

  endsUp: (name: string, left: Text): Text =>
    text(`${name} is standing${left.en}.`, `${name} stojí na nohou${left.cs}.`),
  endsDown: (name: string): Text => text(`${name} is down, but alive.`, `${name} leží, ale žije.`),
  endsDead: (name: string): Text => text(`${name} is dead.`, `${name} nežije.`),
};
