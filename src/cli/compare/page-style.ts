export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --faint: #636d7e; --line: #e3e6ec; --carried: #dbe1ea;
  --algorithm: #e8972b; --faster: #2b7de1; --slower: #d6453d; --tie: #8d97a8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11151c; --card: #1a202a; --ink: #e6eaf1; --faint: #98a2b3; --line: #2a323f; --carried: #343e4e;
    --algorithm: #f0a844; --faster: #559df2; --slower: #f0736b;
  }
}
body { max-width: 78rem; margin: 0 auto; padding: 2rem 1rem; background: var(--page); color: var(--ink); font: 15px/1.35 system-ui, sans-serif; }
h1 { margin: 0; font-size: 2rem; letter-spacing: -0.02em; }
h2 { margin: 0 0 0.5rem; font-size: 1.05rem; }
p { margin: 0.4rem 0; }
small, footer, thead, .machine, .skipped { color: var(--faint); }
small { display: block; font-size: 0.78rem; font-weight: 400; }
b { font-weight: 600; }
ul { display: flex; flex-wrap: wrap; gap: 0.3rem 1.4rem; margin: 1rem 0; padding: 0; list-style: none; font-size: 0.85rem; }
li i { display: inline-block; width: 1.1rem; height: 0.7rem; margin-right: 0.4rem; }
section { margin: 1rem 0; padding: 1rem 1.25rem 0.5rem; overflow-x: auto; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
table { width: 100%; min-width: 62rem; table-layout: fixed; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { box-sizing: border-box; padding: 0.35rem 0 0.35rem 0.5rem; text-align: right; font-weight: inherit; }
tbody tr { border-top: 1px solid var(--line); }
th:first-child { width: 27%; padding: 0.35rem 0.75rem 0.35rem 0; text-align: left; overflow-wrap: anywhere; }
tbody th { font-weight: 600; }
thead { font-size: 0.78rem; }
thead th:nth-child(3) { width: 17%; }
td[colspan] { padding-left: 0; text-align: left; font-size: 0.85rem; }
.failed { color: var(--slower); }
.chart { position: relative; width: 24%; }
.chart span { position: absolute; bottom: 0.35rem; transform: translateX(-50%); }
.chart i { position: absolute; top: calc(50% - 9px); height: 18px; min-width: 2px; }
.chart .tick { top: 0; height: 100%; min-width: 1px; background: var(--line); }
.carried { background: var(--carried); }
.algorithm { background: var(--algorithm); }
.faster { background: var(--faster); }
.slower { background: var(--slower); }
.tie { background: var(--tie); }
i.interval { height: 2px; background: var(--ink); vertical-align: middle; }
.chart .interval { top: calc(50% - 1px); height: 2px; }
svg { width: 60px; height: 20px; vertical-align: middle; fill: none; stroke: var(--faint); stroke-linejoin: round; }
footer { font-size: 0.85rem; }
`;
