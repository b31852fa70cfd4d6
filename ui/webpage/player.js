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
    this.results = new Map();  // whether the first answer to each question was right
    this.scoresToggled = false;
  }

  get frame() {
    return this.frames[this.index];
  }

  get asking() {
    return Boolean(this.frame.question) && !this.reply;
  }

  get still() {
    const {question, scores, playing, paused} = this.frame, scored = this.results.size ? 1 : 0;
    if (this.asking) return question.asked[scored];
    if (question) return this.reply.outcome ?? question.revealed[scored];
    return (this.scoresToggled && scores) || (this.direction && playing) || paused;
  }

  // The recorder leaves a gap for each number of the score.
  fill = (text) => text.replace(/\ue000+|\ue001+/g, (gap) => {
    const counted = [...this.results.values()].filter((right) => right || gap[0] === "\ue001");
    return String(counted.length).padStart(gap.length);
  });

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
    if (this.asking) this.reply = "revealed";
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

  answer(answer) {
    this.reply = answer;
    if (!this.results.has(this.index)) this.results.set(this.index, Boolean(answer.right));
  }

  changeSpeed(steps) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }

  // To the end of a run, or to a lesson's next stop.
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
