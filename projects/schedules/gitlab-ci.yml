# A job for a study's .gitlab-ci.yml, on a runner that has coincide installed.
#
# The cache carries the history from job to job. It is saved after a failure too, and jobs take turns.
# Run a pipeline with AUDIT_OPTIONS set to --accept to take a change for the new baseline.
audit:
  resource_group: audit
  script:
    - coincide audit project.yaml $AUDIT_OPTIONS -o audit.xml
  after_script:
    - coincide history project.yaml -o trend.html
  cache:
    key: audit-history
    paths: [project.audit.sqlite]
    when: always
  artifacts:
    when: always
    paths: [trend.html, project.audit.sqlite]
    reports:
      junit: audit.xml
