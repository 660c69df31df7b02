import { useEffect, useState } from "react";

export interface Wanted {
  page: number;
  /** Clockwise: 0, 90, 180 or 270 degrees. */
  turn: number;
  /** In CSS pixels. */
  width: number;
}

export interface Drawn {
  canvas: HTMLCanvasElement;
  /** Selectable text to lay over it, where the file has any. */
  words?: HTMLElement;
}

export type Drawing =
  { state: "drawing" | "failed" } | ({ state: "drawn"; page: number; turn: number } & Drawn);

type Draw = (wanted: Wanted, signal: AbortSignal) => Promise<Drawn>;

/** Draws one page, once there is a way to. The page before it stays until it is ready, so nothing flashes. */
export function useDrawing(draw: Draw | null, { page, turn, width }: Wanted): Drawing {
  const [drawing, setDrawing] = useState<Drawing>({ state: "drawing" });

  useEffect(() => {
    const controller = new AbortController();
    const settle = (result: Drawing) => controller.signal.aborted || setDrawing(result);

    draw?.({ page, turn, width }, controller.signal).then(
      (drawn) => settle({ state: "drawn", page, turn, ...drawn }),
      () => settle({ state: "failed" }),
    );
    return () => controller.abort();
  }, [draw, page, turn, width]);

  return drawing;
}
