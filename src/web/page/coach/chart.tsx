import "./chart.css";
import type { MoveReview } from "../../../engine/review.ts";
import { t } from "../shell/words.tsx";

const [WIDTH, HEIGHT] = [320, 104];
const MARGIN = { side: 22, top: 20, bottom: 20 };
/** Past this many guesses, there is room for only the chosen one's figure. */
const MAX_LABELLED = 8;

interface Props {
  readonly reviews: readonly MoveReview[];
  readonly chosen: number;
  onChoose(index: number): void;
}

/** The codes left at the start and after each guess, on a log scale. */
export function Chart({ reviews, chosen, onChoose }: Props) {
  const counts = [reviews[0]?.before ?? 1, ...reviews.map(({ after }) => after)];
  const floor = HEIGHT - MARGIN.bottom;
  const pitch = (WIDTH - 2 * MARGIN.side) / reviews.length;
  const points = counts.map((count, index) => ({
    count,
    x: MARGIN.side + index * pitch,
    y: floor - (floor - MARGIN.top) * (Math.log(count) / Math.log(Math.max(2, ...counts))),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const { lang } = document.documentElement;
  const figure = (count: number) =>
    count.toLocaleString(lang, count > 1e4 ? { notation: "compact" } : {});
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("web.review.chart", { counts: counts.map(figure) })}
    >
      <polygon points={`${MARGIN.side},${floor} ${line} ${WIDTH - MARGIN.side},${floor}`} />
      <polyline points={line} />
      <text class="axis" x={WIDTH} y="10" text-anchor="end">
        {t("web.review.axis")}
      </text>
      {points.map(({ count, x, y }, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: a short cut to what the pager does
        <g
          key={index}
          data-verdict={reviews[index - 1]?.verdict}
          data-chosen={index - 1 === chosen}
          onClick={() => index > 0 && onChoose(index - 1)}
        >
          <rect x={x - pitch / 2} width={pitch} height={HEIGHT} />
          <circle cx={x} cy={y} r={index - 1 === chosen ? 6 : 4} />
          {(reviews.length <= MAX_LABELLED || index - 1 === chosen) && (
            <text x={x} y={y - 10}>
              {figure(count)}
            </text>
          )}
          {index > 0 && (
            <text class="axis" x={x} y={HEIGHT - 2}>
              {index}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
