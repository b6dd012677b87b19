import { applyOperator, applyUnary, checkValue, lookUp } from "./arithmetic.ts";
import type { FaceSource } from "./faces.ts";
import { checkCount, faults } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { printExpression } from "./notation/print.ts";
import {
  type Dice,
  type Die,
  type Expression,
  keptDice,
  type Loop,
  type Program,
  type Repeat,
  type Statement,
  withParametersAssigned,
} from "./program.ts";
import { rangesOf } from "./ranges.ts";

export interface Throw {
  readonly face: number;
  /** `extra` is a throw that an explosion or an open-ended roll called for. */
  readonly role: "counted" | "extra" | "rerolled" | "dropped";
}

export type Step =
  | { readonly kind: "dice"; readonly notation: string; readonly throws: readonly Throw[]; readonly value: number }
  | { readonly kind: "assign"; readonly name: string; readonly value: number };

export interface Trace {
  /** One for each of the program's outputs. */
  readonly outputs: readonly number[];
  /** Every face, in the order thrown. */
  readonly faces: readonly number[];
  readonly steps: readonly Step[];
}

/** Rolls a program once, die by die. It is plain on purpose: the other two engines are tested against it. */
export function trace(program: Program, source: FaceSource): Trace {
  return tracerFor(program)(source);
}

/** The same for many rolls of one program. */
export function tracerFor(program: Program): (source: FaceSource) => Trace {
  const whole = withParametersAssigned(program);
  const { endless } = rangesOf(whole);
  return (source) => {
    const tracer = new Tracer(source, endless);
    tracer.run(whole.statements);
    return { outputs: tracer.outputs, faces: tracer.faces, steps: tracer.steps };
  };
}

class Tracer {
  readonly outputs: number[] = [];
  readonly faces: number[] = [];
  readonly steps: Step[] = [];
  readonly #variables = new Map<string, number>();
  readonly #notations = new Map<Dice, string>();
  readonly #source: FaceSource;
  readonly #endless: ReadonlySet<Loop>;
  #work = 0;
  #loopInHand: Loop | undefined;

  constructor(source: FaceSource, endless: ReadonlySet<Loop>) {
    this.#source = source;
    this.#endless = endless;
  }

  run(statements: readonly Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === "while") this.#loop(statement);
      else if (statement.kind === "branch") this.run(this.#value(statement.condition) ? statement.yes : statement.no);
      else if (statement.kind === "output") this.outputs.push(this.#value(statement.value));
      else if (statement.kind === "assign") {
        const value = this.#value(statement.value);
        this.#variables.set(statement.name, value);
        this.steps.push({ kind: "assign", name: statement.name, value });
      }
    }
  }

  #loop(loop: Loop): void {
    const outer = this.#loopInHand;
    this.#loopInHand = loop;
    while (this.#value(loop.condition)) {
      this.run(loop.body);
      if (this.#endless.has(loop)) throw faults.endlessLoop(loop.at);
    }
    this.#loopInHand = outer;
  }

  #value(node: Expression): number {
    if (++this.#work > LIMITS.trialSteps)
      throw this.#loopInHand ? faults.roundLimit(this.#loopInHand.at) : faults.trialLimit();
    switch (node.kind) {
      case "number":
        return node.value;
      case "variable":
        return this.#variables.get(node.name) ?? 0;
      case "openRoll":
        return this.#openRoll();
      case "dice":
        return this.#dice(node);
      case "chain":
        return node.links.reduce(
          (value, { operator, operand, at }) => applyOperator(operator, value, this.#value(operand), at),
          this.#value(node.first),
        );
      case "unary":
        return applyUnary(node.operator, this.#value(node.operand));
      case "logic":
        return Number(node.operands[node.operator === "and" ? "every" : "some"]((it) => this.#value(it) !== 0));
      case "choice":
        return this.#value(this.#value(node.condition) ? node.yes : node.no);
      case "table":
        return lookUp(node, this.#value(node.index));
      case "repeat":
        return this.#repeat(node);
      default:
        throw new Error(`Not supported yet: ${node.kind}`);
    }
  }

  #repeat(node: Repeat): number {
    const count = this.#value(node.count);
    checkCount(node, count);
    const operator = ({ repeat: "+", best: "max", worst: "min" } as const)[node.mode];
    let result = count === 0 ? 0 : this.#value(node.body);
    for (let done = 1; done < count; done++) result = applyOperator(operator, result, this.#value(node.body), node.at);
    return result;
  }

  #throw(sides: number): number {
    this.#work++;
    const face = this.#source(sides);
    this.faces.push(face);
    return face;
  }

  #openRoll(): number {
    const throws: Throw[] = [this.#throw(6), this.#throw(6)].map((face) => ({ face, role: "counted" }));
    let value = throws[0].face + throws[1].face;
    const direction = value === 12 ? 1 : value === 2 ? -1 : 0;
    while (direction !== 0) {
      const face = this.#throw(6);
      throws.push({ face, role: "extra" });
      if (direction === 1 ? face <= 3 : face >= 4) break;
      value += direction;
    }
    this.steps.push({ kind: "dice", notation: "2k6+", throws, value });
    return value;
  }

  #die({ sides, explodes, reroll }: Die): { throws: Throw[]; value: number } {
    const throws: Throw[] = [];
    for (let value = 0; ; ) {
      let face = this.#throw(sides);
      for (let again = true; again && face === reroll?.face; again = !reroll.once) {
        throws.push({ face, role: "rerolled" });
        face = this.#throw(sides);
      }
      throws.push({ face, role: value === 0 ? "counted" : "extra" });
      value += face;
      if (!explodes || face < sides) return { throws, value };
    }
  }

  #dice(node: Dice): number {
    const count = this.#value(node.count);
    checkCount(node, count);
    const dice = Array.from({ length: count }, () => this.#die(node.die));
    const { kept, highest } = keptDice(count, node.keep);
    const ranked = kept === count ? dice : dice.toSorted((a, b) => (highest ? b.value - a.value : a.value - b.value));
    for (const die of ranked.slice(kept)) die.throws = die.throws.map(({ face }) => ({ face, role: "dropped" }));
    const value = checkValue(
      ranked.slice(0, kept).reduce((sum, die) => sum + die.value, 0),
      node.at,
    );
    const notation = this.#notations.get(node) ?? printExpression(node);
    this.#notations.set(node, notation);
    this.steps.push({ kind: "dice", notation, throws: dice.flatMap((die) => die.throws), value });
    return value;
  }
}
