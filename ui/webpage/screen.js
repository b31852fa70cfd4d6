// Show a still: whole where there is room, and on a phone cut into parts that go one above another.

const NARROWEST_WHOLE = 7;  // pixels a column, below which its text is too small to read
const PHONE_COLUMNS = 40, LARGEST_ON_PHONE = 13, SMALLEST_ON_PHONE = 6;
// What must share a phone's height with the picture: the caption and the buttons, in pixels, and the
// step's sentence with its table or structure, in rows.
const PHONE_CHROME = 250, NEWS_ROWS = 11;
const DRAWING = /[\u2500-\u259f\u2800-\u28ff]/;  // lines, blocks and braille

const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// A live region speaks whenever it is written to.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

class Screen {
  constructor(film) {
    this.film = film;
    this.paper = film.styles[0][0];
    this.canvases = [];
  }

  // `fill` writes the score into the gaps that were left for it.
  show(still, fill) {
    const cells = still.rows.map((number) => this.cells(this.film.rows[number], fill));
    const columns = cells[0].length;
    const narrow = innerWidth < Math.min(columns, 80) * NARROWEST_WHOLE + 56;
    main.classList.toggle("narrow", narrow);
    const room = byId("pieces").clientWidth, panel = still.panel && crop(cells, still.panel);
    const groups = narrow ? this.parts(cells, still, panel) : [[cells]];
    const largest = !panel ? LARGEST_ON_PHONE : Math.max(SMALLEST_ON_PHONE, Math.min(
      LARGEST_ON_PHONE, (innerHeight - PHONE_CHROME) / 2 / (still.picture[3] + NEWS_ROWS)));
    let used = 0, width;
    const draw = (piece) => {
      const canvas = this.canvases[used++] ??= element("canvas");
      const wanted = !narrow ? room / columns : piece.length > 1
        ? Math.min(room / piece[0].length, largest)
        : room / Math.max(piece[0].length, 1.2 * PHONE_COLUMNS);
      const pixels = Math.max(1, Math.floor(wanted * devicePixelRatio));
      paint(canvas, piece, pixels);
      width = pixels / devicePixelRatio;
      canvas.style.width = `${piece[0].length * width}px`;
      return canvas;
    };
    byId("pieces").replaceChildren(...groups
      .map((pieces) => pieces.filter((piece) => piece.length).map(draw))
      .filter((canvases) => canvases.length).map((canvases) => element("div", ...canvases)));
    this.overlay(cells, width);
    const prose = still.table ? crop(cells, still.picture) : panel ?? [];
    const words = [cells[0], ...prose, cells.at(-2)].map(spoken).filter(Boolean);
    byId("words").replaceChildren(...words.map((line) => element("p", line)));
  }

  // From the top of a phone down: what a caption speaks of comes before the listing.
  parts(cells, still, panel) {
    const picture = [this.trimmed(crop(cells, still.picture))], legend = this.phrases(cells.at(-2));
    if (!panel) return [this.ends(cells[0]), picture, legend];
    const news = panel.slice(still.lead).filter((row) => !row.every(this.isBlank));
    return [picture, [news], legend, [this.trimmed(panel.slice(0, still.lead), false)],
            this.ends(cells[0])];
  }

  cells(row, fill) {
    return row.flatMap(([style, text]) => {
      const [paper, ink, bold, underline] = this.film.styles[style];
      const chars = typeof text === "string" ? [...fill(text)] : text;
      return chars.map((char) => ({char, paper, ink, bold, underline}));
    });
  }

  overlay(cells, width) {
    setText("text", cells.map(textOf).join("\n"));
    Object.assign(byId("text").style, {
      font: `${fontSize(width)}px/${2 * width}px ${FONT}`,
      letterSpacing: `calc(${width}px - 1ch)`, left: `calc(50% - ${cells[0].length * width / 2}px)`,
    });
  }

  isBlank = (cell) => cell.char === " " && cell.paper === this.paper && !cell.underline;

  // Without the blank rows above and below, nor the blank columns at its sides.
  trimmed(cells, sides = true) {
    const inked = (row) => !row.every(this.isBlank);
    const rows = cells.slice(Math.max(0, cells.findIndex(inked)), cells.findLastIndex(inked) + 1);
    if (!sides || !rows.length) return rows;
    const columns = rows[0].map((_, x) => inked(rows.map((row) => row[x])));
    return rows.map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1));
  }

  // The two ends of the status line.
  ends(row) {
    const middle = row.findIndex((_, x) => textOf(row.slice(x, x + 2)) === "  ");
    return [row.slice(0, middle), row.slice(middle)].map((end) => this.trimmed([end]));
  }

  // A row in parts, so that it can wrap: each sample (s) with its words (w), and never too many.
  phrases(row) {
    const isSample = (cell) => cell.paper !== this.paper || DRAWING.test(cell.char);
    const shape = row.map((cell) => this.isBlank(cell) ? " " : isSample(cell) ? "s" : "w").join("");
    return [...shape.matchAll(/(?=\S)(s+ ?)*(w(w| (?=w)){0,36}(?<! )(?!w)|w+)?/g)].map(
      (found) => [row.slice(found.index, found.index + found[0].length)]);
  }
}

function crop(cells, [left, top, width, height]) {
  return cells.slice(top, top + height).map((row) => row.slice(left, left + width));
}

function textOf(row) {
  return row.map((cell) => cell.char).join("");
}

// Without the drawing, whose characters a screen reader would name one by one.
function spoken(row) {
  return textOf(row).split(DRAWING).join(" ").trim();
}
