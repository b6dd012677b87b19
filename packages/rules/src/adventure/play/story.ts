// Tells a traced evening, from the calls that its program made. A call is traced when it returns.
import { inEach, type Text, text, verbatim } from "@kostka/base";
import type { Step } from "@kostka/dice";
import type { Evening } from "./evening.ts";
import { TOTAL } from "./rolls.ts";
import { SIDES } from "./roster.ts";
import { SAYS } from "./story-words.ts";

type Handler = (args: readonly number[], value: number) => void;

export interface ToldScene {
  readonly name: string;
  readonly lines: Text[];
}

class Teller {
  readonly scenes: ToldScene[] = [];
  readonly #evening: Evening;
  readonly #lost: Map<number, number>;
  readonly #fallen = new Set<number>();
  readonly #dead = new Set<number>();
  readonly #told = new Map<string, number>();
  #faces: number[][] = [];
  #total = 0;
  /** Whether sentences go on the line in hand, as those of one round do. */
  #isInRound = false;
  /** What a roll has done is said once it is known what that leaves. */
  #pending: ((left: Text) => Text) | undefined;
  #drowning = 0;

  constructor(evening: Evening) {
    this.#evening = evening;
    this.#lost = new Map(evening.fighters.map(({ fighter }, index) => [index + 1, fighter.wounds ?? 0]));
  }

  take(step: Step): void {
    if (step.kind === "dice") this.#faces.push(step.throws.map(({ face }) => face));
    else if (step.kind === "assign" && step.name === TOTAL) this.#total = step.value;
    else if (step.kind === "store" && step.name === "lost") this.#setLost(step.index, step.value);
    else if (step.kind === "store") this.#tellChange(step.name, step.index, step.value);
    else if (step.kind === "call" && Object.hasOwn(this.#handlers, step.name)) {
      this.#handlers[step.name](step.arguments as number[], Number(step.value));
      this.#faces = [];
    }
  }

  /** The state that each member ends in. */
  get closing(): Text[] {
    return this.#evening.fighters.slice(0, this.#evening.members).map(({ name }, index) => {
      const who = index + 1;
      if (this.#dead.has(who)) return SAYS.endsDead(name);
      return this.#fallen.has(who) ? SAYS.endsDown(name) : SAYS.endsUp(name, this.#left(who));
    });
  }

  readonly #handlers: Readonly<Record<string, Handler>> = {
    enterScene: ([s]) => {
      const { scene } = this.#evening.scenes[s - 1];
      this.scenes.push({ name: scene.name, lines: "check" in scene ? [SAYS.check(scene.check, scene.x)] : [] });
    },
    concludeScene: ([s, hasPassed]) => {
      this.#isInRound = false;
      const { kind } = this.#evening.scenes[s - 1];
      const isAnyoneUp = [...Array(this.#evening.members).keys()].some((index) => !this.#fallen.has(index + 1));
      if (kind === "fight") this.#say(hasPassed ? SAYS.fightWon : isAnyoneUp ? SAYS.fightGivenUp : SAYS.fightLost);
      if (kind === "check") this.#say(hasPassed ? SAYS.passed : SAYS.failed);
    },
    // These three have nothing to say, but their dice must not pass for the next roll's.
    holds: () => undefined,
    chooseTarget: () => undefined,
    hurt: () => undefined,
    surprise: ([side], isSo) => isSo && this.#say(side === SIDES.party ? SAYS.partySurprised : SAYS.foesSurprised),
    startRound: ([n]) => {
      this.#isInRound = false;
      this.#say(SAYS.round(n));
      this.#isInRound = true;
    },
    "game.attack": ([who, target], harm) => {
      const [attacker, victim, faces] = [this.#name(who), this.#name(target), this.#faces];
      if (harm === 0) this.#say(SAYS.misses(attacker, victim, faces));
      else this.#pending = (left) => SAYS.hits(attacker, victim, faces, harm, left);
    },
    succeeds: ([who], hasWon) => this.#say(SAYS.rolls(this.#name(who), this.#faces, this.#total, hasWon !== 0)),
    rollHarm: ([who], harm) => this.#suffers(who, harm),
    harmOfAction: ([who], harm) => harm > 0 && this.#suffers(who, harm),
    rollHealing: ([who], amount) => {
      const [name, isWhole] = [this.#name(who), !this.#lost.get(who)];
      this.#pending = amount > 0 && !isWhole ? (left) => SAYS.regains(name, amount, left) : undefined;
    },
    "game.heldBreath": ([who], rounds) => {
      this.#drowning = who;
      this.#say(SAYS.holdsBreath(this.#name(who), rounds));
    },
    "game.drowningDamage": (_, harm) => this.#suffers(this.#drowning, harm),
    triesFirstAid: ([helper, who], isSaved) =>
      this.#say(SAYS.firstAid(this.#name(helper), this.#name(who), isSaved !== 0)),
    spendUse: ([who, action]) => this.#say(SAYS.uses(this.#name(who), this.#evening.actions[action - 1])),
    restoreUses: () => this.#say(SAYS.restored),
    load: ([who]) => this.#say(SAYS.loads(this.#name(who))),
    goDown: ([who]) => {
      this.#fallen.add(who);
      const { name, fighter } = this.#evening.fighters[who - 1];
      this.#say((this.#lost.get(who) ?? 0) < (fighter.knockOut ?? 0) ? SAYS.flees(name) : SAYS.goesDown(name));
    },
    die: ([who]) => {
      this.#dead.add(who);
      this.#say(SAYS.dies(this.#name(who)));
    },
    recover: ([who]) => {
      this.#fallen.delete(who);
      this.#say(SAYS.getsUp(this.#name(who)));
    },
  };

  #name(who: number): string {
    return this.#evening.fighters[who - 1].name;
  }

  #left(who: number): Text {
    const { points } = this.#evening.fighters[who - 1].fighter;
    return points === undefined ? verbatim("") : SAYS.left(points - (this.#lost.get(who) ?? 0), points);
  }

  #suffers(who: number, harm: number): void {
    const name = this.#name(who);
    if (harm > 0) this.#pending = (left) => SAYS.takes(name, harm, left);
    else this.#say(SAYS.unhurt(name));
  }

  #setLost(who: number, lost: number): void {
    this.#lost.set(who, lost);
    if (this.#pending) this.#say(this.#pending(this.#left(who)));
    this.#pending = undefined;
  }

  #tellChange(list: string, who: number, value: number): void {
    const { tells = {}, fighters } = this.#evening;
    if (!Object.hasOwn(tells, list)) return;
    const { name, fighter } = fighters[who - 1];
    const before = this.#told.get(`${list} ${who}`) ?? fighter.numbers[list];
    this.#told.set(`${list} ${who}`, value);
    if (value !== before) this.#say(tells[list](name, value));
  }

  #say(sentence: Text): void {
    // An evening that is taken up in its middle may roll before its first scene.
    const lines = this.scenes.at(-1)?.lines ?? [];
    const line = this.#isInRound ? lines.pop() : undefined;
    lines.push(line ? inEach((language) => `${line[language]} ${sentence[language]}`) : sentence);
  }
}

/** The scenes that were played in one trace of the evening's program, and the state that each member ends in. */
export function tellEvening(evening: Evening, steps: readonly Step[]): { scenes: ToldScene[]; closing: Text[] } {
  const teller = new Teller(evening);
  for (const step of steps) teller.take(step);
  const quiet = text("Nothing changes.", "Nic se nemění.");
  return {
    scenes: teller.scenes.map(({ name, lines }) => ({ name, lines: lines.length > 0 ? lines : [quiet] })),
    closing: teller.closing,
  };
}
