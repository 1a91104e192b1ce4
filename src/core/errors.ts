/** Text that cannot be read. `line` and `column` count from 1. */
export class ParseError extends SyntaxError {
  override readonly name = "ParseError";
  readonly line: number;
  readonly column: number;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** Work that outgrew a cap on its memory or its steps. */
export class LimitError extends Error {
  override readonly name = "LimitError";
}
