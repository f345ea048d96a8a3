# Krippendorff (2019), Content Analysis, 4th edition, figure 12.11, retyped from a transcription of it.
#
#   coincide agree krippendorff-2019-figure-12-11.yaml --variant krippendorff --measure u_alpha,cu_alpha
#   u-alpha: .510, cu-alpha: .724
name: Krippendorff (2019), figure 12.11
coders: [Alex, Paul, Suzan]
domains:
  value: [1, 2, 3, 4, 5, 6, 7]
documents:
  continuum: {length: 60}
segments:
  - {coder: Alex, document: continuum, code: 1, start: 0, end: 7}
  - {coder: Alex, document: continuum, code: 2, start: 7, end: 13}
  - {coder: Alex, document: continuum, code: 5, start: 30, end: 32}
  - {coder: Alex, document: continuum, code: 6, start: 32, end: 37}
  - {coder: Alex, document: continuum, code: 6, start: 37, end: 44}
  - {coder: Alex, document: continuum, code: 7, start: 44, end: 60}
  - {coder: Paul, document: continuum, code: 1, start: 0, end: 7}
  - {coder: Paul, document: continuum, code: 3, start: 7, end: 13}
  - {coder: Paul, document: continuum, code: 5, start: 13, end: 21}
  - {coder: Paul, document: continuum, code: 6, start: 32, end: 44}
  - {coder: Suzan, document: continuum, code: 1, start: 0, end: 7}
  - {coder: Suzan, document: continuum, code: 4, start: 7, end: 13}
  - {coder: Suzan, document: continuum, code: 5, start: 13, end: 21}
  - {coder: Suzan, document: continuum, code: 6, start: 32, end: 37}
  - {coder: Suzan, document: continuum, code: 6, start: 37, end: 41}
  - {coder: Suzan, document: continuum, code: 6, start: 41, end: 44}
