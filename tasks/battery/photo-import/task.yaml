category: feedback
expect:
  concepts:
    - [progress-bar, progress-circle]
    - spinner
    - [alert, banner]
    - button
labels: |
  Nothing happens until "Start import". It then says "Looking for the camera" for 3 seconds, and
  imports for 12.
  "Stop" says "Import stopped". The final note says "118 arrived and 2 were damaged".
checks:
  - name: at first it only shows that something is happening
    steps:
      - press: Start import
      - see: Looking for the camera
      - progress: unknown
  - name: then it shows how much is done
    steps:
      - press: Start import
      - wait: 7
      - gone: Looking for the camera
      - progress: some
  - name: she can stop it
    steps:
      - press: Start import
      - wait: 6
      - press: Stop
      - see: Import stopped
      - wait: 20
      - absent: 118 arrived
  - name: a lasting note ends the import
    steps:
      - press: Start import
      - wait: 25
      - see: 118 arrived and 2 were damaged
      - wait: 30
      - still: 118 arrived and 2 were damaged
