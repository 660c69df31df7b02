import classes from "./overview.module.css";
import type { Point } from "./queries.ts";

const [height, barWidth, step] = [22, 10, 13];

/** Bars from zero, so that a small change looks small. An unknown value leaves a gap. The numbers stand beside it. */
export function Trend({ points }: { points: Point[] }) {
  const values = points.map(({ value }) => (value === null ? null : Number(value)));
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return null;

  const top = Math.max(0, ...known);
  const scale = height / (top - Math.min(0, ...known) || 1);

  return (
    <svg className={classes.trend} width={values.length * step} height={height + 1} aria-hidden>
      {values.map(
        (value, index) =>
          value !== null && (
            <rect
              key={index}
              x={index * step}
              y={(top - Math.max(0, value)) * scale}
              width={barWidth}
              height={Math.max(1, Math.abs(value) * scale)}
              rx={1.5}
              data-latest={index === values.length - 1 || undefined}
              data-negative={value < 0 || undefined}
            />
          ),
      )}
    </svg>
  );
}
