# The worked example of Dedoose's article on inter-rater reliability: of fifty excerpts, both coders coded
# 20, only the first 5, only the second 10. The excerpts' order and lengths are made up, and do not count.
#
#   coincide agree dedoose-fifty-excerpts.yaml --measure kappa      Po: .7, Pe: .5, kappa: .4
name: Dedoose, fifty excerpts
coders: [first, second]
codes: [applied]
documents:
  text: {length: 500}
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
  e11: {document: text, start: 100, end: 110}
  e12: {document: text, start: 110, end: 120}
  e13: {document: text, start: 120, end: 130}
  e14: {document: text, start: 130, end: 140}
  e15: {document: text, start: 140, end: 150}
  e16: {document: text, start: 150, end: 160}
  e17: {document: text, start: 160, end: 170}
  e18: {document: text, start: 170, end: 180}
  e19: {document: text, start: 180, end: 190}
  e20: {document: text, start: 190, end: 200}
  e21: {document: text, start: 200, end: 210}
  e22: {document: text, start: 210, end: 220}
  e23: {document: text, start: 220, end: 230}
  e24: {document: text, start: 230, end: 240}
  e25: {document: text, start: 240, end: 250}
  e26: {document: text, start: 250, end: 260}
  e27: {document: text, start: 260, end: 270}
  e28: {document: text, start: 270, end: 280}
  e29: {document: text, start: 280, end: 290}
  e30: {document: text, start: 290, end: 300}
  e31: {document: text, start: 300, end: 310}
  e32: {document: text, start: 310, end: 320}
  e33: {document: text, start: 320, end: 330}
  e34: {document: text, start: 330, end: 340}
  e35: {document: text, start: 340, end: 350}
  e36: {document: text, start: 350, end: 360}
  e37: {document: text, start: 360, end: 370}
  e38: {document: text, start: 370, end: 380}
  e39: {document: text, start: 380, end: 390}
  e40: {document: text, start: 390, end: 400}
  e41: {document: text, start: 400, end: 410}
  e42: {document: text, start: 410, end: 420}
  e43: {document: text, start: 420, end: 430}
  e44: {document: text, start: 430, end: 440}
  e45: {document: text, start: 440, end: 450}
  e46: {document: text, start: 450, end: 460}
  e47: {document: text, start: 460, end: 470}
  e48: {document: text, start: 470, end: 480}
  e49: {document: text, start: 480, end: 490}
  e50: {document: text, start: 490, end: 500}
segments:
  - {coder: first, excerpt: e1, code: applied}
  - {coder: first, excerpt: e2, code: applied}
  - {coder: first, excerpt: e3, code: applied}
  - {coder: first, excerpt: e4, code: applied}
  - {coder: first, excerpt: e5, code: applied}
  - {coder: first, excerpt: e6, code: applied}
  - {coder: first, excerpt: e7, code: applied}
  - {coder: first, excerpt: e8, code: applied}
  - {coder: first, excerpt: e9, code: applied}
  - {coder: first, excerpt: e10, code: applied}
  - {coder: first, excerpt: e11, code: applied}
  - {coder: first, excerpt: e12, code: applied}
  - {coder: first, excerpt: e13, code: applied}
  - {coder: first, excerpt: e14, code: applied}
  - {coder: first, excerpt: e15, code: applied}
  - {coder: first, excerpt: e16, code: applied}
  - {coder: first, excerpt: e17, code: applied}
  - {coder: first, excerpt: e18, code: applied}
  - {coder: first, excerpt: e19, code: applied}
  - {coder: first, excerpt: e20, code: applied}
  - {coder: first, excerpt: e21, code: applied}
  - {coder: first, excerpt: e22, code: applied}
  - {coder: first, excerpt: e23, code: applied}
  - {coder: first, excerpt: e24, code: applied}
  - {coder: first, excerpt: e25, code: applied}
  - {coder: second, excerpt: e1, code: applied}
  - {coder: second, excerpt: e2, code: applied}
  - {coder: second, excerpt: e3, code: applied}
  - {coder: second, excerpt: e4, code: applied}
  - {coder: second, excerpt: e5, code: applied}
  - {coder: second, excerpt: e6, code: applied}
  - {coder: second, excerpt: e7, code: applied}
  - {coder: second, excerpt: e8, code: applied}
  - {coder: second, excerpt: e9, code: applied}
  - {coder: second, excerpt: e10, code: applied}
  - {coder: second, excerpt: e11, code: applied}
  - {coder: second, excerpt: e12, code: applied}
  - {coder: second, excerpt: e13, code: applied}
  - {coder: second, excerpt: e14, code: applied}
  - {coder: second, excerpt: e15, code: applied}
  - {coder: second, excerpt: e16, code: applied}
  - {coder: second, excerpt: e17, code: applied}
  - {coder: second, excerpt: e18, code: applied}
  - {coder: second, excerpt: e19, code: applied}
  - {coder: second, excerpt: e20, code: applied}
  - {coder: second, excerpt: e26, code: applied}
  - {coder: second, excerpt: e27, code: applied}
  - {coder: second, excerpt: e28, code: applied}
  - {coder: second, excerpt: e29, code: applied}
  - {coder: second, excerpt: e30, code: applied}
  - {coder: second, excerpt: e31, code: applied}
  - {coder: second, excerpt: e32, code: applied}
  - {coder: second, excerpt: e33, code: applied}
  - {coder: second, excerpt: e34, code: applied}
  - {coder: second, excerpt: e35, code: applied}
