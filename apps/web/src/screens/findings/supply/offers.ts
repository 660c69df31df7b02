import { baseNameOf } from "../../../project/file-names.ts";
import type { Material } from "../../../project/queries.ts";

/** Something to supply: a file, which may be the next version of a material, or a material that is already there. */
export type Offer = { name: string } & (
  | { file: File; replacesId: string | undefined }
  | { file?: undefined; replacesId?: undefined; materialId: string }
);

type Named = Pick<Material, "id" | "file">;

/** A browser numbers a second download of one name. */
const plainName = (file: string) =>
  baseNameOf(file)
    .replace(/ ?\(\d+\)(?=\.\w+$)/, "")
    .toLowerCase();

/**
 * The material that a file replaces unless a person says otherwise: the one cited material of its name, or failing
 * any, the one material of its name. Folders for each party often hold files of one name, and then it is none.
 */
export function namesakeOf(name: string, cited: Named[], all: Named[]): string | undefined {
  const among = (materials: Named[]) => materials.filter(({ file }) => plainName(file) === plainName(name));
  const namesakes = among(cited).length > 0 ? among(cited) : among(all);

  return namesakes.length === 1 ? namesakes[0]?.id : undefined;
}

export function replacesTwice(offers: Offer[]): boolean {
  const ids = offers.flatMap(({ replacesId }) => replacesId ?? []);

  return new Set(ids).size < ids.length;
}
