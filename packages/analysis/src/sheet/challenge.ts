import { type Chance, foldName, type Text, text, verbatim, within } from "@kostka/dice";
import {
  type Adventure,
  advantageModifiers,
  type BookForm,
  distanceBetween,
  fromGm,
  type Lookup,
  type Modifier,
  namesOfSide,
  nearest,
  noAdvantageInDrdplus,
  type Obstacle,
  type Plan,
  planBookForm,
  quote,
  type ResolvedSide,
  type Ruleset,
  recognise,
  refuse,
  resolveSide,
  type StatName,
  statsOf,
  totalOf,
} from "@kostka/rules";
import { IMPOSSIBLE, type Solver } from "../outcomes.ts";
import { missingAttribute } from "./attributes.ts";
import { type Adventurer, about } from "./party.ts";

export interface Odds {
  readonly success: Chance;
  readonly failure: Chance;
  /** All the modifiers together. */
  readonly bonus: number;
  /** With several thresholds: the chance of none, and of each as the highest reached. */
  readonly tiers?: readonly Chance[];
}

const SHOWN_FOR = { hlidka: "Akrobacie (OBR) vs. 8", drdplus: "Obr + 2k6+ ~ 12" };

function remember<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = compute();
    known.set(key, value);
  }
  return value;
}

/** One obstacle, read once and then tried by each of the party. */
export class Challenge {
  readonly warnings: Text[] = [];
  readonly #obstacle: Obstacle;
  readonly #rules: Ruleset;
  readonly #solver: Solver;
  readonly #form: BookForm;
  readonly #names: readonly StatName[];
  readonly #right: readonly ResolvedSide[];
  readonly #favoured: (who: Adventurer) => boolean;
  readonly #hindered: (who: Adventurer) => boolean;
  /** Equal for obstacles that call for the same roll. */
  readonly #leftKey: string;
  readonly #extras = new Map<number, number>();
  readonly #known = new Map<string | undefined, Map<number, Odds>>();

  constructor(obstacle: Obstacle, adventure: Adventure, party: readonly Adventurer[], rules: Ruleset, solver: Solver) {
    const { game } = adventure;
    this.#obstacle = obstacle;
    this.#rules = rules;
    this.#solver = solver;
    const form = within({ path: ["check"] }, () => recognise(obstacle.check, game));
    if (!form) {
      const { en, cs } = quote(obstacle.check);
      throw refuse(
        "not-a-check",
        `${en} is not a check. Write it as the book does: ${SHOWN_FOR[game]}.`,
        `${cs} není hod. Napište ho jako v příručce: ${SHOWN_FOR[game]}.`,
        "check",
      );
    }
    this.#form = form;
    this.#names = namesOfSide(form.left, game);
    this.#leftKey = JSON.stringify(form.left);
    this.#right = this.#resolveRight();
    this.#favoured = within({ path: ["advantage"] }, () => whoHas(obstacle.advantage, adventure));
    this.#hindered = within({ path: ["disadvantage"] }, () => whoHas(obstacle.disadvantage, adventure));
    this.#warn(...form.warnings, ...this.#names.flatMap((name) => unknownSkill(name, party)));
  }

  /** The lowest threshold, or the opponent's bonus. */
  get difficulty(): number {
    return this.#right[0].bonus;
  }

  get isOpposed(): boolean {
    return this.#right[0].dice !== undefined;
  }

  /** The keys and labels of the tiers, if there are several thresholds. */
  get tiers(): { key: string; label: string }[] | undefined {
    if (this.#right.length === 1) return undefined;
    const keys = ["none", ...this.#right.map(({ bonus }) => String(bonus))];
    return keys.map((key, index) => ({
      key,
      label: this.#form.labels[index] ?? (index === 0 ? `< ${keys[1]}` : `≥ ${key}`),
    }));
  }

  planFor(who: Adventurer): Plan {
    return planBookForm(this.#form, this.#resolveLeft(who), this.#right, this.#extrasFor(who), this.#rules);
  }

  /** `harder` is added to the difficulty. */
  oddsFor(who: Adventurer, harder = 0): Odds {
    const { dice, bonus: own } = remember(who.rolls, this.#leftKey, () => this.#resolveLeft(who));
    const circumstances = Number(this.#favoured(who)) + 2 * Number(this.#hindered(who));
    const bonus = own + remember(this.#extras, circumstances, () => totalOf(this.#extrasFor(who)));
    const byBonus = remember(this.#known, harder === 0 ? dice : `${dice} ${harder}`, () => new Map<number, Odds>());
    return remember(byBonus, bonus, () => this.#solveFor(dice, bonus, harder));
  }

  #solveFor(dice: string | undefined, bonus: number, harder: number): Odds {
    // Only the gap matters, so moving the bonus to the other side lets a whole sheet share a few dozen scripts.
    const right = this.#right.map((side) => ({ dice: side.dice, bonus: side.bonus + harder - bonus, modifiers: [] }));
    const { chances } = within({ path: ["check"] }, () =>
      this.#solver.solve(planBookForm(this.#form, { dice, bonus: 0, modifiers: [] }, right, [], this.#rules).script),
    );
    if (right.length === 1)
      return { bonus, success: chances.get("success") ?? IMPOSSIBLE, failure: chances.get("failure") ?? IMPOSSIBLE };
    const [failure, ...reached] = chances.values();
    const probability = Math.min(
      1,
      reached.reduce((sum, tier) => sum + tier.probability, 0),
    );
    return {
      bonus,
      failure,
      success: { probability, possible: !failure.certain, certain: !failure.possible },
      tiers: [failure, ...reached],
    };
  }

  #extrasFor(who: Adventurer): Modifier[] {
    const advantage = advantageModifiers(this.#rules.hlidka, Number(this.#favoured(who)), Number(this.#hindered(who)));
    return [...advantage, ...fromGm(this.#obstacle.modifier ?? 0)];
  }

  #resolveLeft(who: Adventurer): ResolvedSide {
    const missing = this.#names.find(({ key, isAttribute }) => isAttribute && !who.stats.has(key));
    if (missing) throw missingAttribute(who, missing, this.#obstacle.name, "check");
    return within({ path: ["check"] }, () =>
      resolveSide(this.#form.left, this.#form.game, this.#rules, ({ key }) => who.stats.get(key)),
    );
  }

  #resolveRight(): ResolvedSide[] {
    const { game, right } = this.#form;
    const { x, opponent = {} } = this.#obstacle;
    const { stats, warnings } = within({ path: ["opponent"] }, () =>
      statsOf(game, this.#rules, Object.entries(opponent)),
    );
    this.#warn(...warnings);
    const lookUp: Lookup = ({ key }) =>
      key === "x" && x !== undefined ? { name: "X", label: verbatim("X"), value: x } : stats.get(key);
    const needed = right.flatMap((side) =>
      namesOfSide(side, game).map((name) => ({ ...name, isOptional: side.kind === "named" && !name.isAttribute })),
    );
    for (const name of needed.filter((it) => !lookUp(it))) {
      if (name.key === "x")
        throw refuse(
          "missing-x",
          "The check has the difficulty X. Give x a value.",
          "Hod má obtížnost X. Zadejte hodnotu x.",
          "x",
        );
      if (!name.isOptional) {
        throw refuse(
          "missing-attribute",
          `The opponent needs a value, as in ${name.name}=2.`,
          `Protivník potřebuje hodnotu, třeba ${name.name}=2.`,
          "opponent",
        );
      }
      this.#warn(
        text(
          `the opponent has no ${name.name}, so it counts 0.`,
          `protivník nemá dovednost ${name.name}, počítá se 0.`,
        ),
      );
    }
    if (x && !needed.some(({ key }) => key === "x"))
      this.#warn(text("x is given, but the check has no X.", "obtížnost X je vyplněná, ale v hodu žádné X není."));
    return within({ path: ["check"] }, () => right.map((side) => resolveSide(side, game, this.#rules, lookUp)));
  }

  #warn(...warnings: Text[]): void {
    this.warnings.push(...warnings.map((warning) => about(this.#obstacle.name, warning)));
  }
}

function whoHas(given: Obstacle["advantage"], { party, game }: Adventure): (who: Adventurer) => boolean {
  if (!given || (given !== true && given.length === 0)) return () => false;
  if (game !== "hlidka") throw noAdvantageInDrdplus();
  if (given === true) return () => true;
  const chosen = new Set(
    given.map((name) => {
      const who = party.find((it) => it.name === name) ?? party.find((it) => foldName(it.name) === foldName(name));
      if (who) return party.indexOf(who);
      const guess =
        nearest(
          name,
          party.map((it) => it.name),
        ) ?? "?";
      throw refuse(
        "unknown-character",
        `Nobody is called ${name}. Did you mean ${guess}?`,
        `Nikdo se nejmenuje ${name}. Nemá to být ${guess}?`,
      );
    }),
  );
  return (who) => chosen.has(who.index);
}

function unknownSkill({ key, name, isAttribute }: StatName, party: readonly Adventurer[]): Text[] {
  if (isAttribute || party.length === 0 || party.some(({ stats }) => stats.has(key))) return [];
  const closest = nearest(name, [...new Set(party.flatMap(({ stats }) => [...stats.values()].map((it) => it.name)))]);
  const guess = closest && distanceBetween(name, closest) <= Math.max(2, name.length * 0.6) ? closest : undefined;
  return [
    text(
      `nobody has the skill ${name}, so it counts 0.${guess ? ` The nearest name is ${guess}.` : ""}`,
      `dovednost ${name} nikdo nemá, počítá se 0.${guess ? ` Nejbližší název je ${guess}.` : ""}`,
    ),
  ];
}
