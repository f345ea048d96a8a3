# The fictional study of project.yaml, with rules for `coincide audit`.
name: Night-shift interviews (fictional)
sources: [project.yaml]

audit:
  rules:
    # The pilot was for learning the codebook, so only the latest round is held to the mark.
    - {measure: alpha_binary, each: domain, round: latest, min: 0.667, max_drop: 0.1}
    - {measure: cu_alpha, each: domain, round: latest, min: 0.667}
    - {measure: Cu_alpha, round: latest, min: 0.8}
  double_coded: 0.25
  checks: [house-rules.lua]
