import { createRequire } from "node:module";
import {
  type Canvas,
  createCanvas,
  GlobalFonts,
  Path2D,
  type SKRSContext2D,
} from "@napi-rs/canvas";
import { ICONS, type Icon } from "./icons.ts";

/** A phone shows a picture at about a third of this width, so no text is under 26 pixels. */
export const WIDTH = 1080;
export const MARGIN = 44;

/** Opaque, so that a card looks the same on Discord's dark and light themes. */
export const PAINT = {
  paper: "#f7f3ea",
  stripe: "#ece6d8",
  rule: "#cfc7b4",
  ink: "#1b2232",
  faint: "#414a5c",
  white: "#ffffff",
  pale: "#c9d3ea",
  bar: "#0072b2",
  accent: "#e69f00",
};

/** Designed for readers with low vision: no two letters or digits look alike. */
const FONT = "@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin";

// Under one family name, the canvas would use a single weight for both.
for (const [family, weight] of Object.entries({ Regular: 400, Bold: 700 })) {
  const path = createRequire(import.meta.url).resolve(`${FONT}-${weight}-normal.woff2`);
  if (!GlobalFonts.registerFromPath(path, `Card${family}`)) throw new Error(`Cannot load ${path}`);
}

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: "left" | "center" | "right";
}

/** A framed card, and the few shapes that every card is drawn from. It takes no words. */
export class Sheet {
  readonly #canvas: Canvas;
  readonly #pen: SKRSContext2D;

  constructor(height: number) {
    this.#canvas = createCanvas(WIDTH, height);
    this.#pen = this.#canvas.getContext("2d");
    this.box(0, 0, WIDTH, height, PAINT.ink);
    this.box(6, 6, WIDTH - 12, height - 12, PAINT.paper);
  }

  /** `y` is the middle of the capitals. */
  text(text: string, x: number, y: number, style: TextStyle): void {
    this.#setFont(style);
    this.#pen.fillStyle = style.colour ?? PAINT.ink;
    this.#pen.textAlign = style.align ?? "left";
    this.#pen.fillText(text, x, y + style.size * 0.335);
  }

  /** Centred on `x` and `y`. */
  icon(name: Icon, x: number, y: number, size: number, colour: string): void {
    const pen = this.#pen;
    pen.save();
    pen.translate(x - size / 2, y - size / 2);
    pen.scale(size / 24, size / 24);
    pen.lineWidth = 2.2;
    pen.lineCap = pen.lineJoin = "round";
    pen.strokeStyle = colour;
    pen.stroke(new Path2D(ICONS[name]));
    pen.restore();
  }

  widthOf(text: string, style: TextStyle): number {
    this.#setFont(style);
    return this.#pen.measureText(text).width;
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius = 0): void {
    this.#pen.fillStyle = colour;
    this.#pen.beginPath();
    this.#pen.roundRect(x, y, width, height, radius);
    this.#pen.fill();
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.#pen.beginPath();
    this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.#fillAndOutline(colour);
  }

  heart(x: number, y: number, radius: number, colour: string): void {
    const pen = this.#pen;
    const lobe = radius * 0.56;
    pen.beginPath();
    pen.arc(x - radius * 0.46, y - radius * 0.3, lobe, 0.8 * Math.PI, 1.8 * Math.PI);
    pen.arc(x + radius * 0.46, y - radius * 0.3, lobe, 1.2 * Math.PI, 0.2 * Math.PI);
    pen.quadraticCurveTo(x + radius * 0.6, y + radius * 0.6, x, y + radius * 1.05);
    pen.quadraticCurveTo(x - radius * 0.6, y + radius * 0.6, x - radius * 0.91, y + radius * 0.03);
    pen.closePath();
    this.#fillAndOutline(colour);
  }

  toPng(): Uint8Array {
    return this.#canvas.encodeSync("png");
  }

  #fillAndOutline(colour: string): void {
    const pen = this.#pen;
    pen.fillStyle = colour;
    pen.fill();
    pen.lineWidth = 2.5;
    pen.strokeStyle = PAINT.ink;
    pen.stroke();
  }

  #setFont({ size, bold }: TextStyle): void {
    this.#pen.font = `${size}px ${bold ? "CardBold" : "CardRegular"}`;
  }
}
