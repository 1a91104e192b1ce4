// The classic game: type the live cells, then watch one generation at a time.
// Boards go to standard output, and questions to standard error. Answers may be piped in, one or many to a line.
import { createInterface } from "node:readline";
import { describe } from "../../core/checks.js";
import { asciiNumber } from "../../core/parse-integer.js";
import type { Life } from "../../life/index.js";
import { write } from "../output.js";

const END_OF_CELLS = -1;

const say = (text: string): void => void process.stderr.write(text);

class Answers {
  readonly #reader = createInterface({ input: process.stdin, terminal: false });
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #words: string[] = [];
  /** Whether the last word was the first on its line. */
  beganLine = true;

  /** The next word, "" for an empty line typed at a terminal, or null when the input has ended. */
  async next(question: string): Promise<string | null> {
    this.beganLine = this.#words.length === 0;
    while (this.#words.length === 0) {
      say(question);
      const { done, value } = await this.#lines.next();
      if (done || !process.stdin.isTTY) say("\n");
      if (done) return null;
      this.#words = asciiNumber(value).match(/[^\s,()]+/g) ?? (process.stdin.isTTY ? [""] : []);
    }
    return this.#words.shift() as string;
  }

  dropLine(): void {
    this.#words = [];
  }

  close(): void {
    this.#reader.close();
  }
}

const isInteger = (word: string): boolean => /^[+-]?\d+$/.test(word);

async function askForCells(life: Life, answers: Answers): Promise<void> {
  const { width = 0, height = 0 } = life;
  say(`Give each live cell's row (0 to ${height - 1}) and column (0 to ${width - 1}). End with -1.\n`);
  let row: number | null = null;
  for (;;) {
    const word = await answers.next(row === null ? "Row and column: " : "Column: ");
    if (word === null || Number(word) === END_OF_CELLS) return;
    if (word === "") continue;
    if (!isInteger(word)) {
      say(`${describe(word)} is not a whole number; try again.\n`);
      if (!answers.beganLine) row = null;
      answers.dropLine();
    } else if (row === null) {
      row = Number(word);
    } else {
      const column = Number(word);
      if (row >= 0 && row < height && column >= 0 && column < width) life.set(column, row);
      else say(`Row ${row}, column ${column} is off the board, which has ${height} rows and ${width} columns.\n`);
      row = null;
    }
  }
}

async function wantsMore(answers: Answers): Promise<boolean> {
  for (;;) {
    const word = await answers.next("Next generation? [Y/n] ");
    if (word === null || /^(?:no?|q|quit)$/i.test(word)) return false;
    if (/^(?:y|yes|)$/i.test(word)) return true;
    // A number here is the column that went with the row of -1.
    if (!isInteger(word)) say("Please answer y or n.\n");
  }
}

function pictureOf(life: Life): string {
  const { width = 0, height = 0 } = life;
  const marks = Array.from(life.read(), (cell) => (cell ? "#" : "-")).join("");
  const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  return `Generation ${life.exact.generation}\n${rows.join("\n")}\n`;
}

export async function playInteractively(life: Life): Promise<void> {
  if (life.rule === "B3/S23") {
    say("A cell dies with fewer than two neighbours or more than three, and is born with exactly three.\n");
  }
  const answers = new Answers();
  await askForCells(life, answers);
  await write(pictureOf(life));
  while (await wantsMore(answers)) {
    life.step();
    await write(pictureOf(life));
  }
  answers.close();
}
