# The project of schema-1.sql. The first of its two runs saw this; at the second, ana's relief was a worry.
coders: [ana, ben]
domains: {emotion: {codes: {worry: Fear, relief: Ease}}}
excerpts: {e: {document: i1, start: 0, end: 7}}
documents:
  i1: {text: "I slept at last. The café was full.", read_by: [ana, ben], round: pilot, range: [0, 35]}
  i2: {length: 90, read_by: [ana, ben]}
segments:
  - {coder: ana, document: i1, start: 0, end: 12, code: relief}
  - {coder: ben, document: i1, start: 0, end: 12, code: relief}
  - {coder: ana, document: i1, quote: full, code: worry}
  - {coder: ben, document: i1, quote: full, code: relief}
audit:
  rules: [{measure: holsti, max_drop: 0.1}]
