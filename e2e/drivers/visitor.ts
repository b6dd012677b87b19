// What a person does on a page, over any driver. Controls are found by the words that name them.
import { expect } from "@playwright/test";
import type { Driver } from "./driver.ts";

const TARGET = "[data-target]";
const POLLING = { intervals: [100, 200] };

/** Runs in the page: marks the one control that is to be used next, and brings it into view. */
function mark(name: string): string {
  // A result that is still to come would move it from under the pointer.
  const busy = document.querySelector('[aria-busy="true"], .picture:empty');
  if (busy) return `waiting for "${busy.className}"`;
  document.querySelector("[data-target]")?.removeAttribute("data-target");
  const found = [...document.querySelectorAll("a, button:enabled, summary, label, input")].find(
    (it) => (it.getAttribute("aria-label") ?? it.textContent?.trim()) === name && it.checkVisibility(),
  );
  const control =
    (found?.id && document.querySelector(`[aria-labelledby="${found.id}"]`)) ||
    (found instanceof HTMLLabelElement && found.htmlFor ? found.control : found);
  control?.setAttribute("data-target", "");
  control?.scrollIntoView({ block: "center" });
  return control ? "found" : "missing";
}

/** Runs in the page: keeps uncaught errors and breaches of the policy where a reload does not lose them. */
function listen(): void {
  const note = (fault: unknown): void => sessionStorage.setItem("faults", `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

export class Visitor {
  readonly #driver: Driver;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** The function is sent as text, so it can use only its arguments and the page. */
  run<Args extends unknown[], Result>(action: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return this.#driver.evaluate(`(${action})(...${JSON.stringify(args)})`) as Promise<Result>;
  }

  /** Loads the address anew, as a link from outside does. */
  async open(url: string): Promise<void> {
    await this.#driver.goto("about:blank");
    await this.#driver.goto(url);
    await this.run(listen);
  }

  /** Goes to another address of the page that is open. */
  follow(hash: string): Promise<void> {
    return this.run((address) => location.assign(address), hash);
  }

  async reload(): Promise<void> {
    const born = (): Promise<number> =>
      this.run(() => (document.readyState === "complete" ? performance.timeOrigin : 0));
    const before = await born();
    await this.run(() => void setTimeout(() => location.reload()));
    await expect(async () => expect(await born()).toBeGreaterThan(before + 100)).toPass({
      ...POLLING,
      timeout: 60_000,
    });
    await this.run(listen);
  }

  #find(name: string): Promise<void> {
    return expect.poll(() => this.run(mark, name), { ...POLLING, message: name }).toBe("found");
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.#find(name);
      await this.#driver.click(TARGET);
    }
  }

  /** Types over what the field holds. */
  async fill(name: string, text: string): Promise<void> {
    await this.click(name);
    await this.#driver.shortcut("a");
    await this.#driver.type(text);
  }

  type(text: string): Promise<void> {
    return this.#driver.type(text);
  }

  /** An open list is drawn by the browser, where no two protocols reach it alike. */
  async choose(name: string, value: string): Promise<void> {
    await this.#find(name);
    const select = (target: string, chosen: string): void => {
      const list = document.querySelector(target) as HTMLSelectElement;
      list.value = chosen;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.run(select, TARGET, value);
  }

  /** What the clipboard holds, found by pasting it. */
  async pasted(): Promise<string> {
    await this.run(() => {
      const pad = Object.assign(document.createElement("textarea"), { id: "pad" });
      document.body.append(pad);
      pad.focus();
    });
    await this.#driver.shortcut("v");
    const read = () => this.run(() => (document.getElementById("pad") as HTMLTextAreaElement).value);
    await expect.poll(read, POLLING).not.toBe("");
    return read();
  }

  /** The text of each element that a CSS selector finds, with plain spaces. */
  texts(selector: string): Promise<string[]> {
    return this.run(
      (all) => [...document.querySelectorAll(all)].map((it) => (it.textContent ?? "").replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  /** Waits until those texts are these. */
  async sees(selector: string, ...texts: (string | RegExp)[]): Promise<void> {
    const wanted = texts.map((it) => (typeof it === "string" ? it : expect.stringMatching(it)));
    await expect.poll(() => this.texts(selector), { ...POLLING, message: selector }).toEqual(wanted);
  }

  /** Waits until the page has these words. */
  async reads(words: string): Promise<void> {
    await expect.poll(async () => (await this.texts("body"))[0], POLLING).toContain(words);
  }

  /** What went wrong in the page, or else the script that made it load itself anew. */
  faults(): Promise<string> {
    return this.run(() => sessionStorage.getItem("faults") ?? sessionStorage.getItem("kostka:reloaded-from") ?? "");
  }
}
