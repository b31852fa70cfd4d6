// Move through a film's frames, and keep the score.

const SPEEDS = [0.25, 0.5, 1, 2, 4];

class Player {
  constructor(film, onChange) {
    this.film = film;
    this.frames = film.frames;
    this.last = film.frames.length - 1;
    this.onChange = onChange;
    this.index = 0;
    this.direction = 0;  // 1 or -1 while it plays
    this.speed = 1;
    this.reply = null;  // to the question on screen: one of its answers, or "revealed"
    // By frame, how each question first went: "right", "wrong" or "revealed".
    this.results = new Map();
    this.scoresToggled = false;
  }

  get frame() {
    return this.frames[this.index];
  }

  get asking() {
    return Boolean(this.frame.question) && !this.reply;
  }

  get still() {
    const {question, scores, playing, paused} = this.frame, scored = this.answered ? 1 : 0;
    if (this.asking) return question.asked[scored];
    if (question) return this.reply.outcome ?? question.revealed[scored];
    return (this.scoresToggled && scores) || (this.direction && playing) || paused;
  }

  count(result) {
    return [...this.results.values()].filter((each) => each === result).length;
  }

  get answered() {
    return this.count("right") + this.count("wrong");
  }

  // Write the score into the gaps that the recorder left for its two numbers.
  fill = (text) => text.replace(/\ue000+|\ue001+/g, (gap) => {
    return String(gap[0] === "\ue000" ? this.count("right") : this.answered).padStart(gap.length);
  });

  // All that changes as the page is used, as plain data.
  get state() {
    const {index, direction, speed, reply, scoresToggled} = this;
    return {index, direction, speed, scoresToggled, reply: reply?.key ?? reply,
            results: [...this.results]};
  }

  restore({index, direction, speed, scoresToggled, reply, results}) {
    Object.assign(this, {index, speed, scoresToggled, results: new Map(results)});
    this.reply = this.frame.question?.answers.find(({key}) => key === reply) ?? reply;
    if (direction) this.play(direction);
  }

  startAgain() {
    this.seek(0);
    this.reply = null;
    this.results.clear();
  }

  seek(index) {
    this.direction = 0;
    this.moveTo(Math.max(0, Math.min(index, this.last)));
  }

  moveTo(index) {
    if (index === this.index) return;
    this.index = index;
    this.reply = null;
    this.scoresToggled = false;
  }

  nextStop(from, direction) {
    do from += direction; while (this.frames[from] && !this.frames[from].stop);
    return from;
  }

  forward() {
    if (this.asking) this.answer("revealed");
    else if (this.film.lesson && this.frame.stop) this.play(1);
    else this.seek(this.nextStop(this.index, 1));
  }

  back() {
    if (this.index === 0) this.reply = null;
    this.seek(this.nextStop(this.index, -1));
  }

  toggle(direction) {
    if (this.direction === direction || (this.direction && direction > 0)) this.direction = 0;
    else this.play(direction);
  }

  // Only the first reply to a question counts, so a revealed answer can never score.
  answer(reply) {
    this.reply = reply;
    if (this.results.has(this.index)) return;
    this.results.set(this.index, reply === "revealed" ? reply : reply.right ? "right" : "wrong");
  }

  changeSpeed(steps) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }

  // Play to the end of a run, or to a lesson's next stop.
  play(direction) {
    if (!this.film.lesson && direction > 0 && this.index === this.last) this.seek(0);
    const goal = this.film.lesson ? this.nextStop(this.index, direction)
                                  : direction > 0 ? this.last : 0;
    if (!this.frames[goal] || goal === this.index) return;
    this.moveTo(this.index + direction);
    this.direction = this.index === goal ? 0 : direction;
    let time = this.frame.time, before = performance.now();
    const tick = () => {
      if (!this.direction) return;
      const now = performance.now(), shown = this.index;
      // Time spent in a hidden tab is not made up.
      time += direction * this.speed * Math.min((now - before) / 1000, 0.25);
      before = now;
      while (this.index !== goal
             && direction * (time - this.frames[this.index + direction].time) >= 0) {
        this.moveTo(this.index + direction);
      }
      if (this.index === goal) this.direction = 0;
      if (this.index !== shown) this.onChange();
      this.request = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(tick);
  }
}
