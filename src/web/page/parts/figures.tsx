import "./figures.css";
import type en from "../../../text/en.json";
import { t } from "../shell/words.tsx";

type Figure = keyof typeof en.web.figure;

/** A row of large numbers, each over its name. */
export function Figures({ of }: { of: Partial<Record<Figure, number | string | null>> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{t(`web.figure.${name as Figure}`)}</dt>
          <dd>{value?.toLocaleString(document.documentElement.lang) ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
