// JSON that loses nothing of a plan, a shard or a result. Equal values give equal text, so it can be hashed.

const ARRAY_KINDS = {
  Uint8Array,
  Uint16Array,
  Uint32Array,
  Int8Array,
  Int16Array,
  Int32Array,
  Float64Array,
  BigUint64Array,
  BigInt64Array,
};

/** What JSON lacks becomes `{ $: [kind, text] }`. */
const tagged = (kind: string, text: string): unknown => ({ $: [kind, text] });

export function encode(value: unknown): string {
  return JSON.stringify(value, (_, item) => {
    if (typeof item === "bigint") return tagged("bigint", String(item));
    if (Object.is(item, -0)) return tagged("number", "-0");
    if (typeof item === "number" && !Number.isFinite(item)) return tagged("number", String(item));
    if (!ArrayBuffer.isView(item)) return item;
    return tagged(item.constructor.name, Buffer.from(item.buffer, item.byteOffset, item.byteLength).toString("base64"));
  });
}

export function decode(text: string): unknown {
  return JSON.parse(text, (_, item) => {
    if (!Array.isArray(item?.$)) return item;
    const [kind, content] = item.$;
    if (kind === "bigint") return BigInt(content);
    if (kind === "number") return Number(content);
    if (!Object.hasOwn(ARRAY_KINDS, kind)) throw new TypeError("the text holds a value of an unknown kind");
    return new ARRAY_KINDS[kind as keyof typeof ARRAY_KINDS](new Uint8Array(Buffer.from(content, "base64")).buffer);
  });
}
