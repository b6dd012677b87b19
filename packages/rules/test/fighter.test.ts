import { build, scriptedFaces, trace } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { fighterOf, foeActorOf } from "../src/adventure/fighter.ts";
import { Party, readMember, readScene, rulebookOf, rulesetOf } from "../src/index.ts";
import { built, FIGHTER, refusal } from "./support.ts";

const IN_FIGHT = { isFoe: false, fights: true, mayDrown: false };

function readersOf(game) {
  const bookOf = (rules) => rulebookOf(rulesetOf({ [game]: rules ?? {} }), game);
  const member = (keys, rules?, role = IN_FIGHT) => {
    const book = bookOf(rules);
    return fighterOf(new Party([readMember({ name: "Bezruk", ...keys })], book).members[0], role, book);
  };
  const foe = (keys, rules?) => {
    const [book, [written]] = [bookOf(rules), readScene({ name: "Boj", fight: [{ name: "Skřet", ...keys }] }).fight];
    return fighterOf(foeActorOf(written, ["foe"], book), { ...IN_FIGHT, isFoe: true }, book);
  };
  return { bookOf, member, foe };
}

const english = (texts) => texts.map(({ en }) => en).join("\n");

describe("a Hlídka fighter", () => {
  const { bookOf, member, foe } = readersOf("hlidka");
  const BODY = { hitPoints: 24, SIL: 3, OBR: 1, ODO: 3 };
  const TYPED = { ...BODY, ÚČ: 8, OČ: 9, ZO: 4, Zranění: 2 };
  const four = ({ numbers }) => [
    numbers.attackNumber,
    numbers.defenseNumber,
    numbers.baseDefense,
    numbers.weaponDamage,
  ];

  test.each([
    [TYPED],
    [{ ...BODY, attack: 8, defense: 9, baseDefense: 4, damage: 2 }],
    [{ ...BODY, "Útočné číslo (ÚČ)": "+8", oc: "9", "ZÁKLADNÍ OBRANA": 4, zraneni: "2 sečné", zbraň: "–" }],
    [{ ...TYPED, weapon: "řemdih", armour: "plátová" }],
  ])("has the numbers that were typed: %j", (keys) => {
    expect(four(member(keys))).toEqual([8, 9, 4, 2]);
    expect(member(keys)).toMatchObject({ points: 24, knockOut: 24, death: 38, attacks: 1, target: "weakest" });
  });

  test.each([
    [{ weapon: "sekera", armour: "kroužková", shield: "dřevěný" }, [7, 9, 5, 3]],
    [{ weapon: "Axe", armor: "chainmail", shield: "wooden shield" }, [7, 9, 5, 3]],
    [{ Zbraň: "kratky mec", Zbroj: "kožená zbroj", Štít: "ne" }, [7, 6, 4, 1]],
    [{ weapon: "krátký meč", armour: 2, Štít: 4 }, [7, 7, 3, 1]],
    [{ weapon: "krátký meč", Štít: 0 }, [7, 3, 1, 1]],
    [{ weapon: "dlouhý luk" }, [8, 1, 1, 4]],
    [{ weapon: "píka" }, [6, 4, 1, 6]],
    [{ weapon: "šavle", ZO: 6 }, [7, 8, 6, 2]],
  ])("gets them from %j", (keys, numbers) => {
    expect(four(member({ ...BODY, ...keys }))).toEqual(numbers);
  });

  test("follows house rules for equipment, and names them", () => {
    const fighter = member(
      { ...BODY, weapon: "kord", shield: "puklíř" },
      { weaponDefendsWithShield: true, weapons: { smallsword: { damage: 2 } } },
    );
    expect(four(fighter)).toEqual([7, 7, 1, 2]);
    expect(fighter.numbers.shotDefense).toBe(4);
    expect(english(fighter.assumptions)).toMatch(/hlidka.weapons.*hlidka.shields.*hlidka.weaponDefendsWithShield/s);
  });

  test("shoots and loads by the weapon, unless their own keys say otherwise", () => {
    expect(member({ ...BODY, weapon: "těžká kuše" })).toMatchObject({ ranged: true, reload: 1 });
    expect(member({ ...BODY, SIL: undefined, weapon: "prak" })).toMatchObject({ ranged: true, reload: 0 });
    const own = { weapon: "těžká kuše", ranged: "ne", nabíjení: 3, Řada: "zadní", cíl: "první", útoky: 2 };
    expect(member({ ...BODY, ...own })).toMatchObject({
      ranged: false,
      reload: 3,
      isInBackRow: true,
      target: "first",
      attacks: 2,
    });
  });

  test("is warned of what is too heavy", () => {
    const { warnings } = member({ ...BODY, SIL: 1, weapon: "kyj", armour: "plátová", shield: "dřevěný" });
    expect(warnings.map(({ en }) => en)).toEqual([
      expect.stringMatching(/^Bezruk: .*club needs SIL 2. ÚČ is 5 lower/),
      expect.stringMatching(/plate armour needs SIL 2/),
    ]);
  });

  test("with Urputnost is up until dead", () => {
    expect(member({ ...TYPED, Urputnost: "ano" })).toMatchObject({ points: 24, knockOut: 38, death: 38 });
    expect(member({ ...TYPED, tenacity: true }, { tenacityReach: 50 }).knockOut).toBe(31);
    const peaceful = member({ ...BODY, tenacity: true }, {}, { ...IN_FIGHT, fights: false });
    expect([peaceful.knockOut, english(peaceful.warnings)]).toEqual([38, expect.stringMatching(/exact odds/)]);
  });

  test.each([
    [BODY, /^Bezruk lacks.*ÚČ, OČ, ZO, Zranění.*weapon/, []],
    [{ ...TYPED, ODO: undefined, hitPoints: undefined }, /needs: hit points, ODO\.$/, []],
    [{ ...BODY, SIL: undefined, weapon: "sekera" }, /needs: SIL\.$/, []],
    [{ ...BODY, Zbraň: "sekira" }, /"sekera"/, ["Zbraň"]],
    [{ ...TYPED, armour: "krouzkovka" }, /"kroužková zbroj"/, ["armour"]],
    [{ ...BODY, weapon: "kopí", Štít: "puklíř" }, /both hands/, ["Štít"]],
    [{ ...TYPED, Zranění: "1k6" }, /whole number/, ["Zranění"]],
    [{ ...TYPED, attack: 3 }, /same thing/, ["attack"]],
    [{ ...TYPED, attacks: 21 }, /0 to 20/, ["attacks"]],
    [{ ...TYPED, row: "uprostřed" }, /front, back/, ["row"]],
  ])("is refused in a fight, and only there: %j", (keys, message, path) => {
    const { text, place } = refusal(() => member(keys));
    expect(text.en).toMatch(message);
    expect(place.path).toEqual(["party", 0, ...path]);
    const peaceful = member(keys, {}, { ...IN_FIGHT, fights: false });
    expect(Object.keys(peaceful.numbers)).toEqual(Object.keys(member(TYPED).numbers));
  });

  test("who is a foe counts 0 for what it lacks, but needs life and something to fight with", () => {
    const fighter = foe({ hitPoints: 8, ÚČ: 4, OBR: "-" });
    expect(four(fighter)).toEqual([4, 0, 0, 0]);
    expect(fighter).toMatchObject({ death: 19, target: "random" });
    expect(fighter.actor.stats.get("obr").value).toBe(0);
    expect(english(fighter.assumptions)).toMatch(/no OČ, ZO, Zranění/);
    expect(english(fighter.warnings)).toMatch(/Skřet.*: OČ not given/);
    expect(foe({ hitPoints: 8, ÚČ: 4, OČ: 0 }).warnings).toEqual([]);
    expect(refusal(() => foe({ ÚČ: 4 })).text.en).toMatch(/Skřet.*needs: hit points\.$/);
    expect(refusal(() => foe({ hitPoints: 8, OBR: 2 })).text.en).toMatch(/Skřet.*ÚČ/);
  });

  test.each([
    ["hlidka.blow", {}, [6, 2, 3], 9],
    ["hlidka.freeBlow", {}, [3], 7],
    ["hlidka.freeBlow", { baseDefenseRolls: true }, [3, 4], 3],
    ["hlidka.freeBlow", { baseDefenseRolls: true }, [3, 5], 0],
  ])("strikes by %s under %j with the faces %j", (rule, rules, faces, harm) => {
    const result = trace(bookOf(rules).programOf(build.call(rule, 6, 4, 2)), scriptedFaces(faces));
    expect(result).toMatchObject({ faces, outputs: [harm] });
  });
});

describe("a DrD+ fighter", () => {
  const { member, foe } = readersOf("drdplus");
  const BODY = { Odl: 4, Vol: 3, Sil: 6 };
  const PROPERTIES = { ...BODY, Boj: 3, Útok: 1, Obrana: 2, Střelba: 4 };
  const five = ({ numbers }) =>
    ["fightNumber", "attackNumber", "defenseNumber", "baseOfWounds", "armourProtection"].map((key) => numbers[key]);

  test.each([
    [{ BČ: 5, ÚČ: 6, OČ: 4, ZZ: 5, Ochrana: 2 }, [5, 6, 4, 5, 2]],
    [{ fight: 5, attack: 6, defense: 4, damage: 2, armour: "kožená" }, [5, 6, 4, 5, 3]],
    [{ ...PROPERTIES, weapon: "sekera" }, [5, 4, 2, 7, 0]],
    [{ fight: 3, attack: 1, defense: 2, weapon: "axe", ÚČ: 9 }, [5, 9, 2, 7, 0]],
    [{ ...PROPERTIES, weapon: "sekera", weaponSkill: 0, shield: "malý", armour: "kroužková" }, [2, 1, 6, 6, 6]],
    [{ ...PROPERTIES, weapon: "válečná sekera" }, [4, 3, 2, 8, 0]],
    [{ ...PROPERTIES, weapon: "krátký luk" }, [3, 6, 2, 3, 0]],
    [{ ...PROPERTIES, weapon: "krátký luk", weaponSkill: 1 }, [1, 4, 2, 2, 0]],
    [{ ...PROPERTIES, weapon: "těžká kuše" }, [3, 6, 2, 12, 0]],
    [{ ...PROPERTIES, weapon: "oštěp" }, [3, 3, 2, 5, 0]],
  ])("has its numbers from %j", (keys, numbers) => {
    expect(five(member({ ...BODY, ...keys }))).toEqual(numbers);
  });

  test("has two rows of points, and dies at three", () => {
    const numbers = { BČ: 5, ÚČ: 6, OČ: 4, ZZ: 5 };
    expect(member({ ...BODY, ...numbers })).toMatchObject({ points: 32, knockOut: 32, death: 48 });
    expect(foe({ "Mez zranění": 8, ...numbers })).toMatchObject({ points: 16, death: 24, numbers: { woundLimit: 8 } });
  });

  test.each([
    [11, 0],
    [10, 1],
    [5, 1],
    [4, 2],
    [1, 2],
  ])("with Sil %i loads a heavy crossbow for %i rounds", (Sil, reload) => {
    expect(member({ ...PROPERTIES, Sil, weapon: "heavy crossbow" })).toMatchObject({ ranged: true, reload });
  });

  test("from a character file has the duel's numbers, and may take another weapon", () => {
    const equipment = { weapon: "short-sword", shield: "small", armour: "leather", helm: "conical", weaponSkill: 1 };
    const character = { ...FIGHTER, equipment };
    const expected = ({ combat }) => [combat.fightNumber, combat.attackNumber, combat.block, combat.baseOfWounds, 3];
    expect(five(member({ character }))).toEqual(expected(built(character)));
    expect(member({ character }).numbers.helmProtection).toBe(3);
    expect(english(member({ character: FIGHTER }).warnings)).toMatch(/bare hands/);
    const withClub = built({ ...FIGHTER, equipment: { ...equipment, weapon: "club" } });
    expect(five(member({ character, weapon: "kyj" }))).toEqual(expected(withClub));
    expect(five(member({ character, OČ: 1, attack: 9 })).slice(1, 3)).toEqual([9, 1]);
    const { derived, combat } = built(character);
    expect(five(member({ character, weapon: "krátký luk" })).slice(1, 3)).toEqual([
      derived.shooting + 2 - 2,
      combat.dodge,
    ]);
  });

  test.each([
    [member, PROPERTIES, /Bezruk lacks.*BČ, ÚČ, OČ, ZZ.*weapon/],
    [member, { BČ: 5, ÚČ: 6, OČ: 4, ZZ: 5, hitPoints: 9 }, /Odl.*Vol\.$/],
    [member, { ...PROPERTIES, Střelba: undefined, weapon: "krátký luk" }, /Střelba\.$/],
    [member, { ...PROPERTIES, Sil: 0, weapon: "těžká kuše" }, /too heavy/],
    [foe, { ...PROPERTIES, Zranění: 2 }, /Skřet lacks.*weapon/],
    [foe, { ÚČ: 3 }, /Odl/],
  ])("is refused with what is wrong (%#)", (read, keys, message) => {
    expect(refusal(() => read(keys)).text.en).toMatch(message);
  });
});
