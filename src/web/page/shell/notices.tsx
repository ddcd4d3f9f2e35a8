import "./notices.css";
import { signal } from "@preact/signals";
import { isOffline, problemIn } from "../net/call.ts";
import { Icon } from "../parts/icon.tsx";
import { Rich, sayProblem, t } from "./words.tsx";

const notice = signal<{ text: string; isBad: boolean }>();
const spoken = signal({ text: "", count: 0 });

/** Shows a message until it is dismissed, or the player does something else. */
export function notify(text: string, isBad = false): void {
  notice.value = { text, isBad };
}

export function complain(error: unknown): void {
  notify(sayProblem(problemIn(error)), true);
}

export function dismiss(): void {
  notice.value = undefined;
}

/** Tells a screen reader what others can see happen. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

export function Notices() {
  const shown = notice.value;
  return (
    <div class="notices">
      <div role="alert">
        {isOffline.value && (
          <p class="notice">
            <span class="spinner" />
            {t("web.offline")}
          </p>
        )}
        {shown && (
          <p class="notice" data-bad={shown.isBad} key={shown.text}>
            <span>
              <Rich text={shown.text} />
            </span>
            <button type="button" class="plain" aria-label={t("web.close")} onClick={dismiss}>
              <Icon name="close" />
            </button>
          </p>
        )}
      </div>
      <div role="status" class="unseen">
        {/* A new element each time, so that the same words are spoken again. */}
        <p key={spoken.value.count}>{spoken.value.text}</p>
      </div>
    </div>
  );
}
