/** Opens the system's file dialog. It must be called from a click or a key press. */
export function chooseFiles({ multiple }: { multiple: boolean }, onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });

  input.addEventListener("change", () => onChosen(Array.from(input.files ?? [])));
  input.click();
}
