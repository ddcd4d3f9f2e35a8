import "./confetti.css";
import { COLOURS } from "../../../notation/colours.ts";

const PIECES = 28;

/** A burst of pegs, for a win that has just happened. It cannot be seen unless it moves. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            "--index": index,
            "--far": 1 + (index % 5) / 3,
            background: COLOURS[index % 6]?.tint,
          }}
        />
      ))}
    </div>
  );
}
