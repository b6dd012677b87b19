import { expect, test } from "vitest";
import { decode } from "../src/read/decode.ts";
import { fileOf, refusal } from "./helpers.ts";

const WINDOWS_1250 = new TextDecoder("windows-1250").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const ENCODERS = {
  "UTF-8": (source) => Buffer.from(source),
  "UTF-8 with a mark": (source) => Buffer.from(`\ufeff${source}`),
  "UTF-16": (source) => Buffer.from(source, "utf16le"),
  "UTF-16 with a mark": (source) => Buffer.from(`\ufeff${source}`, "utf16le"),
  "big-endian UTF-16": (source) => Buffer.from(source, "utf16le").swap16(),
  "big-endian UTF-16 with a mark": (source) => Buffer.from(`\ufeff${source}`, "utf16le").swap16(),
  "Windows-1250": (source) => Uint8Array.from(source, (letter) => WINDOWS_1250.indexOf(letter)),
};

const NAMES = ["Willy", "Žofie", "Šárka", "Jiří", "Ťapka", "Čeněk", "Růža", "Aleš", "Ďuro", "Ňuf", "Björn", "Ľubo"];
const HEADERS = ["name;OBR", "Jméno;OBR", "Jméno;Životy;SÍL", "Postava;Plížení", "name,Šplh"];
const TABLES = HEADERS.flatMap((header) => NAMES.map((name) => `${header}\n${name};1\n`));

test.each(Object.entries(ENCODERS))("a table of one character is read from %s", (_, encode) => {
  expect(TABLES.map((table) => decode(fileOf("a.csv", encode(table))))).toEqual(TABLES);
});

test.each(Object.entries(ENCODERS))("in %s, the only accent may come at the end of a long file", (_, encode) => {
  const ending = "name: Žofie\n";
  expect(decode(fileOf("a.yaml", encode("a: 1\n".repeat(80_000) + ending))).slice(-ending.length)).toBe(ending);
});

test("a picture is not text", async () => {
  const picture = fileOf("a.csv", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "latin1"));
  expect(await refusal(() => decode(picture))).toMatchObject({ code: "not-text", file: "a.csv" });
});
