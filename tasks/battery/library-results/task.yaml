category: navigation
expect:
  concepts:
    - [search-input, text-input]
    - pagination
    - link
    - empty-state
labels: |
  All 40 books match until something is typed into "Search titles"; matches follow the typing.
  Book 1 is "The Salt Road" by Ada Okafor, 1998, and leads to /books/1. Book 2 is "Winter Bees" by
  Ben Ito, 2011. Book 6 is "Paper Moons", book 11 "Glass Harbour" and book 40 "The Last Orchard".
  No other title has the word "Orchard".
  The reader moves with "Next", "Previous" or a number. With no match it says "No books found".
checks:
  - name: a title leads to its book, with author and year underneath
    steps:
      - link: { The Salt Road: /books/1 }
      - rows: [[The Salt Road, Ada Okafor, 1998], [Winter Bees, Ben Ito, 2011]]
  - name: the reader goes forward five at a time, and back
    steps:
      - press: Next
      - see: Paper Moons
      - gone: The Salt Road
      - absent: Glass Harbour
      - press: Previous
      - see: The Salt Road
  - name: the reader goes straight to a numbered batch
    steps:
      - press: 2
      - see: Paper Moons
      - press: 3
      - see: Glass Harbour
  - name: typing searches the whole catalogue
    steps:
      - fill: { Search titles: Orchard }
      - see: The Last Orchard
      - gone: The Salt Road
  - name: no match is explained
    steps:
      - fill: { Search titles: zzzz }
      - see: No books found
      - gone: The Salt Road
