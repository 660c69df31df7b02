import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeWord } from "./write.ts";

const text = (words, ...marks) => ({ type: "text", text: words, marks: marks.map((type) => ({ type })) });
const paragraph = (...content) => ({ type: "paragraph", content });
const list = (type, ...items) => ({
  type,
  content: items.map((words) => ({ type: "listItem", content: [paragraph(text(words))] })),
});
const cell = (type, words, attrs = {}) => ({ type, attrs, content: [paragraph(text(words))] });
const row = (...content) => ({ type: "tableRow", content });

function figure(shown) {
  const reference = { formula: "cash", format: "money", party: null, period: null, scope: "unspecified" };
  return { type: "figure", attrs: { figure: { reference, text: shown, snapshotId: "" } } };
}

async function partsOf(...content) {
  const file = await writeWord({
    title: "Report",
    subtitle: "A & B <Ltd>",
    language: "zh",
    details: [],
    notices: [],
    chapters: [
      { title: "Finances", sections: [{ title: "Cash", content: { type: "doc", content }, remarks: [] }] },
    ],
    noteOf: ({ text: shown }) => `Source of ${shown}`,
  });
  const parts = unzipSync(file);

  return (name) => strFromU8(parts[`word/${name}.xml`]);
}

const matches = (xml, pattern) => [...xml.matchAll(pattern)].map(([, found]) => found);

test("each figure is followed by its own footnote, in a table too", async () => {
  const table = {
    type: "table",
    content: [row({ type: "tableCell", content: [paragraph(figure("7.00 元"))] })],
  };
  const part = await partsOf(paragraph(text("Cash is "), figure("5.00 元")), table);

  expect(matches(part("document"), /footnoteReference w:id="(\d+)"/g)).toEqual(["1", "2"]);
  expect(part("footnotes")).toMatch(/w:id="1".*Source of 5.00 元.*w:id="2".*Source of 7.00 元/s);
});

test("people's text stays text", async () => {
  const xml = (await partsOf(paragraph(text("</w:t> a\u0000b\u000bc \ud800 😀", "bold"))))("document");

  expect(xml).toContain("&lt;/w:t&gt; a b c   😀");
  expect(xml).toContain("A &amp; B &lt;Ltd&gt;");
});

test("a second list counts from one again", async () => {
  const xml = (await partsOf(list("orderedList", "a", "b"), list("orderedList", "c")))("document");
  const [first, second, third] = matches(xml, /<w:numId w:val="(\d+)"/g).slice(-3);

  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test("a table has absolute widths inside the margins, its merges and a repeating header", async () => {
  const header = row(cell("tableHeader", "wide", { colspan: 2 }), cell("tableHeader", "c"));
  const xml = (
    await partsOf({
      type: "table",
      content: [header, row(...["a", "b", "c"].map((words) => cell("tableCell", words)))],
    })
  )("document");

  expect(matches(xml, /<w:gridCol w:w="(\d+)"/g)).toEqual(["3008", "3008", "3008"]);
  expect(matches(xml, /<w:(gridSpan w:val="2"|tblHeader)/g)).toEqual(["tblHeader", 'gridSpan w:val="2"']);
});

test("an empty section says so, and Chinese has its own fonts", async () => {
  const part = await partsOf(paragraph());

  expect(part("document")).toContain("（尚未撰写）");
  expect(part("styles")).toContain('w:eastAsia="SimSun"');
});
