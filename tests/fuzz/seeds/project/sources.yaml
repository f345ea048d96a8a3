coincide: 1
name: Seed
coders: {ana: {aliases: [A]}, ben: {}}
domains:
  mood: {exclusive: false, definition: How it felt, codes: {calm: At ease, tense: {aliases: [taut]}}}
codes: &free [work]
rounds: [pilot, final]
read_by: coded
documents:
  i1: {file: text.txt, round: pilot, range: [0, 40], read_by: [ana, ben], in_progress: []}
  i2: {text: "I slept. I slept."}
  film: {length: 9000}
excerpts: {e1: {document: i2, start: 0, end: 7}}
segments:
  - {coder: A, excerpt: e1, codes: *free, round: final}
  - {coder: ben, document: i2, quote: slept, occurrence: 2, code: taut}
  - {coder: ben, document: film, code: "mood::calm"}
sources: [spans.csv, {file: ana.jsonl, coder: ana, round: pilot, encoding: utf-8}]
ignore: {coders: [admin], codes: [x], documents: [y]}
audit: {rules: [{measure: cu_alpha, each: domain, min: 0.8}]}
Night 🙂 shift.
I slept at last.
The ward was full.Pilot;;;;;
Coder;File;Start;End;Codes;Quote
ana;i1;0;5,0;"mood::calm|work";Night
ben;i1;;;work;ward
{"id": "i1", "text": "Night 🙂 shift.\r\nI slept at last.\r\nThe ward was full.", "spans": [{"quote": "at last", "label": "calm", "occurrence": 1}, {"start": 9, "end": 14, "text": "shift", "label": "work"}]}
