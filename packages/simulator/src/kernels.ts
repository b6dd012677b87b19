import { KostkaError, text } from "@kostka/base";
import { KERNELS } from "./kernels.generated.ts";

/** The address of a column in the kernels' memory. */
export type Column = number;
/** WebAssembly gives booleans as 0 or 1. */
type Flag = number;
export type BinaryKernel = (
  target: Column,
  left: Column,
  right: Column,
  lanes: number,
  mask: Column,
) => Flag | undefined;

/** See assembly/ for what each does. */
export interface Kernels extends Record<BinaryName, BinaryKernel> {
  readonly memory: WebAssembly.Memory;
  readonly FREE_MEMORY: WebAssembly.Global;
  readonly STATE: WebAssembly.Global;
  readonly RANDOM_WORDS: WebAssembly.Global;
  seed(seed: number, chunk: number): void;
  refill(): number;
  rollPlain(target: Column, lanes: number, count: number, sides: number, plus: number): void;
  rollPool(target: Column, counts: Column, lanes: number, most: number, sides: number): void;
  rollOpen(target: Column, lanes: number): void;
  divide(target: Column, left: Column, right: Column, lanes: number, mask: Column, rounding: number): Flag;
  lookUp(
    target: Column,
    index: Column,
    lanes: number,
    mask: Column,
    entries: number,
    start: number,
    size: number,
  ): Flag;
  absolute(target: Column, source: Column, lanes: number): void;
  narrow(target: Column, mask: Column, condition: Column, wanted: Flag, lanes: number): Flag;
  select(target: Column, mask: Column, yes: Column, no: Column, lanes: number): void;
  enterLoop(origins: Column, pairs: number, variables: number, mask: Column, lanes: number): number;
  retire(origins: Column, pairs: number, variables: number, condition: Column, lanes: number, scratch: Column): number;
  countYes(column: Column, lanes: number): number;
  dropAbsent(target: Column, column: Column, lanes: number): number;
  lowest(column: Column, mask: Column, lanes: number): number;
  highest(column: Column, mask: Column, lanes: number): number;
  histogram(column: Column, lanes: number, bins: number, base: number, size: number, strays: Column): number;
}

type BinaryName = "add" | "subtract" | "multiply" | "minimum" | "maximum" | "greater" | "atLeast" | "equal" | "unequal";

let compiled: WebAssembly.Module | undefined;

export function loadKernels(): Kernels {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS), (byte) => byte.charCodeAt(0)));
  } catch {
    throw new KostkaError(
      "no-simd",
      text(
        "Simulation needs WebAssembly SIMD, which this browser lacks or has switched off. Exact answers still work.",
        "Simulace potřebuje WebAssembly SIMD, které tento prohlížeč nemá nebo má vypnuté. Přesný výpočet funguje i bez něj.",
      ),
    );
  }
  return new WebAssembly.Instance(compiled).exports as unknown as Kernels;
}
