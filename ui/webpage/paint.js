// Paint characters as a terminal does. Blocks, lines, arrowheads and braille are drawn as shapes,
// since a font's own leave seams.

const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

// Left, top, right and bottom, in eighths of a character.
const BLOCKS = {
  "▏": [0, 0, 1, 8], "▁": [0, 7, 8, 8], "▂": [0, 6, 8, 8], "▃": [0, 5, 8, 8], "▅": [0, 3, 8, 8],
  "▆": [0, 2, 8, 8], "▇": [0, 1, 8, 8],
};
// A character's place here has a bit for each quarter that it fills, in reading order.
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const CORNERS = [[0, 0, 4, 4], [4, 0, 8, 4], [0, 4, 4, 8], [4, 4, 8, 8]];
// A character's place here tells its arms: 1 up, 2 right, 4 down, 8 left.
const LIGHT = " ╵╶└╷│┌├╴┘─┴┐┤┬┼", HEAVY = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
// The column and row of each bit of a braille character.
const DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];
// The corners of each arrowhead, in eighths. A font's are small, and stand apart from their lines.
const HEADS = {
  "▶": [[0, 1.5], [8, 4], [0, 6.5]], "◀": [[8, 1.5], [0, 4], [8, 6.5]],
  "▲": [[0, 6.5], [4, 1.5], [8, 6.5]], "▼": [[0, 1.5], [4, 6.5], [8, 1.5]],
};
HEADS["►"] = HEADS["▶"];
HEADS["◄"] = HEADS["◀"];
const EMOJI = /[↔-↙]/;  // arrows that a phone would show as pictures

// Return the font size at which a monospaced letter has this width.
function fontSize(width) {
  return width / 0.602;
}

// Paint rows of {char, paper, ink, bold, underline} on a canvas. A column is `pitch` pixels wide.
// That may be a fraction, so each cell's edges are rounded to whole pixels.
function paint(canvas, cells, pitch) {
  const stroke = Math.max(1, Math.round(pitch / 8));
  const across = (columns) => Math.round(columns * pitch), down = (rows) => across(2 * rows);
  canvas.width = Math.max(1, across(cells[0].length));
  canvas.height = Math.max(1, down(cells.length));
  const pen = canvas.getContext("2d");
  const fill = (left, top, right, bottom) => pen.fillRect(left, top, right - left, bottom - top);
  const each = (draw) => cells.forEach((row, y) => row.forEach((cell, x) => draw(cell, x, y)));
  let isBold;

  function block(x, y, [left, top, right, bottom]) {
    fill(across(x + left / 8), down(y + top / 8), across(x + right / 8), down(y + bottom / 8));
  }

  function quarters(x, y, bits) {
    CORNERS.forEach((corner, bit) => bits >> bit & 1 && block(x, y, corner));
  }

  function lines(x, y, arms, thick) {
    const left = across(x + 0.5) - (thick + 1 >> 1), top = down(y + 0.5) - (thick + 1 >> 1);
    const right = left + thick, bottom = top + thick;
    if (arms & 1) fill(left, down(y), right, bottom);
    if (arms & 2) fill(left, top, across(x + 1), bottom);
    if (arms & 4) fill(left, top, right, down(y + 1));
    if (arms & 8) fill(across(x), top, right, bottom);
  }

  function braille(x, y, bits) {
    DOTS.forEach(([column, row], bit) => {
      if (!(bits >> bit & 1)) return;
      pen.beginPath();
      pen.arc((x + (column + 0.5) / 2) * pitch, (2 * y + (row + 0.5) / 2) * pitch, 0.18 * pitch,
              0, 2 * Math.PI);
      pen.fill();
    });
  }

  function head(x, y, corners) {
    pen.beginPath();
    for (const [dx, dy] of corners) pen.lineTo((x + dx / 8) * pitch, 2 * (y + dy / 8) * pitch);
    pen.fill();
  }

  function letter(x, y, char, bold) {
    if (bold !== isBold) pen.font = `${bold ? "bold " : ""}${fontSize(pitch)}px ${FONT}`;
    isBold = bold;
    const width = cells[y][x + 1]?.char === "" ? 2 : 1;
    const text = EMOJI.test(char) && width === 1 ? `${char}\ufe0e` : char;
    pen.fillText(text, (x + width / 2) * pitch, down(y + 0.78), width * pitch);
  }

  each(({paper}, x, y) => {
    pen.fillStyle = paper;
    block(x, y, [0, 0, 8, 8]);
  });
  pen.textAlign = "center";
  each(({char, ink, bold, underline}, x, y) => {
    pen.fillStyle = ink;
    const foot = down(y + 1);
    if (underline || char === "_") fill(across(x), foot - stroke, across(x + 1), foot);
    if (" _".includes(char)) return;
    if (char in BLOCKS) block(x, y, BLOCKS[char]);
    else if (char in HEADS) head(x, y, HEADS[char]);
    else if (QUARTERS.includes(char)) quarters(x, y, QUARTERS.indexOf(char));
    else if (LIGHT.includes(char)) lines(x, y, LIGHT.indexOf(char), stroke);
    else if (HEAVY.includes(char)) lines(x, y, HEAVY.indexOf(char), 3 * stroke);
    else if (char.charCodeAt(0) >> 8 === 0x28) braille(x, y, char.charCodeAt(0));
    else letter(x, y, char, bold);
  });
}
