# Krippendorff (2004), Content Analysis, 2nd edition, page 254: two observers unitize one continuum.
# The book's continuum runs from 150 to 450; here it starts at 0.
#
#   coincide agree krippendorff-2004-unitizing.yaml --measure unitizing_alpha      c: .729, k: 1
name: Krippendorff (2004), unitizing
coders: [i, j]
codes: [c, k]
documents:
  continuum: {length: 300}
segments:
  - {coder: i, document: continuum, code: c, start: 75, end: 145}
  - {coder: i, document: continuum, code: c, start: 220, end: 250}
  - {coder: j, document: continuum, code: c, start: 70, end: 150}
  - {coder: j, document: continuum, code: c, start: 205, end: 225}
  - {coder: j, document: continuum, code: c, start: 250, end: 270}
  - {coder: i, document: continuum, code: k, start: 30, end: 90}
  - {coder: i, document: continuum, code: k, start: 150, end: 200}
  - {coder: j, document: continuum, code: k, start: 30, end: 90}
  - {coder: j, document: continuum, code: k, start: 150, end: 200}
