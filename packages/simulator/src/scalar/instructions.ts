// The few WebAssembly instructions that we use, as functions from their operands' code to their own.

/** Bytes in any nesting. Blocks and jumps stay symbolic until the module is encoded. */
export type Code = number | readonly Code[] | Block | Jump | Sized;
export type Label = symbol;

interface Block {
  readonly opening: readonly number[];
  readonly label?: Label;
  readonly body: Code;
}

interface Jump {
  readonly opcode: number;
  readonly target: Label;
}

/** Code that follows its own length in bytes. */
interface Sized {
  readonly sized: Code;
}

export const TYPES = { none: 0x40, i32: 0x7f, i64: 0x7e, f64: 0x7c } as const;
/** In place of an operand that is already on the stack. */
export const STACK: Code = [];

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const byte = Number(value & 127n);
  return value >= -64n && value < 64n ? [byte] : [byte | 128, ...signed(value >> 7n)];
}

const unary =
  (opcode: number) =>
  (operand: Code): Code => [operand, opcode];
const binary =
  (opcode: number) =>
  (left: Code, right: Code): Code => [left, right, opcode];
const load =
  (...opcode: number[]) =>
  (offset: number, address: Code = i32.of(0)): Code => [address, opcode, 0, unsigned(offset)];
const store =
  (...opcode: number[]) =>
  (offset: number, value: Code, address: Code = i32.of(0)): Code => [address, value, opcode, 0, unsigned(offset)];

function signed32(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed32(value >> 7)];
}

export const i32 = {
  of: (value: number): Code => [0x41, signed32(value | 0)],
  load: load(0x28),
  store: store(0x36),
  eqz: unary(0x45),
  eq: binary(0x46),
  ne: binary(0x47),
  lt: binary(0x48),
  ltUnsigned: binary(0x49),
  gt: binary(0x4a),
  gtUnsigned: binary(0x4b),
  le: binary(0x4c),
  ge: binary(0x4e),
  geUnsigned: binary(0x4f),
  popcount: unary(0x69),
  add: binary(0x6a),
  sub: binary(0x6b),
  mul: binary(0x6c),
  divUnsigned: binary(0x6e),
  remUnsigned: binary(0x70),
  and: binary(0x71),
  or: binary(0x72),
  shl: binary(0x74),
  shr: binary(0x75),
  fromI64: unary(0xa7),
  fromF64: unary(0xaa),
};

export const i64 = {
  of: (value: bigint): Code => [0x42, signed(BigInt.asIntN(64, value))],
  load: load(0x29),
  store: store(0x37),
  gtUnsigned: binary(0x56),
  clz: unary(0x79),
  add: binary(0x7c),
  mul: binary(0x7e),
  and: binary(0x83),
  xor: binary(0x85),
  shrUnsigned: binary(0x88),
  fromI32: unary(0xac),
  fromU32: unary(0xad),
  fromF64: unary(0xb0),
};

export const f64 = {
  of: (value: number): Code => [0x44, [...new Uint8Array(Float64Array.of(value).buffer)]],
  load: load(0x2b),
  store: store(0x39),
  ceil: unary(0x9b),
  floor: unary(0x9c),
  trunc: unary(0x9d),
  add: binary(0xa0),
  div: binary(0xa3),
  copySign: binary(0xa6),
  fromI32: unary(0xb7),
};

const onLanes =
  (opcode: number) =>
  (...operands: Code[]): Code => [operands, 0xfd, unsigned(opcode)];

export const v128 = { load: load(0xfd, 0x00), store: store(0xfd, 0x0b) };

export const i32x4 = {
  splat: onLanes(0x11),
  "==": onLanes(0x37),
  "!=": onLanes(0x38),
  "<": onLanes(0x39),
  ">": onLanes(0x3b),
  "<=": onLanes(0x3d),
  ">=": onLanes(0x3f),
  /** One bit for each lane, the first lane's lowest. */
  bitmask: onLanes(0xa4),
};

export interface Local {
  readonly get: Code;
  set(value: Code): Code;
  /** Sets it, and leaves the value on the stack. */
  tee(value: Code): Code;
}

export function local(index: number): Local {
  const bytes = unsigned(index);
  return { get: [0x20, bytes], set: (value) => [value, 0x21, bytes], tee: (value) => [value, 0x22, bytes] };
}

function labelled(opcode: number, type: number, body: (label: Label) => Code): Code {
  const label = Symbol();
  return { opening: [opcode, type], label, body: body(label) };
}

/** A jump to the label goes to the block's end. */
export const block = (body: (end: Label) => Code, type: number = TYPES.none): Code => labelled(0x02, type, body);
/** A jump to the label goes to the loop's start. */
export const loop = (body: (again: Label) => Code): Code => labelled(0x03, TYPES.none, body);
export const when = (condition: Code, body: Code): Code => [condition, { opening: [0x04, TYPES.none], body }];
export const jump = (target: Label): Code => ({ opcode: 0x0c, target });
export const jumpIf = (condition: Code, target: Label): Code => [condition, { opcode: 0x0d, target }];
export const call = (index: number, ...operands: Code[]): Code => [operands, 0x10, unsigned(index)];
export const returns = (value: Code): Code => [value, 0x0f];
/** Evaluates all three operands, and so needs no jump. */
export const select = (yes: Code, no: Code, condition: Code): Code => [yes, no, condition, 0x1b];
export const drop = (value: Code): Code => [value, 0x1a];
export const copyMemory = (to: Code, from: Code, bytes: Code): Code => [to, from, bytes, 0xfc, 0x0a, 0, 0];
export const TRAP: Code = 0x00;
export const END = 0x0b;
