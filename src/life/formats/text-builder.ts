// Builds a file's text. It gathers character codes and decodes many at once, since a string for each cell or number
// would take several times as long.
import { MAX_TEXT_LENGTH } from "../limits.js";

const CHUNK_LENGTH = 1 << 14;
/** More copies of a character are quicker as a string. */
const MAX_LOOPED_REPEATS = 128;
const ZERO = 0x30;
const MINUS = 0x2d;

export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const DOT = 0x2e;

/** Builders share these, since one is finished before the next begins. */
let shared: { codes: Uint8Array; decoder: TextDecoder } | undefined;

export class TextBuilder {
  readonly #codes: Uint8Array;
  readonly #decoder: TextDecoder;
  readonly #tooLong: () => Error;
  #text = "";
  #length = 0;

  constructor(tooLong: () => Error) {
    shared ??= { codes: new Uint8Array(CHUNK_LENGTH), decoder: new TextDecoder() };
    this.#codes = shared.codes;
    this.#decoder = shared.decoder;
    this.#tooLong = tooLong;
  }

  put(code: number): void {
    if (this.#length === CHUNK_LENGTH) this.#decode();
    this.#codes[this.#length++] = code;
  }

  repeat(code: number, times: number): void {
    if (times > MAX_LOOPED_REPEATS) this.putText(String.fromCharCode(code).repeat(times));
    else for (let i = 0; i < times; i++) this.put(code);
  }

  putInteger(value: number): void {
    if (value < 0) this.put(MINUS);
    const size = Math.abs(value);
    const lastDigit = size % 10;
    if (size >= 10) this.putInteger((size - lastDigit) / 10);
    this.put(ZERO + lastDigit);
  }

  putText(text: string): void {
    this.#decode();
    this.#append(text);
  }

  putCodes(codes: Uint8Array): void {
    this.putText(this.#decoder.decode(codes));
  }

  finish(): string {
    this.#decode();
    return this.#text;
  }

  #decode(): void {
    if (this.#length > 0) this.#append(this.#decoder.decode(this.#codes.subarray(0, this.#length)));
    this.#length = 0;
  }

  #append(text: string): void {
    if (this.#text.length + text.length > MAX_TEXT_LENGTH) throw this.#tooLong();
    this.#text += text;
  }
}
