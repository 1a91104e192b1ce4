import { mark, releaseTo } from "../shared/arena";
import { buildDecoder } from "./decode";
import { buildPatterns } from "./patterns";
import { buildWheels } from "./wheel";

/** The end of the tables that all calls share. They are built on first use. */
let bottom: usize = 0;

/** Frees all that earlier calls have allocated. */
export function clearWorkspace(): void {
  if (bottom === 0) {
    buildWheels();
    buildDecoder();
    buildPatterns();
    bottom = mark();
  }
  releaseTo(bottom);
}
