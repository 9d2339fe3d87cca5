# Is building with this system getting better or worse? Each run has the same tasks.
# Run it with: --out nights/$(date +%F) --gate nights
name: nightly
template: [dsx:templates/base, dsx:templates/sample]
tasks: [dsx:battery/*]
sample: 12 # spread over the six categories; more tasks show smaller changes
repeats: 1
primary: quality
agent: claude-code
arms:
  - id: agent
