import assert from "node:assert/strict";
import { test } from "node:test";
import { labelsOf } from "../../client/labels";

const areDistinct = (labels: string[]) =>
  new Set(labels.map((label) => label.toLowerCase())).size === labels.length;

test("a name that fits is left alone, also beside one that begins like it", () => {
  const names = ["Ada", "Adam", "Bjørn", "مريم"];
  assert.deepEqual(labelsOf(names), names);
});

test("a long name keeps its beginning, and fewer letters if they are wide", () => {
  assert.deepEqual(labelsOf(["Lillian Tiller-Li", "WILHELMINE"]), ["Lillian Ti…", "WILHEL…"]);
});

test("names that begin alike show where they part", () => {
  const labels = labelsOf(["Kristoffer Hansen", "Kristoffer Haugen", "Kristoffer Berg"]);
  assert.deepEqual(
    labels.map((label) => label.split("…")[1]),
    ["Han", "Hau", "Ber"],
  );
});

test("a cut never splits an accent, a flag or an emoji", () => {
  for (const letter of ["e\u0301", "🇳🇴", "👩🏽‍🚀"]) {
    assert.match(labelsOf([letter.repeat(20)])[0] ?? "", new RegExp(`^(${letter})+…$`, "u"));
  }
});

test("ten names made of the same few parts never share a label, in any room", () => {
  const parts = ["Wilhelm", "wilhelm", "ine", " ", "W", "mm", "1", "2", "…"];
  let seed = 1;
  const part = () => {
    seed = (seed * 48271) % 2147483647;
    return parts[seed % parts.length];
  };
  for (let table = 0; table < 2000; table++) {
    const names = new Map<string, string>();
    while (names.size < 10) {
      const name = `W${part()}${part()}${part()}`.trim();
      names.set(name.toLowerCase(), name);
    }
    const labels = labelsOf([...names.values()], [2.5, 3.5, 5.4][table % 3]);
    assert.ok(areDistinct(labels), `${[...names.values()]} became ${labels}`);
  }
});
