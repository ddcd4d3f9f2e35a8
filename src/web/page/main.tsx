import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { enter } from "./net/enter.ts";
import { App } from "./shell/app.tsx";

render(<App />, document.body);
void enter();
