export const STYLE = `
:root { color-scheme: light dark; --page: #f6f8fa; --card: #fff; --ink: #1f2328; --dim: #59636e; --line: #d1d9e0;
  --accent: #0860ca; --good: #116329; --good-wash: #dafbe1; --bad: #b3202c; --bad-wash: #ffebe9; --warn: #7d4e00; --warn-wash: #fff8c5;
  --pass: #2da44e; --fail: #cf222e }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #161b22; --ink: #e6edf3; --dim: #a2acb8; --line: #3d444d;
  --accent: #6cb6ff; --good: #56d364; --good-wash: #12261e; --bad: #ff8b84; --bad-wash: #2d1618; --warn: #e3b341; --warn-wash: #2b2311;
  --pass: #3fb950; --fail: #f85149 } }
* { box-sizing: border-box }
[hidden] { display: none !important }
body { max-width: 1120px; margin: 0 auto; padding: 12px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.4em } h2 { margin: 0 0 8px; font-size: 1.15em } h3, h4 { margin: 14px 0 6px; font-size: 1em }
p, ul { margin: 6px 0 } ul { padding-left: 20px }
a[href] { color: var(--accent) }
:is(li, p, .why) > code { padding: 0 3px; border-radius: 4px; background: color-mix(in srgb, var(--line) 30%, transparent) }
code, pre { font: 13px/1.45 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace }
b > code { font-weight: inherit }
pre { margin: 4px 0; padding: 6px 8px; border-radius: 6px; background: var(--page); white-space: pre-wrap }
svg { max-width: 100% }
.shot { display: block; overflow-x: auto; cursor: zoom-in } .shot input { min-height: 0 }
.shot img { display: block; max-width: min(100%, 480px); margin-top: 4px; border: 1px solid var(--line); border-radius: 6px }
.shot:has(:checked) { cursor: zoom-out } .shot :checked + img { max-width: none; width: max(100%, 960px) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
input, button { min-height: 32px; padding: 4px 10px; border: 1px solid var(--dim); border-radius: 6px; background: var(--card); color: inherit; font: inherit }
.dim { color: var(--dim); font-weight: normal } .passed { color: var(--good) } .failed { color: var(--bad) } .errored, .not-exercised { color: var(--warn) }
.card { margin-bottom: 12px; padding: 14px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
header.card { border-left: 6px solid var(--warn) }
header.verdict-passed { border-left-color: var(--good) } header.verdict-failed { border-left-color: var(--bad) }
.overview { display: flex; flex-wrap: wrap; column-gap: 12px } .overview > * { flex: 1 1 340px; min-width: 0 }

svg text { fill: var(--dim); font-size: 12px }
.curve { display: block; max-height: 260px } .curve .grid { stroke: var(--line) } .curve circle { fill: var(--accent) }
.curve polyline { fill: none; stroke: var(--accent); stroke-width: 2 }
.curve .band { fill: var(--accent); opacity: .18 } .curve .lone { stroke: var(--accent); stroke-width: 24; stroke-linejoin: bevel }
.curve .base { fill: none; stroke: var(--ink); stroke-width: 1.5 }
.graph, .graph ul { margin: 0; padding: 0; list-style: none } .graph > li + li { margin-top: 8px }
.graph li li { --link: var(--dim); --stroke: solid; position: relative; margin-left: 10px; padding: 4px 0 0 18px; border-left: 1px solid var(--dim) }
.graph li li:last-child { border-color: transparent } .graph li li li li li li li li { margin-left: -19px }
.graph li .cycle { --link: var(--bad) } .graph li .handoff { --stroke: dashed }
.graph li li::before { content: ""; position: absolute; left: -1px; top: 0; width: 14px; height: 39px; border: 1px var(--stroke) var(--link); border-width: 0 0 1px 1px }
.graph li li::after { content: ""; position: absolute; left: 11px; top: 34px; border: 4.5px solid transparent; border-left: 7px solid var(--link); border-right: 0 }
.link { display: block; color: var(--link); font-size: 12px; line-height: 19px }
.agent { width: fit-content; padding: 4px 10px; border: 1px solid var(--link, var(--dim)); border-radius: 6px; background: var(--page) }
.agent .dim { display: inline-block; font-size: 13px } .agent.again { border-style: dotted; background: none }

.modes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 190px), 1fr)); gap: 6px; padding: 0; list-style: none }
.modes a[href]::after { content: ""; position: absolute; inset: 0 }
.modes li { position: relative; display: grid; align-content: start; padding: 6px 8px; border-radius: 6px; background: var(--warn-wash); font-size: 13px }
.modes a { font-size: 12px; font-weight: 600; line-height: 16px; padding: 4px 0 } .modes .is-passed { background: var(--good-wash) } .modes .is-failed { background: var(--bad-wash) }

#filter { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin-bottom: 10px } #filter input { flex: 1 1 240px; min-width: 0 }
#filter button { border-color: var(--line); cursor: pointer } #filter [aria-pressed=true] { border-color: var(--accent); box-shadow: inset 0 -3px var(--accent) }
#filter :is([value=failed], [value=regressed]) b { color: var(--bad) } #filter :is([value=fixed], [value=passed]) b { color: var(--good) } #filter [value=flaky] b { color: var(--warn) }
.file > summary { padding: 7px 6px; border-top: 1px solid var(--line); background: var(--page) }
.list h2 { text-transform: capitalize }
summary { cursor: pointer } summary:hover { background: var(--page) }
.case { border-top: 1px solid var(--line) }
.long .case:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 44px }
.case > summary { position: relative; display: flex; flex-wrap: wrap; align-items: start; gap: 4px 16px; padding: 9px 4px 9px 20px; list-style: none }
.case > summary::-webkit-details-marker { display: none }
.case > summary::before { content: ""; position: absolute; left: 5px; top: 15px; border: 5px solid transparent; border-left: 7px solid var(--dim); border-right: 0 }
.case[open] > summary::before { rotate: 90deg }
.case > div { padding: 0 4px 14px 20px }
summary .name { flex: 1 1 320px; font-weight: 600 } .why, .where { display: block; color: var(--dim); font-size: 13px; font-weight: normal }
.figures { flex: 0 1 460px; min-width: 0; display: grid; grid-template-columns: 8em minmax(0, 1fr) 14.5em; align-items: center; gap: 0 8px; font-size: 13px; line-height: 22px }
.bar { position: relative; height: 8px; background: linear-gradient(90deg, var(--pass) var(--passed), transparent 0),
  repeating-linear-gradient(135deg, var(--fail) 0 3px, var(--bad-wash) 0 4.5px) }
.ranged { margin-bottom: 6px } .ranged::after { content: ""; position: absolute; top: 10px; left: var(--from); right: calc(100% - var(--to)) }
.ranged::after, .range { box-sizing: border-box; height: 5px; border: 1px solid var(--dim); border-top: 0 }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; color: var(--dim); font-size: 13px } .legend span span { display: inline-block; width: 22px; vertical-align: middle }

.trial { margin-top: 6px; border: 1px solid var(--line); border-radius: 6px } .trial > summary { padding: 6px 10px } .trial > div { padding: 0 10px 10px }
.many .trial:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 34px }
.trial[open]:has(> script)::after { content: "In a report this large, a trial's detail needs scripts. It is also in trials.jsonl."; display: block; padding: 0 10px 10px }
.failures li + li { margin-top: 4px }
.command { display: flex; align-items: center; justify-content: space-between; gap: 8px } .command button { flex: none }
.diff > * { display: block; text-decoration: none } .diff ins { background: var(--good-wash); color: var(--good) } .diff del { background: var(--bad-wash); color: var(--bad) }
.events { margin: 0; padding: 0; list-style: none } .events p { margin: 0; white-space: pre-wrap } .events pre { margin: 0; padding: 0; background: none }
.events li { margin: 4px 0; padding: 4px 8px; border-left: 3px solid var(--line) }
.events .user { border-color: var(--accent) } .events .assistant { border-color: var(--dim) } .events .faulted { border-color: var(--bad) }
.events small { color: var(--dim) } .events :is(.step, .model, .check) { padding-block: 1px } .events summary { padding: 2px 0 }
.events .broken { padding-block: 4px; border-color: var(--bad); background: var(--bad-wash) } .events :is(.source, .evidence) { margin: 4px 0; padding: 6px 8px; background: var(--card) }
.source::before { content: attr(data-line) " | "; color: var(--dim) }
.marked { border-radius: 4px; outline: 2px solid var(--warn); outline-offset: -1px; background: var(--warn-wash) } p.marked { margin: 4px 0; padding: 4px 11px } .marked li { border-color: transparent !important }
.tag { padding: 1px 7px; border: 1px solid var(--line); border-radius: 10px; font-size: 12px } .tag.fault { border-color: var(--bad); color: var(--bad) }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); gap: 0 16px; margin-bottom: 12px } .pair > div { display: grid; grid-row: span 4; grid-template-rows: subgrid; min-width: 0 } .pair h4 { margin-top: 4px }
@media (max-width: 520px) { body { padding: 6px } h1 { font-size: 1.15em } .card { padding: 10px } .case > div { padding-left: 4px } .case > summary { padding-right: 0 }
  .figures { grid-template-columns: 8em minmax(0, 1fr); line-height: 18px } .figures > :nth-child(3n) { grid-column: 1 / -1; margin-bottom: 4px; text-align: right } }
`;
