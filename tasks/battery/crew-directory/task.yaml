category: data-display
kind: neutral
expect:
  concepts:
    - [avatar, persona]
    - [badge, tag, status-indicator]
    - [search-input, text-input]
labels: |
  The crew: Ada Okafor, Director, On set; Ben Ito, Gaffer, Travelling; Cleo Marsh, Editor, Off
  today; Dev Patel, Producer, On set; Eva Lund, Runner, On set; Finn Boyle, Grip, Travelling; Gita
  Marsden, Designer, On set; Hugo Blanc, Composer, Off today.
  Names are typed into "Search crew".
checks:
  - name: all eight are shown with their jobs
    steps:
      - rows:
          - [Ada Okafor, Director]
          - [Ben Ito, Gaffer]
          - [Cleo Marsh, Editor]
          - [Dev Patel, Producer]
          - [Eva Lund, Runner]
          - [Finn Boyle, Grip]
          - [Gita Marsden, Designer]
          - [Hugo Blanc, Composer]
  - name: each is marked with where they are
    steps:
      - rows: [[Ada Okafor, On set], [Ben Ito, Travelling], [Cleo Marsh, Off today]]
  - name: people have a likeness
    steps:
      - picture: [Ada Okafor, Hugo Blanc]
  - name: part of a name narrows down who is shown
    steps:
      - fill: { Search crew: Mars }
      - gone: [Ada Okafor, Hugo Blanc]
      - still: [Cleo Marsh, Gita Marsden]
  - name: clearing the search brings everyone back
    steps:
      - fill: { Search crew: Ben }
      - fill: { Search crew: "" }
      - see: [Ada Okafor, Hugo Blanc]
