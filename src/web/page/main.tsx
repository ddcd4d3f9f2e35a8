import "./styles/theme.css";
import { loadLanguage } from "./shell/language.ts";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { enter } from "./net/enter.ts";
import { App } from "./shell/app.tsx";

void enter();
void loadLanguage().then(() => render(<App />, document.body));
