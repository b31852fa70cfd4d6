// Cut up rows of cells, where a cell is {char, paper, ink, bold, underline, blank}.

const DRAWING = /[\u2500-\u259f\u2800-\u28ff]/;  // lines, blocks and braille

function crop(cells, [left, top, width, height]) {
  return cells.slice(top, top + height).map((row) => row.slice(left, left + width));
}

function textOf(row) {
  return row.map((cell) => cell.char).join("");
}

// Return a row's text without its drawing, whose characters a screen reader would name one by one.
function spoken(row) {
  return textOf(row).split(DRAWING).join(" ").trim();
}

function hasInk(row) {
  return row.some((cell) => !cell.blank);
}

// Drop the blank rows above and below.
function trimRows(cells) {
  return cells.slice(Math.max(0, cells.findIndex(hasInk)), cells.findLastIndex(hasInk) + 1);
}

// Drop the blank rows and columns on all four sides.
function trim(cells) {
  const rows = trimRows(cells);
  const inked = (rows[0] ?? []).map((_, x) => rows.some((row) => !row[x].blank));
  return rows.map((row) => row.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1));
}

// Split the status line into its left end and its right.
function statusEnds(row) {
  const middle = row.findIndex((_, x) => textOf(row.slice(x, x + 2)) === "  ");
  return [row.slice(0, middle), row.slice(middle)].map((end) => trim([end]));
}

// Split the legend into items that can wrap: samples (s), and then up to a line of words (w).
// The progress bar has no words, and is left out.
function legendItems(row, paper) {
  const isSample = (cell) => cell.paper !== paper || DRAWING.test(cell.char);
  const shape = row.map((cell) => cell.blank ? " " : isSample(cell) ? "s" : "w").join("");
  return [...shape.matchAll(/(?=\S)(s+ ?)*(w(w| (?=w)){0,36}(?<! )(?!w)|w+)?/g)]
    .filter((found) => found[0].includes("w"))
    .map((found) => [row.slice(found.index, found.index + found[0].length)]);
}
