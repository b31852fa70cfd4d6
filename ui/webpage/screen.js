// Show a still as large as fits: whole, as the terminal has it, or taken apart and rearranged.

// Sizes of text are in pixels a column. A row is twice that.
const SMALLEST_READABLE = 7, SMALLEST_TEXT = 6, LARGEST_ON_PHONE = 13;
const NARROW = 616;  // pixels, below which 80 columns cannot be read
const FEW_ROWS = 36;  // in a wide window, a screen no taller gains nothing from being taken apart
// What must share a phone's height with the picture: the caption and the buttons, in pixels, and
// the step's sentence with its table or structure, in rows.
const PHONE_CHROME = 250, NEWS_ROWS = 11;
const LANE_GAP = {across: 16, down: 6};  // pixels, as in the style sheet
const RACE_ROWS = 7;  // under a finished race, besides a row of scores for each runner
const TITLE_COLUMNS = 34;  // a runner's title has two rows in a lane that is narrower

const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// Write only what has changed, since a live region speaks whenever it is written to.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Return the width and height inside an element's padding.
function roomIn(id) {
  const box = byId(id), padding = 2 * parseFloat(getComputedStyle(box).padding);
  return [box.clientWidth - padding, box.clientHeight - padding];
}

class Screen {
  constructor(film) {
    this.film = film;
    this.paper = film.styles[0][0];
    this.canvases = [];
  }

  // `fill` writes the score into the gaps that were left for it.
  show(still, fill) {
    const cellsOf = (rows) => rows.map((number) => this.cells(this.film.rows[number], fill));
    const cells = cellsOf(still.rows), {parts} = still;
    this.narrow = innerWidth < Math.min(NARROW, 1.3 * innerHeight);
    this.type = Math.max(SMALLEST_READABLE, Math.min(innerWidth / 130, innerHeight / 80));
    this.used = 0;
    const scrolled = ["screen", "news"].map((id) => [byId(id), byId(id).scrollTop]);
    main.classList.remove("apart");
    main.classList.toggle("narrow", this.narrow);
    byId("screen").style.setProperty("--type", `${fontSize(this.type)}px`);
    setText("text", cells.map(textOf).join("\n"));
    const [width, height] = roomIn("screen");
    const pitch = Math.min(width / cells[0].length, height / 2 / cells.length);
    const readable = pitch >= SMALLEST_READABLE
                     || (cells.length <= FEW_ROWS && innerWidth > innerHeight);
    // A run with no panel is little but its picture, which can be larger by itself.
    if (!this.narrow && readable && (this.film.lesson || parts.panel)) this.showWhole(cells, pitch);
    else if (still.table.length) this.showTable(still.table);
    else this.showApart(cellsOf(parts.rows), parts);
    for (const [box, top] of scrolled) box.scrollTop = top;
    const prose = still.table.length ? parts.lanes[0].area : parts.panel;
    const words = [cells[0], ...(prose ? crop(cells, prose) : []), cells.at(-2)].map(spoken);
    words.push(...parts.remarks, ...parts.scoreboard.map((row) => row.join(", ")));
    byId("words").replaceChildren(...words.filter(Boolean).map((line) => element("p", line)));
  }

  showWhole(cells, pitch) {
    for (const id of ["news", "notes", "legend", "listing", "status"]) byId(id).replaceChildren();
    byId("picture").style.cssText = "--across: 1";
    byId("picture").replaceChildren(this.painted(cells, pitch));
    byId("text").style.font = `${fontSize(pitch)}px/${2 * pitch}px ${FONT}`;
    byId("text").style.letterSpacing = `calc(${pitch}px - 1ch)`;
  }

  // Set a lesson's table as text, which wraps to suit the window.
  showTable(rows) {
    main.classList.add("apart");
    for (const id of ["news", "notes", "legend", "listing", "status"]) byId(id).replaceChildren();
    byId("picture").style.cssText = "--across: 1";
    byId("picture").replaceChildren(element("table", ...rows.map((row, y) => element(
      "tr", ...row.map((text, x) => element(x && y ? "td" : "th", text))))));
  }

  // The text is placed first, and the picture takes the room that is left.
  showApart(cells, {lanes, panel: panelArea, listing_rows: listingRows, remarks, scoreboard}) {
    const panel = panelArea ? crop(cells, panelArea) : [], stacked = this.narrow && panelArea;
    main.classList.add("apart");
    const [width, height] = roomIn("screen");
    const put = (id, pieces, pitch = this.type) => byId(id).replaceChildren(...pieces
      .filter((piece) => piece.length)
      .map((piece) => this.painted(piece, Math.min(pitch, width / piece[0].length))));
    put("legend", legendItems(cells.at(-2), this.paper));
    put("status", statusEnds(cells[0]).slice(this.film.lesson ? 0 : 1));  // a run has its title
    byId("notes").replaceChildren(...remarks.map((remark) => element("p", remark)));
    if (scoreboard.length) byId("notes").append(element("table", ...scoreboard.map(
      (row) => element("tr", ...row.map((text) => element("td", text))))));
    byId("picture").style.cssText = "";
    const pictures = lanes.map(
      ({area, has_margins: margins}) => margins ? trim(crop(cells, area)) : crop(cells, area));
    if (stacked) {  // what a caption speaks of comes before the listing, which may need a scroll
      const even = (innerHeight - PHONE_CHROME) / 2 / (panel.length + NEWS_ROWS);
      const pitch = Math.max(SMALLEST_TEXT, Math.min(LARGEST_ON_PHONE, even));
      put("news", [panel.slice(listingRows).filter(hasInk)], pitch);
      put("listing", [trimRows(panel.slice(0, listingRows))], pitch);
      const atFullWidth = 2 * pictures[0].length * width / (pictures[0][0]?.length ?? 1);
      const tall = Math.min(height, atFullWidth, 2 * panel.length * pitch);
      byId("picture").style.flex = `0 0 ${tall}px`;
    } else {
      const allRows = height / 2 / (panel.length + 2);  // with the legend
      put("news", [trimRows(panel)], Math.max(SMALLEST_TEXT, Math.min(this.type, allRows)));
      put("listing", []);
    }
    this.showLanes(pictures, lanes);
  }

  // Draw the lanes at one scale, in as many columns as makes them largest. That is judged
  // with room left for a race's scoreboard, so that the lanes keep their places when it appears.
  showLanes(pictures, lanes) {
    const columns = Math.max(1, ...pictures.map((picture) => picture[0]?.length ?? 0));
    const rows = Math.max(1, ...pictures.map((picture) => picture.length));
    byId("picture").replaceChildren(element("div"));  // an empty box is hidden, and has no room
    const [width, height] = roomIn("picture");
    const arranged = (across, height) => {
      const down = Math.ceil(lanes.length / across);
      const wide = (width - (across - 1) * LANE_GAP.across) / across;
      const titleRows = !lanes[0].name ? 0 : wide < TITLE_COLUMNS * this.type ? 2 : 1;
      const title = titleRows * 1.25 * fontSize(this.type);
      const tall = (height - (down - 1) * LANE_GAP.down) / down - title;
      return {across, wide, title, pitch: Math.min(wide / columns, tall / 2 / rows)};
    };
    const textHeight = (lanes.length + RACE_ROWS) * 1.25 * fontSize(this.type);
    const leastHeight = lanes[0].name ? roomIn("screen")[1] - textHeight : height;
    const {across} = lanes.map((_, place) => arranged(place + 1, leastHeight))
      .reduce((a, b) => b.pitch > a.pitch ? b : a);
    const {wide, title, pitch} = arranged(across, height);
    byId("picture").style.setProperty("--across", across);
    byId("picture").replaceChildren(...lanes.map(({name, standing}, place) => {
      const lane = element("div");
      lane.style.width = `${wide}px`;
      if (name) {
        lane.append(element("p", element("b", name), standing ? ` · ${standing}` : ""));
        lane.firstChild.style.height = `${title}px`;
      }
      if (pictures[place].length) lane.append(this.painted(pictures[place], Math.max(0.1, pitch)));
      return lane;
    }));
  }

  cells(row, fill) {
    return row.flatMap(([style, text]) => {
      const [paper, ink, bold, underline] = this.film.styles[style];
      const chars = typeof text === "string" ? [...fill(text)] : text;
      const bare = paper === this.paper && !underline;
      return chars.map(
        (char) => ({char, paper, ink, bold, underline, blank: bare && char === " "}));
    });
  }

  // Paint cells on the next spare canvas, and return it.
  painted(cells, pitch) {
    const canvas = this.canvases[this.used++] ??= element("canvas");
    paint(canvas, cells, pitch * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    return canvas;
  }
}
