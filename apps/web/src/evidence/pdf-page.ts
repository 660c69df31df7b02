import { GlobalWorkerOptions, getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { useEffect, useState } from "react";

GlobalWorkerOptions.workerSrc = new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url).href;

const resources = {
  cMapUrl: "/pdf/cmaps/",
  standardFontDataUrl: "/pdf/standard_fonts/",
  wasmUrl: "/pdf/wasm/",
  iccUrl: "/pdf/iccs/",
};

type Drawing = { state: "drawing" | "failed" } | { state: "drawn"; page: number; canvas: HTMLCanvasElement };

async function draw(pdf: PDFDocumentProxy, number: number, width: number, signal: AbortSignal) {
  const page = await pdf.getPage(number);
  signal.throwIfAborted();

  const viewport = page.getViewport({
    scale: (width * devicePixelRatio) / page.getViewport({ scale: 1 }).width,
  });
  const canvas = document.createElement("canvas");
  canvas.width = viewport.width;
  canvas.height = viewport.height;

  const task = page.render({ canvas, viewport });
  signal.addEventListener("abort", () => task.cancel());
  await task.promise;

  return canvas;
}

/** One page, `width` pixels wide. The page before it stays until this one is ready, so nothing flashes. */
export function usePdfPage(url: string, page: number, width: number): Drawing {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [drawing, setDrawing] = useState<Drawing>({ state: "drawing" });

  useEffect(() => {
    const task = getDocument({ url, ...resources, isEvalSupported: false, verbosity: 0 });
    task.promise.then(setPdf, () => task.destroyed || setDrawing({ state: "failed" }));

    return () => void task.destroy();
  }, [url]);

  useEffect(() => {
    if (!pdf) return undefined;

    const controller = new AbortController();
    const settle = (result: Drawing) => controller.signal.aborted || setDrawing(result);
    draw(pdf, page, width, controller.signal).then(
      (canvas) => settle({ state: "drawn", page, canvas }),
      () => settle({ state: "failed" }),
    );

    return () => controller.abort();
  }, [pdf, page, width]);

  return drawing;
}
