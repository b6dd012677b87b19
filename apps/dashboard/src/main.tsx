import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/results.css";
import "./styles/editors.css";
import "./styles/print.css";

/** Filling the offline cache fetches the whole site, which must not hold up the first answer. */
const OFFLINE_DELAY_MS = 1000;

render(<App />, document.getElementById("app") ?? document.body);

if (import.meta.env.PROD) {
  // A browser that refuses still runs the site, only not offline.
  setTimeout(() => navigator.serviceWorker?.register("./sw.js").catch(() => undefined), OFFLINE_DELAY_MS);
}
