import { expect, type Locator } from "@playwright/test";

// The browser moves its caret at once, and the editor hears of it a moment later. A robot's next key can come first.

/** The editor sets the browser's caret again 20 ms after it gains the focus. A later timer runs after that one. */
export async function focus(text: Locator) {
  await text.focus();
  await text.evaluate(() => new Promise((resolve) => setTimeout(resolve, 25)));
}

/** Presses a key that moves the caret, and waits until the editor knows. */
export async function moveCaret(text: Locator, key: string) {
  const selection = () => text.evaluate(({ editor }) => JSON.stringify(editor.state.selection.toJSON()));
  const before = await selection();

  await text.page().keyboard.press(key);
  await expect.poll(selection).not.toBe(before);
}

/** Types at the very start or end. The key is pressed again if a colleague's edit overtook it. */
export async function typeAt(text: Locator, where: "Home" | "End", words: string) {
  const { keyboard } = text.page();
  await focus(text);

  await expect(async () => {
    await keyboard.press(`ControlOrMeta+${where}`);

    const arrived = await text.evaluate(({ editor: { state } }, edge) => {
      const { empty, head, $head } = state.selection;
      return empty && head === (edge === "Home" ? $head.depth : state.doc.content.size - $head.depth);
    }, where);
    expect(arrived).toBe(true);
  }).toPass({ intervals: [20, 50, 100], timeout: 20_000 });

  await keyboard.type(words);
}
