// Paint characters as a terminal does. Blocks, lines and braille are drawn as shapes on whole
// pixels, since a font's own leave seams.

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

function fontSize(width) {
  return width / 0.602;  // which makes a monospaced letter so wide
}

// `cells` are rows of {char, paper, ink, bold, underline}, each `width` pixels wide.
function paint(canvas, cells, width) {
  const height = 2 * width, stroke = Math.max(1, Math.round(width / 8));
  canvas.width = cells[0].length * width;
  canvas.height = cells.length * height;
  const pen = canvas.getContext("2d");
  const each = (draw) => cells.forEach((row, y) => row.forEach(
    (cell, x) => draw(cell, x * width, y * height, row[x + 1]?.char === "" ? 2 : 1)));
  let heavy;

  function block(x, y, [left, top, right, bottom]) {
    const across = (eighths) => Math.ceil(eighths * width / 8);
    const down = (eighths) => Math.floor(eighths * height / 8);
    pen.fillRect(x + across(left), y + down(top),
                 across(right) - across(left), down(bottom) - down(top));
  }

  function quarters(x, y, bits) {
    CORNERS.forEach((corner, bit) => bits >> bit & 1 && block(x, y, corner));
  }

  function lines(x, y, arms, thick) {
    const left = (width - thick) >> 1, top = (height - thick) >> 1;
    if (arms & 1) pen.fillRect(x + left, y, thick, top + thick);
    if (arms & 2) pen.fillRect(x + left, y + top, width - left, thick);
    if (arms & 4) pen.fillRect(x + left, y + top, thick, height - top);
    if (arms & 8) pen.fillRect(x, y + top, left + thick, thick);
  }

  function braille(x, y, bits) {
    const pitch = width / 2;
    DOTS.forEach(([column, row], bit) => {
      if (!(bits >> bit & 1)) return;
      pen.beginPath();
      pen.arc(x + (column + 0.5) * pitch, y + (row + 0.5) * pitch, 0.38 * pitch, 0, 2 * Math.PI);
      pen.fill();
    });
  }

  function letter(x, y, char, bold, columns) {
    if (bold !== heavy) pen.font = `${(heavy = bold) ? "bold " : ""}${fontSize(width)}px ${FONT}`;
    const text = char === "▶" ? "▶\ufe0e" : char;  // or a phone would show an emoji
    pen.fillText(text, x + columns * width / 2, y + Math.round(0.78 * height), columns * width);
  }

  each(({paper}, x, y) => {
    pen.fillStyle = paper;
    pen.fillRect(x, y, width, height);
  });
  pen.textAlign = "center";
  each(({char, ink, bold, underline}, x, y, columns) => {
    pen.fillStyle = ink;
    if (underline || char === "_") pen.fillRect(x, y + height - stroke, width, stroke);
    if (" _".includes(char)) return;
    if (char in BLOCKS) block(x, y, BLOCKS[char]);
    else if (QUARTERS.includes(char)) quarters(x, y, QUARTERS.indexOf(char));
    else if (LIGHT.includes(char)) lines(x, y, LIGHT.indexOf(char), stroke);
    else if (HEAVY.includes(char)) lines(x, y, HEAVY.indexOf(char), 3 * stroke);
    else if (char.charCodeAt(0) >> 8 === 0x28) braille(x, y, char.charCodeAt(0));
    else letter(x, y, char, bold, columns);
  });
}
