import { t } from "../shell/words.tsx";
import { Icon } from "./icon.tsx";

interface PagerProps {
  readonly page: number;
  readonly pages: number;
  readonly label?: string;
  onChange(page: number): void;
}

export function Pager({ page, pages, label = t("page", { page, pages }), onChange }: PagerProps) {
  if (pages < 2) return null;
  const turn = (name: "previous" | "next", to: number) => {
    const isAllowed = to >= 1 && to <= pages;
    return (
      <button
        type="button"
        aria-label={t(`button.${name}`)}
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && onChange(to)}
      >
        <Icon name={name} />
      </button>
    );
  };
  return (
    <div class="heading">
      {turn("previous", page - 1)}
      <b aria-live="polite">{label}</b>
      {turn("next", page + 1)}
    </div>
  );
}
