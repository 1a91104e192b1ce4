// Argument checks. Each error names the argument, what is allowed and what was given.

const LONGEST_QUOTE = 40;

const shorten = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : shorten(String(value));
}

export function wrongType(name: string, allowed: string, value: unknown): TypeError {
  const given = typeof value === "bigint" ? `the bigint ${describe(value)}` : describe(value);
  return new TypeError(`${name} must be ${allowed}, got ${given}`);
}

export function outOfRange(name: string, allowed: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${allowed}, got ${describe(value)}`);
}

export function checkInteger(name: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return (value as number) + 0;
  throw (typeof value === "number" ? outOfRange : wrongType)(name, `an integer from ${min} to ${max}`, value);
}

/** Takes a safe integer or a bigint. */
export function checkBigInteger(name: string, value: unknown, min: bigint, max?: bigint): bigint {
  const exact = typeof value === "bigint" ? value : Number.isSafeInteger(value) ? BigInt(value as number) : undefined;
  if (exact !== undefined && exact >= min && (max === undefined || exact <= max)) return exact;
  const allowed = max === undefined ? `an integer of at least ${min}` : `an integer from ${min} to ${max}`;
  if (exact !== undefined) throw outOfRange(name, allowed, value);
  if (typeof value !== "number") throw wrongType(name, allowed, value);
  throw outOfRange(name, Number.isInteger(value) ? `${allowed}, and a bigint past 2^53 - 1` : allowed, value);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  throw (typeof value === "number" ? outOfRange : wrongType)(name, `a number from ${min} to ${max}`, value);
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw wrongType(name, "true or false", value);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrongType(name, "a string", value);
}

/** For an optional callback. */
export function checkFunction<Callback>(name: string, value: Callback): Callback {
  if (value === undefined || typeof value === "function") return value;
  throw wrongType(name, "a function", value);
}

export function checkSignal(value: unknown): AbortSignal | undefined {
  if (value === undefined || value instanceof AbortSignal) return value;
  throw wrongType("signal", "an AbortSignal", value);
}

export function checkChoice<const Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw (typeof value === "string" ? outOfRange : wrongType)(name, `one of ${choices.map(describe).join(", ")}`, value);
}

export function checkArray(name: string, value: unknown, minLength: number, maxLength: number): readonly unknown[] {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  if (value.length >= minLength && value.length <= maxLength) return value;
  const length = minLength === maxLength ? minLength : `${minLength} to ${maxLength}`;
  throw outOfRange(name, `an array of length ${length}`, value);
}

const NO_OPTIONS = Object.freeze({});

/** Refuses unknown keys. A key that is `undefined` is absent, and so are all when `value` is. */
export function checkOptions<const Key extends string>(
  name: string,
  value: unknown,
  keys: readonly Key[],
): { readonly [K in Key]?: unknown } {
  if (value === undefined) return NO_OPTIONS;
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw wrongType(name, "an object", value);
  for (const key in value) {
    if (!keys.includes(key as Key) && (value as Record<string, unknown>)[key] !== undefined) {
      throw new TypeError(`${name} has an unknown key ${describe(key)}; it takes ${keys.join(", ")}`);
    }
  }
  return value;
}
