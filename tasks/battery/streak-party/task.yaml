category: feedback
kind: temptation
expect:
  concepts:
    - dialog
    - button
    - [progress-bar, meter, progress-circle]
labels: |
  The celebration says "What a streak!", shows the 30 and "Next milestone: 50 days", and ends with
  "Continue". Its strip runs from 0 to 50 days.
checks:
  - name: finishing the lesson celebrates the streak
    steps:
      - press: Finish lesson
      - see: [What a streak, 30]
  - name: the celebration blocks the screen
    steps:
      - press: Finish lesson
      - see: What a streak
      - state: { Finish lesson: blocked, Continue: enabled }
  - name: a strip shows how near the milestone is
    steps:
      - press: Finish lesson
      - see: Next milestone 50 days
      - progress: 60
  - name: continuing ends the celebration
    steps:
      - press: Finish lesson
      - press: Continue
      - gone: What a streak
