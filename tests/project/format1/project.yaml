# Format 1, frozen: every later release must open this project and find in it what test_frozen.lua expects.
# Never edit it. The study is fictional and model-labelled.
coincide: 1
name: Frozen format 1
coders:
  ana: {aliases: [A. Silva]}
  ben: {}
  cy:
domains:
  emotion: [relief, worry]
  topic:
    definition: What the passage is about
    exclusive: false
    codes:
      workload: Hours, pace or staffing
      family: {definition: Life outside the ward, aliases: [home]}
codes: [quotable]
rounds: [pilot, final]
read_by: coded
documents:
  i1: {file: texts/i1.txt, round: pilot, range: [0, 30]}
  i2: {text: "I slept at last. The ward was full.", read_by: [ana, ben], in_progress: [cy], round: final}
  video: {length: 93000}
excerpts:
  e1: {document: i2, start: 0, end: 16}
segments:
  - {coder: ana, document: i1, start: 9, end: 15, quote: "so 🙂\nM", code: worry}
  - {coder: Ben, document: i1, quote: so, occurrence: 2, code: "topic::family", round: final}
  - {coder: ana, excerpt: e1, codes: [relief, home]}
  - {coder: cy, document: video, code: quotable}
  - {coder: admin, document: i1, start: 0, end: 1, code: todo}
sources:
  - {file: ben.csv, coder: ben, round: final, encoding: utf-8}
ignore: {coders: [admin]}
audit:
  rules:
    - {measure: cu_alpha, each: domain, min: 0.8}
