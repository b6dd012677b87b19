import { attempt } from "@kostka/base";
import { describe, expect, test } from "vitest";
import { boundInWords, meetsBound, readBound } from "../src/formats/bound.ts";

describe("a bound on a chance", () => {
  test.each([
    ["death<=5%", { subject: "death", most: 0.05 }],
    [" death ≤ 5\u00a0% ", { subject: "death", most: 0.05 }],
    ["death <= 0,5%", { subject: "death", most: 0.005 }],
    ["death <= 1,125 %", { subject: "death", most: 0.01125 }],
    ["death <= 0.05", { subject: "death", most: 0.05 }],
    ["death <= 5", { subject: "death", most: 0.05 }],
    ["death <= 0", { subject: "death", most: 0 }],
    ["death nejvýše 7 %", { subject: "death", most: 0.07 }],
    ["death max. 7 %", { subject: "death", most: 0.07 }],
    ["death: < = 7 %", { subject: "death", most: 0.07 }],
    ["death pod 7 %", { subject: "death", most: 0.07, strict: true }],
    ["Most nad 3.passed nad 7 %", { subject: "Most nad 3.passed", least: 0.07, strict: true }],
    ["death od 1 do 2,5 %", { subject: "death", least: 0.01, most: 0.025 }],
    ["1 % ≤ death ≤ 5 %", { subject: "death", least: 0.01, most: 0.05 }],
    ["5 <= 1k10.success <= 60%", { subject: "5 <= 1k10.success", most: 0.6 }],
    ["finished ≥ 70%", { subject: "finished", least: 0.7 }],
    ["finished > 70%", { subject: "finished", least: 0.7, strict: true }],
    ["death < 5%", { subject: "death", most: 0.05, strict: true }],
    ["Stráže.passed Between 60% AND 90%", { subject: "Stráže.passed", least: 0.6, most: 0.9 }],
    ["Most mezi 2 a 3.passed mezi 90 a 0,5 %", { subject: "Most mezi 2 a 3.passed", least: 0.005, most: 0.9 }],
    ["x between 0.9 and 1", { subject: "x", least: 0.9, most: 1 }],
    ["1k10 >= 5.success >= 60%", { subject: "1k10 >= 5.success", least: 0.6 }],
  ])("%s is read", (written, bound) => {
    expect(readBound(written)).toEqual(bound);
  });

  test.each([
    ["death", "bound-form"],
    ["<= 5%", "bound-form"],
    ["death = 5%", "bound-form"],
    ["death <= 1.2.3%", "bound-form"],
    ["death <= 5% or so", "bound-form"],
    ["death <= 150%", "bound-range"],
    ["death >= -5%", "bound-range"],
    ["death <= 1", "bound-unit"],
  ])("%s is refused", (written, code) => {
    expect(attempt(() => readBound(written)).problem?.code).toBe(code);
  });

  test.each([
    ["x <= 30%", 0.1 + 0.2, true],
    ["x < 30%", 0.3 - 1e-16, false],
    ["x <= 30%", 0.300001, false],
    ["x >= 80%", 0.7 + 0.1, true],
    ["x <= 0%", 1e-30, false],
    ["x <= 0%", 0, true],
    ["x > 0%", 1e-30, true],
    ["x >= 100%", 1 - 1e-16, true],
    ["x >= 100%", 1 - 1e-10, false],
    ["x between 60% and 90%", 0.95, false],
  ])("%s at %d is %s", (written, chance, meets) => {
    expect(meetsBound(readBound(written), chance)).toBe(meets);
  });

  test("is put into words", () => {
    expect(boundInWords(readBound("x <= 0.25%"))).toEqual({ en: "at most 0.25\u00a0%", cs: "nejvýše 0,25\u00a0%" });
  });
});
