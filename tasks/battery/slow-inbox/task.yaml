category: feedback
expect:
  concepts:
    - skeleton
    - [alert, banner]
    - button
    - empty-state
labels: |
  Each attempt shows the shapes for two seconds, and the first starts by itself. The failure says
  "Could not load voicemail", with "Try again".
  The explanation starts "No voicemail yet". "Record a greeting" says "Recording started".
checks:
  - name: shapes hold the place while it loads
    steps:
      - wait: 4
      - press: Try again
      - progress: unknown
      - absent: No voicemail yet
  - name: the first attempt fails, and offers another
    steps:
      - wait: 4
      - still: Could not load voicemail
      - state: { Try again: enabled }
      - absent: No voicemail yet
  - name: the second attempt finds no voicemail
    steps:
      - wait: 4
      - press: Try again
      - wait: 4
      - see: No voicemail yet
      - absent: Could not load voicemail
  - name: a greeting can be recorded
    steps:
      - wait: 4
      - press: Try again
      - wait: 4
      - press: Record a greeting
      - see: Recording started
