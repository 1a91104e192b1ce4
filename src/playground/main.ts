// Shows the view that the address names, as in #queens?n=8.
import { h } from "./parts/dom.js";
import { Inputs } from "./parts/inputs.js";
import type { View } from "./parts/view.js";

/** Each view loads when it is first shown. */
const VIEWS: Record<string, { title: string; load(): Promise<{ view: View }> }> = {
  life: { title: "Life", load: () => import("./life/view.js") },
  queens: { title: "Queens", load: () => import("./queens/view.js") },
  primes: { title: "Primes", load: () => import("./primes/view.js") },
  montecarlo: { title: "Monte Carlo", load: () => import("./montecarlo/view.js") },
  jugs: { title: "Jugs", load: () => import("./jugs/view.js") },
  hanoi: { title: "Hanoi", load: () => import("./hanoi/view.js") },
  compare: { title: "Compare", load: () => import("./compare/view.js") },
};
const [FIRST_VIEW] = Object.keys(VIEWS);

const main = document.querySelector("main") as HTMLElement;
const tabs = new Map(Object.entries(VIEWS).map(([name, { title }]) => [name, h("a", { href: `#${name}` }, title)]));
let visit = new AbortController();

const unavailable: View = () => [
  h("p", { role: "alert" }, "This view could not be loaded. Is its server still running?"),
];

/** A view's tab leads back to the inputs that it last had. */
function markTab(name: string, hash: string): void {
  for (const [tabName, tab] of tabs) {
    tab.ariaCurrent = tabName === name ? "page" : null;
    if (tabName === name) tab.href = hash;
  }
}

async function show(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, wanted, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) as string[];
  const name = Object.hasOwn(VIEWS, wanted) ? wanted : FIRST_VIEW;
  const inputs = new Inputs(name, query, signal, (hash) => markTab(name, hash));
  markTab(name, inputs.hash);
  document.title = `${VIEWS[name].title} · tightloop`;

  const { view } = await VIEWS[name].load().catch(() => ({ view: unavailable }));
  if (signal.aborted) return;
  const focusWasInside = main.contains(document.activeElement);
  main.className = name;
  main.replaceChildren(...view(inputs, signal));
  // A preset is a link, and following it replaces it.
  if (focusWasInside) main.querySelector<HTMLElement>(".presets [aria-current]")?.focus({ preventScroll: true });
}

document.querySelector("nav")?.append(...tabs.values());
addEventListener("hashchange", show);
show();
