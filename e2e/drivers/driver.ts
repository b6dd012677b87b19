/** The little that the main jobs need of a browser, whichever protocol it speaks. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** Runs a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Clicks, with a real pointer, the element that a CSS selector finds. */
  click(selector: string): Promise<void>;
  /** Types into whatever has the cursor. */
  type(text: string): Promise<void>;
  /** Presses a letter with Control held down. */
  shortcut(letter: "a" | "v"): Promise<void>;
  quit(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 800 };
