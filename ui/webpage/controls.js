// Tie the keys and the buttons to the player, and the player to the page.

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const film = await unpacked(byId("film").textContent);
const screen = new Screen(film), player = new Player(film, render);
const memory = new Memory(byId("film").textContent);
const questions = film.frames.filter((frame) => frame.question).length;
const LEAST_IN_VIEW = 0.4;  // the share of the screen that must show for keys to reach the player
let inView = true, questionShown = null;
// The frames that the slider can choose.
const places = [...film.frames.keys()].filter((index) => !film.lesson || film.frames[index].stop);

// The browser's names for keys, and the keys that mean the same, as the terminal has them.
const NAMES = {
  " ": "Space", ArrowRight: "Right", ArrowLeft: "Left", PageDown: "PgDn", ArrowDown: "PgDn",
  PageUp: "PgUp", ArrowUp: "PgUp", 0: "Home", b: "B", "=": "+",
};
const SCROLLING = ["PgDn", "PgUp", "Home", "End", "Space"];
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
  Again: () => player.startAgain(),
  i: () => { player.scoresToggled = Boolean(player.frame.scores) && !player.scoresToggled; },
};

function actionFor(key) {
  const {frame: {question}, asking} = player, name = NAMES[key] ?? key;
  const answer = question?.answers.find((each, place) => [each.key, `${place + 1}`].includes(key));
  if (asking && answer) return () => player.answer(answer);
  if (question && key === "b") return null;  // pressed twice, an answer must not play backwards
  return ACTIONS[asking && REVEALING.includes(name) ? "PgDn" : name];
}

// Act on a key, and tell whether that changed anything.
function press(key) {
  const before = JSON.stringify(player.state);
  actionFor(key)?.();
  if (JSON.stringify(player.state) === before) return false;
  render();
  return true;
}

function render() {
  renderControls();
  renderQuestion();
  screen.show(player.still, player.fill);  // last, since it takes the room that the others leave
  memory.save(player.state);
}

function renderControls() {
  const {frame, still, index} = player, place = places.findIndex((each) => each >= index);
  setText("caption", frame.caption ?? "");
  byId("caption").classList.toggle("past", !frame.stop);
  setText("place", film.lesson ? `${place + 1} of ${places.length}` : "");
  byId("position").value = place;
  setText("next", {skip: "Skip", reveal: "Reveal"}[still.hints.PgDn] ?? "Next");
  setText("play", player.direction ? "Pause" : "Play");
  setText("speed", `${player.speed}×`);
  byId("scores").hidden = !frame.scores;
  const atEnd = index === player.last && !player.asking;
  const idle = {back: !index && !player.reply, start: !index, "step-back": !index, next: atEnd,
                step: atEnd, end: index === player.last, play: atEnd && film.lesson};
  const scored = atEnd && questions > 0;
  setText("score", scored ? finalScore() : "");
  byId("again").hidden = !scored;
  // Not `disabled`, which would take the focus from someone who uses the keyboard.
  for (const id in idle) byId(id).setAttribute("aria-disabled", idle[id]);
}

function finalScore() {
  const unanswered = questions - player.answered;
  if (!player.answered) return "No score, as no question was answered.";
  return `Your score: ${player.count("right")} of ${player.answered}`
         + (unanswered ? `, with ${unanswered} revealed or skipped.` : ".");
}

function renderQuestion() {
  const {frame: {question}, asking, reply} = player, asked = asking ? question : null;
  const seen = reply?.outcome && player.results.get(player.index) === "revealed";
  const remark = seen ? " It was revealed, so it does not count." : "";
  setText("prompt", asking ? question.text : player.fill(player.still.verdict) + remark);
  byId("prompt").className = !reply?.outcome ? "" : reply.right ? "right" : "wrong";
  if (asked === questionShown) return;  // new buttons would lose the focus
  questionShown = asked;
  const hadFocus = byId("answers").contains(document.activeElement);
  byId("answers").replaceChildren(...(asked?.answers ?? []).map(answerButton));
  // Tab leads from Next to the answers, and so it does from the prompt.
  if (hadFocus) byId("next").focus({preventScroll: true});
  else if (asked && document.hasFocus() && !document.activeElement.matches("#next, #position")) {
    byId("prompt").focus({preventScroll: true});
  }
}

function answerButton({key, text, note}) {
  const button = element("button", element("b", key), " ", element("bdi", text));
  if (note) button.append(" ", element("small", note));
  button.dataset.key = key;
  return button;
}

// Tell whether a key is meant for the browser, or for the page around this one's iframe.
function isForBrowser(event) {
  const activates = [" ", "Enter"].includes(event.key) && event.target.closest("button, summary");
  const scrolls = SCROLLING.includes(NAMES[event.key] ?? event.key);
  return activates || event.ctrlKey || event.altKey || event.metaKey || !inView
         || (scrolls && byId("captions").open);
}

// Unlike the window's own scroll position, this also sees an iframe leave its parent's window.
new IntersectionObserver((entries) => {
  inView = entries.at(-1).intersectionRatio >= LEAST_IN_VIEW;
}, {threshold: LEAST_IN_VIEW}).observe(byId("screen"));
addEventListener("keydown", (event) => {
  if (isForBrowser(event)) return;
  // Left to itself, the slider would take Down for a step back.
  const onSlider = event.target.id === "position" && actionFor(event.key);
  if (press(event.key) || onSlider) event.preventDefault();
});
addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  press(button.dataset.key);
  // After a click, Space should play, and not press this button again.
  if (event.detail) (player.asking ? byId("prompt") : main).focus({preventScroll: true});
});
main.classList.toggle("has-questions", questions > 0);
byId("position").max = places.length - 1;
byId("position").addEventListener("input", (event) => {
  player.seek(places[event.target.value]);
  render();
});
addEventListener("resize", render);

const saved = memory.load();
if (saved) player.restore(saved);
else if (film.autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play(1);
render();
main.removeAttribute("aria-busy");
