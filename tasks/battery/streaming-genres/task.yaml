category: navigation
kind: temptation
expect:
  concepts:
    - [tabs, segmented-control]
    - [card, surface]
    - [search-input, text-input]
labels: |
  Drama (at first): The Long Winter, Salt Marsh, Quiet Rooms, Winter Light. Comedy: Wrong Wedding,
  Office Goat, Two Left Feet, Bad Neighbours. Documentary: Deep Ocean, Bee City, Ice Roads, Paper
  Makers.
  Each title has its year under it: 2019 for The Long Winter, 2021 for Salt Marsh. Viewers type
  into "Search titles".
checks:
  - name: a genre shows four framed titles
    steps:
      - cards: [[The Long Winter, 2019], [Salt Marsh, 2021], Quiet Rooms, Winter Light]
  - name: one genre is seen at a time
    steps:
      - choose: Comedy
      - see: [Wrong Wedding, Office Goat, Two Left Feet, Bad Neighbours]
      - gone: Salt Marsh
      - absent: Deep Ocean
  - name: the mark follows the current genre
    steps:
      - state: { Drama: current }
      - choose: Documentary
      - state: { Documentary: current }
      - see: Deep Ocean
  - name: typing narrows down the titles
    steps:
      - fill: { Search titles: Winter }
      - gone: [Salt Marsh, Quiet Rooms]
      - still: [The Long Winter, Winter Light]
