import { type Form, trendOf } from "../../../game/records.ts";
import { sentences } from "../../../text/joining.ts";
import { tellHabit } from "../../../text/verdicts.ts";
import { t } from "../shell/words.tsx";

/** Skill in the latest games, and the mistake that comes up most in them. */
export function FormCard({ form }: { form: Form }) {
  const trend = trendOf(form);
  return (
    <section class="card wide">
      <h2>{t("web.stats.form", { count: form.skills.length })}</h2>
      <ol class="skills">
        {form.skills.map((skill, index) => (
          <li key={index} style={{ "--share": skill / 100 }}>
            {skill}
          </li>
        ))}
      </ol>
      {trend && <p>{t(`stats.trend.${trend.direction}`, trend)}</p>}
      {form.habit && <p class="muted">{sentences(t, tellHabit(t, form.habit))}</p>}
    </section>
  );
}
