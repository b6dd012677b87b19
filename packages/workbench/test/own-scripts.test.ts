// Settings by name, a ruleset's own functions, and added equipment.
import { attempt } from "@kostka/base";
import { BOOKS, itemsIn, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { loadRules } from "../src/files/index.ts";
import { amended, describeChanges, houseRulesOf, ruleChanges, rulesetOf } from "../src/house-rules.ts";
import { ask, character, diff, play, roll, sheet, story } from "../src/library.ts";

const WILLY = { name: "Willy", hitPoints: 30, OBR: 2, ODO: 0, SIL: 1, weapon: "sabre" };
const RAT = { name: "Rat", hitPoints: 7, ÚČ: -50, OČ: 50, ZO: 50, Zranění: 0, OBR: 0, ODO: 0 };
const fileOf = (...lines) => ({ name: "rules.yaml", bytes: new TextEncoder().encode(lines.join("\n")) });

describe("a setting's full name", () => {
  const rules = { hlidka: { checkDie: "1k4", advantage: 1 }, drdplus: { roll: "1k6" } };

  test.each([
    ["hlidka.checkDie + hlidka.advantage > 4", 0.25],
    ["Hlídka.CheckDie == hlidka.checkDie", 0.25],
    ["def f() = hlidka.advantage; f() + hlidka.weapons.axe.damage == 4", 1],
    ["hlidka.fallSteps.started and not hlidka.tieSucceeds", 1],
    ["hlidka.checkDie + hlidka.advantage vs. 4", 0.25],
    ["1k10 vs. hlidka.advantage", 0.75],
    ["hlidka.roll(1) vs. 4", 0.25],
    ["drdplus.roll ~ hlidka.advantage + 3", 0.5],
  ])("%s", async (notation, chance) => {
    const { chances, warnings } = await ask(notation, { rules });
    expect([chances.success, warnings]).toEqual([chance, []]);
  });

  test("gives way to a value that is set, and is named if it is assumed", async () => {
    expect(roll({ notation: "hlidka.checkDie", set: { "hlidka.checkDie": 7 } }).total).toBe(7);
    for (const notation of ["1k6 + hlidka.knockOutAt + hlidka.advantage", "1k10 + hlidka.knockOutAt vs. 3"])
      expect((await ask(notation)).assumptions).toEqual([expect.stringContaining("(hlidka.knockOutAt)")]);
  });

  test.each([
    ["1k10 + hlidka.advantag", 'Did you mean "hlidka.advantage"?'],
    ["(OBR) + hlidka.advantag vs. 8", 'Did you mean "hlidka.advantage"?'],
    ["hlidka.growth + 1", "such as hlidka.growth.firstSkill"],
    ["hlidka.rol(1)", 'Did you mean "hlidka.roll"?'],
  ])("%s is refused", async (notation, advice) => {
    await expect(ask(notation)).rejects.toThrow(advice);
  });

  test("lets a diff see a suite's own script move", () => {
    const suite = { cases: [{ name: "Own", notation: "1k10 + hlidka.advantage > 10" }] };
    expect(diff([suite], { rules: { hlidka: { advantage: 3 } } }).maxShift).toBeCloseTo(0.2, 12);
  });
});

describe("a ruleset's own functions", () => {
  // `hurt` and `tally` are also functions of an evening.
  const rules = { script: "def hurt(n) = n + tally()\ndef tally() = 1\ndef blessing() = 1k2" };

  test("count as a number or as dice in a printed check", async () => {
    const fixed = await ask({ notation: "(OBR) + hurt(OBR) vs. hurt(9)", set: "OBR=2" }, { rules });
    expect([fixed.short, fixed.chances.success]).toEqual(["1k10 + 5 > 10", 0.5]);
    const rolled = await ask({ notation: "Plavání (OBR) + blessing() vs. 10", set: "OBR=0,Plavání=0" }, { rules });
    expect([rolled.short, rolled.chances.success]).toEqual(["1k10 + 1k2 > 10", expect.closeTo(0.15, 12)]);
    const alone = await ask({ notation: "(OBR) + blessing() vs. 1", set: "OBR=0" }, { rules });
    expect(alone.warnings).toEqual([expect.stringContaining("1k10 is not rolled")]);
  });

  test("serve in checks, damage, healing and actions", async () => {
    const adventure = {
      game: "hlidka",
      party: [{ ...WILLY, actions: [{ name: "Bolt", damage: "hurt(hlidka.advantage) + hlidka.minimumDamage" }] }],
      scenes: [
        { name: "Trap", check: "1k10 + blessing() vs. hurt(40)", onFailure: { damage: "hurt(OBR + 6)" } },
        { name: "Nap", rest: "hurt(3)" },
        { name: "Den", fight: [RAT] },
      ],
    };
    expect(sheet(adventure, { rules }).rows[0].chances.Willy).toBe(0);
    const told = JSON.stringify(story(adventure, { rules }));
    for (const words of ["Willy takes 9", "Willy is healed for 4", "Rat takes 7"]) expect(told).toContain(words);
    const { chances, assumptions } = await play(adventure, { rules, trials: 100, workers: 1 });
    expect(chances.finished).toBe(1);
    expect(assumptions.join()).toContain("minimumDamage");
  });

  test("are laid over one by one, and named among the house rules", () => {
    const laid = amended(rulesetOf(rules), { script: "def tally() = 10", hlidka: { advantage: 3 } });
    expect(roll("hurt(1)", { rules: houseRulesOf(laid) }).total).toBe(11);
    expect(amended(laid, { hlidka: { advantage: 4 } }).script).toBe(laid.script);
    expect(describeChanges(ruleChanges(BOOKS, laid), "en")).toBe(
      "Advantage adds (Hlídka): 5 → 3; Own functions: none → tally, hurt, blessing",
    );
  });

  test.each([
    ["def f(x) = x +* 2", "unexpected"],
    ["def f(x) = y", "unknown-name"],
    ["def f(x) = if hlidka.criticals then hlidka.advantag else 0", "unknown-setting"],
    ["def f(x) = ok(1, 2)", "wrong-arguments"],
    ["def hlidka.roll() = 1k6", "wrong-arguments"],
    ["def hlidka.rol(edge) = 1k6", "not-replaceable"],
    ["def hlidka.hits(lead) = 1", "not-replaceable"],
    ["bonus = 2", "not-a-definition"],
    ["def f(x) = f(x)", "recursion"],
    ["def hlidka.roll(edge) = hlidka.heldBreath(edge)", "recursion"],
    ["def hlidka.roll(edge) = [1, 2]", "needs-number"],
  ])("%s is refused with its line in the file", (line, code) => {
    const { problem } = attempt(() => loadRules(fileOf("kostka: 1", "script: |", "  def ok(x) = x", "", `  ${line}`)));
    expect(problem).toMatchObject({ code, place: { file: "rules.yaml", line: 5 } });
  });

  test.each([
    [["script: |", "  def roll(edge) = 2k6"], 'Did you mean "hlidka.roll"'],
    [["script: |", "  def hlidka_fall_damage(n) = n"], 'Did you mean "hlidka.fallDamage"'],
    [["script: |", "  def hlidka.roll(edge) = checkDie"], 'Did you mean "hlidka.checkDie"'],
    [["script: |", "  def hlidka.roll(edge) = 1k10 + egde"], 'Did you mean "edge"'],
    [["hlidka:", "  script: def f() = 1"], 'beside "hlidka"'],
    [["kostka: 1", "script: >", "  # Two dice.", "  def hlidka.roll(edge) = 2k6"], '"script: |"'],
    [["kostka: 1", "script:", "  def f() = 1", "  def g() = 2"], '"script: |"'],
  ])("the slip in %j is named", (lines, hint) => {
    const { text, place } = attempt(() => loadRules(fileOf(...lines))).problem;
    expect([text.en, place.line]).toEqual([expect.stringContaining(hint), 2]);
  });

  test("may share a rule's short name, if they are not written as that rule or serve it", () => {
    const script = "def damage(level) = level\ndef roll(edge) = 7\ndef hlidka.roll(edge) = roll(edge)";
    expect(roll("damage(2) + hlidka.roll(0)", { rules: { script } }).total).toBe(9);
  });

  test("that are misspelt or missing do not count 0 in a printed check", async () => {
    await expect(ask("1k10 + hurd(2) vs. 8", { rules })).rejects.toThrow('Did you mean "hurt"');
    await expect(ask("1k10 + blessing() vs. 8")).rejects.toThrow('no function "blessing"');
  });

  test("pass their warnings on to the answers that call them", async () => {
    const doubtful = { script: "def f() = 2k6+ 3" };
    expect((await ask("f()", { rules: doubtful })).warnings).toEqual([expect.stringContaining("house rules' script")]);
    expect((await ask("1k6", { rules: doubtful })).warnings).toEqual([]);
    const adventure = { game: "hlidka", party: [WILLY], scenes: [{ name: "Wall", check: "1k10 + f() vs. 8" }] };
    for (const run of [sheet, play])
      expect((await run(adventure, { rules: doubtful, trials: 10 })).warnings.join()).toContain("house rules' script");
  });

  test.each([
    ["1k10 / edge", "division-by-zero"],
    ["x = 1; while x > 0 { x = 1k6 }; x", expect.stringMatching(/endless-loop|round-limit/)],
    ["10000k1000000", "value-limit"],
    ["best(9000, repeat(9000, 1k1000 * 1k100))", expect.stringMatching(/(trial|round)-limit|too-large/)],
  ])("%s is stopped with its line in every engine", async (body, code) => {
    const options = { rules: { script: `def ok() = 1\ndef hlidka.roll(edge) { ${body} }` }, workers: 1 };
    const adventure = { game: "hlidka", party: [WILLY], scenes: [{ name: "Wall", check: "(OBR) vs. 8" }] };
    const runs = [
      () => ask("1k10 vs. 8", options),
      () => ask("hlidka.roll(0)", { ...options, trials: 10 }),
      () => roll("1k10 vs. 8", options),
      () => sheet(adventure, options),
      () => play(adventure, { ...options, trials: 10 }),
    ];
    for (const run of runs) await expect((async () => run())()).rejects.toMatchObject({ code, place: { line: 2 } });
  });

  test("that run out of work are blamed only if they are the cause", () => {
    const chain = Array.from({ length: 30 }, (_, n) => `def f${n + 1}() = f${n}() - f${n}()`);
    const rules = { script: ["def f0() = 1k2", ...chain].join("\n") };
    const placeOf = (notation) => attempt(() => roll(notation, { rules })).problem.place;
    const { line, notation } = placeOf("f30()");
    expect([notation, line > 15 && line < 25]).toEqual([rules.script, true]);
    expect(placeOf("f1() + best(9000, 9000k6)")).toEqual({ notation: "f1() + best(9000, 9000k6)" });
  });

  test("that double with each call are shown by name, and answered", async () => {
    const chain = Array.from({ length: 25 }, (_, n) => `def f${n + 1}(x) = f${n}(x + x) - f${n}(x + x)`);
    const script = ["def f0(x) = x", ...chain, "def hlidka.roll(edge) = 1k10 + f25(edge)"].join("\n");
    expect(await ask("1k10 vs. 8", { rules: { script } })).toMatchObject({ short: "hlidka.roll(0) > 8" });
  });
});

describe("added equipment", () => {
  const copyOf = (game, table, id) => ({ [table]: { Novinka: BOOKS[game][table][id] } });

  test.each([
    ["hlidka", "weapons", "weapon", "axe"],
    ["hlidka", "rangedWeapons", "weapon", "sling"],
    ["hlidka", "armours", "armour", "scale"],
    ["hlidka", "shields", "shield", "wooden"],
    ["drdplus", "weapons", "weapon", "club"],
    ["drdplus", "bows", "weapon", "short-bow"],
    ["drdplus", "thrownWeapons", "weapon", "rock"],
    ["drdplus", "armours", "armour", "leather"],
    ["drdplus", "shields", "shield", "buckler"],
    ["drdplus", "helms", "helm", "conical"],
  ])("%s.%s: a copy of an item fights as the item does", (game, table, key, id) => {
    const fighter = game === "hlidka" ? WILLY : { character: SAMPLE_CHARACTERS[0], weapon: "club" };
    const told = (item) => {
      const [member, foe] = ["A", "B"].map((name) => ({ ...fighter, name, [key]: item }));
      const adventure = { game, party: [member], scenes: [{ name: "Fight", fight: [foe] }] };
      return story(adventure, { rules: { [game]: copyOf(game, table, id) } }).scenes;
    };
    expect(told("novinka")).toEqual(told(id));
  });

  test("serves a character and a shot, and is refused without its ruleset", async () => {
    const rules = {
      drdplus: {
        ...copyOf("drdplus", "weapons", "club"),
        crossbows: { Samostříl: { strength: 0, offense: 9, wounds: 1 } },
      },
    };
    const holding = (weapon) => ({ ...SAMPLE_CHARACTERS[0], equipment: { weapon } });
    expect(character(holding("novinka"), { rules }).combat).toEqual(character(holding("kyj")).combat);
    expect(() => character(holding("novinka"))).toThrow('Kostka does not know "novinka"');
    const parameters = { weapon: "samostril", shooting: 0, strength: 0, defense: 0 };
    const { modifiers } = await ask({ question: "drdplus shot", parameters }, { rules });
    expect(modifiers[1].value).toBe(9);
  });

  test("is listed, described, and can be amended a cell at a time", () => {
    const rules = rulesetOf({ hlidka: { armours: { "Dračí šupiny": { defense: 8 }, kožená: { defense: 1 } } } });
    expect(Object.keys(itemsIn(rules, "hlidka", "armour")).at(-1)).toBe("Dračí šupiny");
    expect(describeChanges(ruleChanges(BOOKS, rules), "cs")).toBe(
      "Zbroje – kožená zbroj, obrana (Hlídka): 3 → 1; Zbroje – Dračí šupiny (Hlídka): – → obrana 8",
    );
    const heavier = amended(rules, { hlidka: { armours: { "Dračí šupiny": { strength: 2 } } } });
    expect(heavier.hlidka.armours["Dračí šupiny"]).toEqual({ strength: 2, defense: 8 });
  });

  test.each([
    [{ weapons: { axxe: { attack: 5 } } }, 'needs damage, defense. Or did you mean "axe"?'],
    [{ weapons: { katana: { atack: 5 } } }, 'Did you mean "attack"?'],
    [{ weapons: { prak: { attack: 1, damage: 1, defense: 1 } } }, 'already an item called "sling"'],
    [{ shields: { Pukla: { defense: 1 }, pukla: { defense: 2 } } }, "already an item"],
    [{ shields: { 7: { defense: 1 } } }, "an item's name"],
  ])("%j is refused", (hlidka, advice) => {
    expect(() => rulesetOf({ hlidka })).toThrow(advice);
  });
});
