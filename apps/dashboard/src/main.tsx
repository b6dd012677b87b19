import { render } from "preact";
import { App } from "./app.tsx";
import { followDeployments } from "./state/updates.ts";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/layout.css";
import "./styles/overlays.css";
import "./styles/controls.css";
import "./styles/field-groups.css";
import "./styles/results.css";
import "./styles/tables.css";
import "./styles/document-bar.css";
import "./styles/adventure/index.css";
import "./styles/tuning.css";
import "./styles/print.css";

// Apart from loading the modules, which is a long enough task by itself.
setTimeout(() => render(<App />, document.getElementById("app") ?? document.body));

if (import.meta.env.PROD) followDeployments();
