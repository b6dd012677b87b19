import { type Code, END, type Label, TYPES, unsigned } from "./instructions.ts";

export interface Signature {
  readonly parameters: readonly number[];
  readonly results: readonly number[];
}

/** After its parameters a function has one i64 local, one f64, and then `locals` of i32. */
export interface WasmFunction extends Signature {
  readonly locals: number;
  readonly body: Code;
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const KINDS = { function: 0, memory: 2, signature: 0x60 };

const isSequence: (code: Code) => code is readonly Code[] = Array.isArray;

function write(code: Code, bytes: number[], labels: (Label | undefined)[]): void {
  if (typeof code === "number") bytes.push(code);
  else if (isSequence(code)) {
    for (let index = 0; index < code.length; index++) {
      const part = code[index];
      if (typeof part === "number") bytes.push(part);
      else write(part, bytes, labels);
    }
  } else if ("target" in code) {
    bytes.push(code.opcode);
    write(unsigned(labels.length - 1 - labels.lastIndexOf(code.target)), bytes, labels);
  } else if ("sized" in code) {
    // A number may take more bytes than it needs, so room for it can be left before it is known.
    const start = bytes.push(0x80, 0x80, 0x80, 0x80, 0);
    write(code.sized, bytes, labels);
    for (let at = 0; at < 5; at++) bytes[start - 5 + at] |= ((bytes.length - start) >>> (7 * at)) & 127;
  } else {
    labels.push(code.label);
    write(code.opening, bytes, labels);
    write(code.body, bytes, labels);
    bytes.push(END);
    labels.pop();
  }
}

function bytesOf(code: Code): number[] {
  const bytes: number[] = [];
  write(code, bytes, []);
  return bytes;
}

const vector = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => ({ sized: code });
const name = (text: string): Code => vector([...new TextEncoder().encode(text)]);
const section = (id: number, items: readonly Code[]): Code => [id, sized(vector(items))];

/**
 * A module that imports the memory and the named functions of "kernels", and exports its last function as "run".
 * Functions are numbered from the first import on.
 */
export function encodeModule(
  imports: Readonly<Record<string, Signature>>,
  functions: readonly WasmFunction[],
): Uint8Array<ArrayBuffer> {
  const signatures = [...Object.values(imports), ...functions];
  const imported = Object.keys(imports).map((it, index) => [name("kernels"), name(it), KINDS.function, index]);
  const code = functions.map(({ locals, body }) => {
    const declared = [TYPES.i64, TYPES.f64, TYPES.i32].map((type) => [unsigned(type === TYPES.i32 ? locals : 1), type]);
    return sized([vector(declared), body, END]);
  });
  return new Uint8Array(
    bytesOf([
      HEADER,
      section(
        SECTIONS.types,
        signatures.map(({ parameters, results }) => [KINDS.signature, vector(parameters), vector(results)]),
      ),
      section(SECTIONS.imports, [...imported, [name("kernels"), name("memory"), KINDS.memory, 0, 0]]),
      section(
        SECTIONS.functions,
        functions.map((_, index) => unsigned(imported.length + index)),
      ),
      section(SECTIONS.exports, [[name("run"), KINDS.function, unsigned(signatures.length - 1)]]),
      section(SECTIONS.code, code),
    ]),
  );
}
