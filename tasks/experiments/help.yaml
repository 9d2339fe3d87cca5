# Does our own help work? Each arm after the first gets one kind of it.
# The report says how often each arm used its help, since help that is never opened explains a tie.
name: help
template: [dsx:templates/base, dsx:templates/sample]
tasks: [dsx:battery/*]
sample: 18
repeats: 1
primary: quality
agent: claude-code
arms:
  - id: bare
  - id: docs
    context: [
      docs,
    ] # dsx's reference. For your own: [{docs: FOLDER}], [{skill: FOLDER}], [{cli: PROGRAM}] or [{mcp: FILE}]
