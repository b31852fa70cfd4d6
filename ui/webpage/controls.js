// Tie the keys and the buttons to the player, and the player to the page.

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const film = await unpacked(byId("film").textContent);
const screen = new Screen(film), player = new Player(film, render);
// The frames that the slider can choose.
const places = [...film.frames.keys()].filter((index) => !film.lesson || film.frames[index].stop);

// The browser's names for keys, and the keys that mean the same, as the terminal has them.
const NAMES = {
  " ": "Space", ArrowRight: "Right", ArrowLeft: "Left", PageDown: "PgDn", ArrowDown: "PgDn",
  PageUp: "PgUp", ArrowUp: "PgUp", 0: "Home", b: "B", "=": "+",
};
const REVEALING = ["Right", "Enter", "Space", "n"];
const ACTIONS = {
  PgDn: () => player.forward(),
  PgUp: () => player.back(),
  Space: () => player.toggle(1),
  B: () => player.toggle(-1),
  Right: () => player.seek(player.index + 1),
  Left: () => player.seek(player.index - 1),
  Home: () => player.seek(0),
  End: () => player.seek(player.last),
  Enter: () => film.lesson ? player.forward() : player.seek(player.last),
  "+": () => player.changeSpeed(1),
  "-": () => player.changeSpeed(-1),
  Speed: () => player.changeSpeed(player.speed < SPEEDS.at(-1) ? 1 : 1 - SPEEDS.length),
  i: () => { player.scoresToggled = !player.scoresToggled; },
};

// Says whether the key means anything here.
function press(key) {
  const answers = player.asking ? player.frame.question.answers : [];
  const answer = answers.find((each, place) => key === each.key || key === String(place + 1));
  const name = NAMES[key] ?? key;
  const action = answer ? () => player.answer(answer)
                        : ACTIONS[player.asking && REVEALING.includes(name) ? "PgDn" : name];
  if (!action) return false;
  action();
  render();
  return true;
}

function render() {
  const {frame, still, index} = player, place = places.findIndex((each) => each >= index);
  screen.show(still, player.fill);
  setText("caption", frame.caption ?? "");
  byId("caption").classList.toggle("past", !frame.stop);
  setText("place", film.lesson ? `${place + 1} of ${places.length}` : "");
  byId("position").value = place;
  renderQuestion();
  setText("next", {skip: "Skip", reveal: "Reveal"}[still.hints.PgDn] ?? "Next");
  setText("play", player.direction ? "Pause" : "Play");
  setText("speed", `${player.speed}×`);
  byId("scores").hidden = !frame.scores;
  const atEnd = index === player.last && !player.asking;
  const idle = {back: !index, start: !index, "step-back": !index, next: atEnd, step: atEnd,
                end: index === player.last, play: atEnd && film.lesson};
  // Not `disabled`, which would take the focus from someone who uses the keyboard.
  for (const id in idle) byId(id).setAttribute("aria-disabled", idle[id]);
}

function renderQuestion() {
  const {frame: {question}, asking, reply} = player;
  setText("prompt", asking ? question.text : player.fill(player.still.verdict));
  byId("prompt").className = !reply?.outcome ? "" : reply.right ? "right" : "wrong";
  byId("answers").replaceChildren(...(asking ? question.answers : []).map(({key, text, note}) => {
    const button = element("button", element("b", key), " ", element("bdi", text));
    if (note) button.append(" ", element("small", note));
    button.dataset.key = key;
    return button;
  }));
}

addEventListener("keydown", (event) => {
  const activates = [" ", "Enter"].includes(event.key) && event.target.closest("button, summary");
  if (activates || event.ctrlKey || event.altKey || event.metaKey) return;
  if (press(event.key)) event.preventDefault();
});
addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  press(button.dataset.key);
  // After a click, Space should play, and not press this button again.
  if (event.detail || !button.isConnected) main.focus({preventScroll: true});
});
byId("position").max = places.length - 1;
byId("position").addEventListener("input", (event) => {
  player.seek(places[event.target.value]);
  render();
});
addEventListener("resize", render);

if (film.autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play(1);
render();
main.removeAttribute("aria-busy");
