# The worked example of the ATLAS.ti manual's chapter on inter-coder agreement: two coders decide for each
# of ten segments whether a code applies. The segments' lengths are made up, and do not count.
#
#   coincide agree atlasti-ten-segments.yaml --measure percent,holsti      percent: 60%, Holsti: 1/3
name: ATLAS.ti manual, ten segments
coders: [first, second]
codes: [applied]
documents:
  text: {length: 100}
excerpts:
  e1: {document: text, start: 0, end: 10}
  e2: {document: text, start: 10, end: 20}
  e3: {document: text, start: 20, end: 30}
  e4: {document: text, start: 30, end: 40}
  e5: {document: text, start: 40, end: 50}
  e6: {document: text, start: 50, end: 60}
  e7: {document: text, start: 60, end: 70}
  e8: {document: text, start: 70, end: 80}
  e9: {document: text, start: 80, end: 90}
  e10: {document: text, start: 90, end: 100}
segments:
  - {coder: first, excerpt: e1, code: applied}
  - {coder: first, excerpt: e2, code: applied}
  - {coder: second, excerpt: e2, code: applied}
  - {coder: second, excerpt: e3, code: applied}
  - {coder: second, excerpt: e6, code: applied}
  - {coder: second, excerpt: e8, code: applied}
