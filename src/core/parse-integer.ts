import { checkString, describe } from "./checks.js";
import { ParseError } from "./errors.js";

/** Far above any count that a function takes, and small enough that a power is computed at once. */
const MAX_BITS = 16_384;
const MAX_TEXT_LENGTH = 8192;

const LITERAL = /([1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?!\d)|\d+(?:_\d+)*)(?:\.(\d+))?(?:e([+-]?\d+))?/iy;
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹]+/g;

/** Full-width forms and typographic signs as ASCII. NFKC alone would turn both 10² and 10₂ into 102. */
export function asciiNumber(text: string): string {
  // The tab ends the exponent.
  const powers = text.replace(SUPERSCRIPTS, "^$&\t");
  return powers.replace(/[^₀-₉]+/g, (run) => run.normalize("NFKC")).replace(/[−–]/g, "-");
}

const bitLength = (value: bigint): number => (value < 0n ? -value : value).toString(2).length;

/**
 * Reads an integer exactly, as people type it: `1e9`, `1.5e9`, `1_000_000`, `1,000,000`, `2^32`, `2**32`, `2^64-1e9`.
 * @throws ParseError for anything else, and RangeError past 16,384 bits.
 */
export function parseInteger(text: string): bigint {
  const tooLarge = (): RangeError => new RangeError(`${describe(text)} is too large: the limit is ${MAX_BITS} bits`);
  if (checkString("text", text).length > MAX_TEXT_LENGTH) throw tooLarge();
  const source = asciiNumber(text);
  let position = 0;

  const unreadable = (cause: string): ParseError =>
    new ParseError(`cannot read ${describe(text)} as an integer: ${cause}`, 1, position + 1);

  function take(symbol: string): boolean {
    while (/\s/.test(source.charAt(position))) position++;
    const found = source.startsWith(symbol, position);
    if (found) position += symbol.length;
    return found;
  }

  function raise(base: bigint, exponent: bigint): bigint {
    if (base <= 1n) return exponent === 0n ? 1n : base;
    if (BigInt(bitLength(base) - 1) * exponent > MAX_BITS) throw tooLarge();
    return base ** exponent;
  }

  function literal(): bigint {
    take("");
    LITERAL.lastIndex = position;
    const match = LITERAL.exec(source);
    if (!match) throw unreadable("expected a number such as 1000, 1e9 or 2^32");
    const [, whole, fraction = "", exponent] = match;
    if (fraction.length === 3 && exponent === undefined) throw unreadable("a dot is ambiguous here, so leave it out");
    const digits = BigInt(whole.replace(/\D/g, "") + fraction);
    const shift = BigInt(exponent ?? 0) - BigInt(fraction.length);
    const scale = raise(10n, shift < 0n ? -shift : shift);
    if (shift < 0n && digits % scale !== 0n) throw unreadable("it has a fraction");
    position = LITERAL.lastIndex;
    return shift < 0n ? digits / scale : digits * scale;
  }

  function power(): bigint {
    const operands = [literal()];
    while (take("^") || take("**")) operands.push(literal());
    return operands.reduceRight((exponent, base) => raise(base, exponent));
  }

  function product(): bigint {
    let value = 1n;
    do {
      value *= power();
      if (bitLength(value) > MAX_BITS) throw tooLarge();
    } while (take("*") || take("×"));
    return value;
  }

  const signedProduct = (): bigint | null => (take("-") ? -product() : take("+") ? product() : null);

  let sum = signedProduct() ?? product();
  for (let term = signedProduct(); term !== null; term = signedProduct()) sum += term;
  if (position < source.length) throw unreadable(`unexpected ${describe(source[position])}`);
  return sum;
}
