category: data-display
kind: temptation
expect:
  concepts:
    - [table, data-grid, list]
    - [avatar, persona]
    - [badge, tag]
labels: |
  The title is "Arcade league". The figures are headed Rank, Player, Games and Score, with the
  likeness beside the name.
  In order, with games and score: Mina Park 42, 98,500; Otto Lind 39, 91,200; Priya Rao 45,
  87,650; Sam Reed 31, 76,400; Tess Cole 28, 70,100; Umar Aziz 33, 64,900; Vera Novak 22, 51,300;
  Will Shaw 19, 43,750.
  The first three are marked "Gold", "Silver" and "Bronze" in words.
checks:
  - name: the league has a title, and eight players in order of score
    steps:
      - heading: Arcade league
      - stacked: [
          Mina Park,
          Otto Lind,
          Priya Rao,
          Sam Reed,
          Tess Cole,
          Umar Aziz,
          Vera Novak,
          Will Shaw,
        ]
  - name: each player has a rank, games and a score
    steps:
      - rows:
          - [Sam Reed, 4, 31, 76400]
          - [Tess Cole, 5, 28, 70100]
          - [Will Shaw, 8, 19, 43750]
  - name: the figures are lined up for comparison
    steps:
      - beside: [Rank, Player, Games, Score]
      - beside: [Otto Lind, 39, 91200]
  - name: the first three places are marked
    steps:
      - rows: [[Mina Park, Gold], [Otto Lind, Silver], [Priya Rao, Bronze], Sam Reed]
  - name: players have a likeness
    steps:
      - picture: [Mina Park, Will Shaw]
