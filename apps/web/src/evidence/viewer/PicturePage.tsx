import { useMemo } from "react";
import { type Drawn, useDrawing, type Wanted } from "./drawing.ts";
import { Page, type PageProps } from "./Page.tsx";

async function draw(url: string, { page, turn }: Wanted): Promise<Drawn> {
  const picture = new Image();
  picture.src = `${url}/pictures/${page}`;
  await picture.decode();

  const { width, height } = picture;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = turn % 180 === 0 ? [width, height] : [height, width];

  const pen = canvas.getContext("2d");
  pen?.translate(canvas.width / 2, canvas.height / 2);
  pen?.rotate((turn * Math.PI) / 180);
  pen?.drawImage(picture, -width / 2, -height / 2);

  return { canvas };
}

export function PicturePage(props: PageProps) {
  const { url, wanted } = props;
  const drawPicture = useMemo(() => draw.bind(null, url), [url]);

  // It is drawn with all its pixels, so a zoom needs no new drawing.
  return <Page {...props} drawing={useDrawing(drawPicture, { ...wanted, width: 0 })} />;
}
