import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentProxy,
  type PDFPageProxy,
  TextLayer,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import { useEffect, useMemo, useState } from "react";
import { type Drawing, useDrawing, type Wanted } from "./drawing.ts";
import classes from "./viewer.module.css";

GlobalWorkerOptions.workerSrc = new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url).href;

/** Tablets refuse a much larger canvas. */
const widestCanvas = 3200;

const resources = {
  cMapUrl: "/pdf/cmaps/",
  standardFontDataUrl: "/pdf/standard_fonts/",
  wasmUrl: "/pdf/wasm/",
  iccUrl: "/pdf/iccs/",
};

/** The page's own text, laid out to lie over its print. */
async function wordsOf(page: PDFPageProxy, rotation: number, scale: number): Promise<HTMLElement> {
  const container = document.createElement("div");
  container.className = classes.words ?? "";
  container.dataset.words = "";
  container.style.setProperty("--total-scale-factor", String(scale * page.userUnit));

  const viewport = page.getViewport({ rotation, scale });
  await new TextLayer({ container, viewport, textContentSource: page.streamTextContent() }).render();

  // It measures with a canvas that it leaves in the page.
  TextLayer.cleanup();
  return container;
}

async function draw(pdf: PDFDocumentProxy, { page: number, turn, width }: Wanted, signal: AbortSignal) {
  const page = await pdf.getPage(number);
  signal.throwIfAborted();

  const rotation = page.rotate + turn;
  const natural = page.getViewport({ rotation, scale: 1 }).width;
  const viewport = page.getViewport({
    rotation,
    scale: Math.min(width * devicePixelRatio, widestCanvas) / natural,
  });
  const canvas = document.createElement("canvas");
  canvas.width = viewport.width;
  canvas.height = viewport.height;

  const task = page.render({ canvas, viewport });
  signal.addEventListener("abort", () => task.cancel());
  await task.promise;

  return { canvas, words: await wordsOf(page, rotation, width / natural) };
}

export function usePdfPage(url: string, wanted: Wanted): Drawing {
  const [pdf, setPdf] = useState<PDFDocumentProxy | "failed">();

  useEffect(() => {
    const task = getDocument({ url, ...resources, isEvalSupported: false, verbosity: 0 });
    task.promise.then(setPdf, () => task.destroyed || setPdf("failed"));

    return () => void task.destroy();
  }, [url]);

  const drawPage = useMemo(() => (pdf && pdf !== "failed" ? draw.bind(null, pdf) : null), [pdf]);
  const drawing = useDrawing(drawPage, wanted);

  return pdf === "failed" ? { state: "failed" } : drawing;
}
