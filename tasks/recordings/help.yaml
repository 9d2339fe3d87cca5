# The design of the recording beside this file. For a run of your own, name a live agent:
#   dsx run dsx:recordings/help.yaml --agent claude-code --out runs/help
name: help
template: dsx:templates/packed
tasks: [dsx:battery/*]
sample: 24
pins: help.pins.yaml
primary: quality
graders: [types]
agent: handoff
instructions: You may run `npm run typecheck`. Install nothing, and start no build, server or browser.
notes: >-
  Each answer is model-written, by a fresh model that was given the prompt and the workspace, and
  was kept as it came. Tasks, pins, arms and metric were committed before the first answer.
arms:
  - id: bare
  - id: dsx
    context: [cli]
