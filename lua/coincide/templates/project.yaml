# A coincide project. It works as it stands, on a made-up sample: replace the sample with your own study.
# After each change, run `coincide check` on this folder; for the numbers, `coincide agree`.
coincide: 1
name: My study

# Coded in another tool? Put its exports in this folder, list them here, and delete everything from
# `coders` to the end of `segments`. They are read afresh each time.
# sources:
#   - exports/team.qdpx
#   - {file: exports/second-copy.qdpx, coder: ben}    # credits the whole file to one coder

# Who coded. A name that is not listed is an error, which catches slips of the pen.
coders: [ana, ben]

# The codebook. The codes of one domain exclude each other: a coder gives a passage at most one of them.
domains:
  emotion: [relief, worry]
  topic:
    definition: What the passage is about
    # exclusive: false                                # lets this domain's codes overlap
    codes:
      workload: Hours, pace or staffing
      family: Life outside work
# codes: [quotable]                                   # codes that belong to no domain

# Did a coder with no segment in a document read it and find nothing (all), or never see it (coded)?
# The answer changes the results, so coincide asks if the case arises. A document can say so itself.
# read_by: all

# rounds: [pilot, final]                              # if you code, discuss and code again

# What was coded: a text file in this folder, a text given here, or only a length (for audio or video).
documents:
  sample:
    text: "I slept at last. The ward was full. I fear for my son."
  # first: {file: texts/first.txt, read_by: [ana, ben], round: pilot}
  # film: {length: 93000}

# One line for each code that a coder gave to a passage. Place it by a quotation, or by `start` and `end`,
# which count characters from 0 and leave out the one at `end`.
segments:
  - {coder: ana, document: sample, code: relief, quote: "I slept at last."}
  - {coder: ana, document: sample, code: workload, quote: "The ward was full."}
  - {coder: ana, document: sample, codes: [worry, family], quote: "I fear for my son."}
  - {coder: ben, document: sample, code: relief, start: 2, end: 16}
  - {coder: ben, document: sample, code: workload, quote: "The ward was full."}
  - {coder: ben, document: sample, codes: [worry, family], quote: "fear for my son."}

# What `coincide audit` demands. Without this section it applies its default rules.
# audit:
#   rules:
#     - {measure: cu_alpha, each: domain, min: 0.8}
