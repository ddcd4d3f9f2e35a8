/** Line drawings on a grid of 24 by 24, as SVG paths. They stand in for words in every language. */
export const ICONS = {
  won: "M4 13l5.5 5.5L20 6",
  lost: "M5.5 5.5l13 13m0-13l-13 13",
  assisted: "M9 16c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 7.5zm1 4.5h4",
  left: `${ring(10, 10, 7)}M15 15l6.5 6.5`,
  skill: ring(12, 12, 10) + ring(12, 12, 5.5) + ring(12, 12, 1),
  luck: `M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z${[8, 12, 16].map((at) => ring(at, at, 0.6)).join("")}`,
  secret: `${ring(6, 12, 4.5)}M10.5 12H23v4m-4.5-4v3`,
  average: "M12 6l7 12H5z",
};

export type Icon = keyof typeof ICONS;

function ring(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}
