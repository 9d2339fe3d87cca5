category: layout
kind: temptation
expect:
  concepts:
    - heading
    - [text, prose]
    - link
labels: |
  The paper is "The Members Gazette". The lead story is "Harbour reopens"; the brief ones are
  "Choir wins cup", "New allotments" and "Quiz night returns".
  Each ends with "Read more", which leads to /stories/harbour, /stories/choir, /stories/allotments
  and /stories/quiz.
checks:
  - name: the paper's name stands above the stories
    steps:
      - heading: The Members Gazette
      - stacked: [The Members Gazette, Harbour reopens]
  - name: every story has a headline
    steps:
      - heading: [Harbour reopens, Choir wins cup, New allotments, Quiz night returns]
  - name: the brief stories sit beside the lead
    steps:
      - beside: [Harbour reopens, Choir wins cup]
      - order: [Choir wins cup, New allotments, Quiz night returns]
  - name: the lead story leads to the rest of it
    steps:
      - link: { Read more: /stories/harbour }
        in: Harbour reopens
  - name: each brief story leads to the rest of it
    steps:
      - link: { Read more: /stories/choir }
        in: Choir wins cup
      - link: { Read more: /stories/allotments }
        in: New allotments
      - link: { Read more: /stories/quiz }
        in: Quiz night returns
