# Should we rename this? dsx picks the tasks that exercise what the arms differ in.
# Neither arm has help, so the report can tell which shape agents reach for unaided.
name: arbitration
design: arbitration
template: [dsx:templates/base, dsx:templates/sample]
tasks: [dsx:battery/*]
sample: 12
repeats: 1
primary: quality
agent: claude-code
arms:
  - id: current
  - id: proposed
    rename: # Component, Component.prop or Component.prop=value, then its new name
      Button.voice: variant
