// Connecting to Redis, with the optional packages that it takes.
import type { Redis } from "ioredis";
import { checkString } from "../core/checks.js";

const CONNECT_TIMEOUT_MS = 3000;
const RECONNECT_DELAY_MS = 250;

export interface Connection {
  bullmq: typeof import("bullmq");
  redis: Redis;
  /** The host and port alone: messages show this, as the URL may hold a password. */
  address: string;
}

const STRAY_PERCENT = /%(?![\da-f]{2})/i;

function addressOf(url: string): string {
  const parsed = URL.parse(checkString("redisUrl", url));
  const isRedis = parsed?.hostname && /^rediss?:$/.test(parsed.protocol) && /^\/?\d*$/.test(parsed.pathname);
  if (isRedis && !parsed.hash && !STRAY_PERCENT.test(url)) return `${parsed.hostname}:${parsed.port || 6379}`;
  throw new RangeError(
    "the Redis URL must be redis:// or rediss:// and then [user:password@]host[:port][/database], with any / ? # or % in the password percent-encoded",
  );
}

async function loadPeers(): Promise<[typeof import("bullmq"), { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (cause) {
    throw new Error("a cluster needs two more packages: npm install bullmq ioredis", { cause });
  }
}

/** Fails within seconds if Redis does not answer. Once connected, it reconnects for as long as it takes. */
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  const [bullmq, { Redis }] = await loadPeers();
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_DELAY_MS,
    disconnectTimeout: 0,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_TIMEOUT_MS, new Error("it does not answer"));
      redis.once("ready", resolve).on("error", reject);
    });
  } catch (error) {
    redis.disconnect();
    // Not kept as the cause: ioredis attaches the failed command, password and all.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot use the Redis at ${address}: ${message || code}`);
  } finally {
    clearTimeout(timer);
  }
  return { bullmq, redis, address };
}
