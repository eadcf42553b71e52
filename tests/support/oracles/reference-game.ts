/** An oracle for the engine: the rules of play, written as plainly as possible and with no regard for speed. */
export class ReferenceGame {
  status = 'ready';
  opened = new Set();
  marks = new Map();

  constructor(width, height, mines, rules, questionMarks) {
    Object.assign(this, { width, mines: new Set(mines), rules, questionMarks });
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
  }

  around(cell) {
    const row = (one) => Math.floor(one / this.width);
    const column = (one) => one % this.width;
    return this.cells.filter(
      (other) =>
        other !== cell &&
        Math.abs(row(other) - row(cell)) <= 1 &&
        Math.abs(column(other) - column(cell)) <= 1,
    );
  }

  clue = (cell) => this.around(cell).filter((other) => this.mines.has(other)).length;
  flagged = (cell) => this.marks.get(cell) === 'flag';
  flags = () => this.cells.filter(this.flagged);
  isClue = (cell) => this.opened.has(cell) && !this.mines.has(cell);
  complete = (cell) => this.isClue(cell) && this.around(cell).filter(this.flagged).length === this.clue(cell);
  over = () => this.status === 'won' || this.status === 'lost';

  reveal = (cell) => {
    if (this.opened.has(cell) || this.flagged(cell)) return;
    this.opened.add(cell);
    if (this.isClue(cell) && this.clue(cell) === 0 && !this.rules.noFlood)
      this.around(cell).forEach(this.reveal);
  };

  /** Returns whether the move was on a clue that Quick flag acts on. */
  quickFlag(cell) {
    if (!this.rules.quickFlag || this.over() || !this.isClue(cell) || this.complete(cell)) return false;
    const unopened = this.around(cell).filter((other) => !this.opened.has(other));
    if (unopened.length !== this.clue(cell)) return false;
    const total = new Set([...this.flags(), ...unopened]).size;
    if (this.rules.flagLimit && total > this.mines.size) return true;
    for (const other of unopened) this.marks.set(other, 'flag');
    if (this.rules.lastFlag && total === this.mines.size) this.cells.forEach(this.reveal);
    this.judge();
    return true;
  }

  open(cell) {
    if (this.quickFlag(cell) || this.over() || this.flagged(cell)) return;
    this.status = 'playing';
    this.reveal(cell);
    this.judge();
  }

  chord(cell) {
    if (this.quickFlag(cell) || this.over() || !this.complete(cell)) return;
    this.around(cell).forEach(this.reveal);
    this.judge();
  }

  mark(cell) {
    if (this.quickFlag(cell) || this.over() || this.opened.has(cell)) return;
    const begun = this.status === 'playing';
    if (this.flagged(cell) && this.questionMarks) this.marks.set(cell, 'question');
    else if (this.marks.has(cell)) this.marks.delete(cell);
    else if (!(begun && this.rules.flagLimit && this.flags().length >= this.mines.size))
      this.marks.set(cell, 'flag');
    if (!begun) return;
    if (this.rules.lastFlag && this.flagged(cell) && this.flags().length === this.mines.size) {
      this.cells.forEach(this.reveal);
    }
    this.judge();
  }

  giveUp() {
    if (this.status === 'playing') this.status = 'lost';
  }

  judge() {
    for (let before = -1; this.rules.cascade && before !== this.opened.size; ) {
      before = this.opened.size;
      for (const cell of this.cells.filter(this.complete)) this.around(cell).forEach(this.reveal);
    }
    const all = (test) => this.cells.every((cell) => this.mines.has(cell) === test(cell));
    if ([...this.mines].some((mine) => this.opened.has(mine))) this.status = 'lost';
    else if (all((cell) => !this.opened.has(cell)) || (this.rules.flagWin && all(this.flagged)))
      this.status = 'won';
  }

  at(cell) {
    const mine = this.mines.has(cell);
    if (this.status === 'won') return mine ? 'flag' : this.clue(cell);
    if (this.opened.has(cell)) return mine ? 'exploded' : this.clue(cell);
    if (this.status === 'lost' && mine !== this.flagged(cell)) return mine ? 'mine' : 'wrong-flag';
    return this.marks.get(cell) ?? 'covered';
  }
}
