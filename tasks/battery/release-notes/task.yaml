category: data-display
kind: neutral
expect:
  concepts:
    - heading
    - [badge, tag]
    - [collapsible, accordion]
    - link
labels: |
  The versions, newest first: 2.4 (12 May 2027), 2.3 (8 March 2027) and 2.2 (15 January 2027). In
  2.4, "Shared notebooks" is Added, "Slow search" Fixed and "Legacy export" Removed.
  Each has "Technical remarks", which in 2.4 begin "The index was rebuilt." and in 2.3
  "Sync uses less memory." Each has "Downloads", which leads to /downloads/2.4, /downloads/2.3 or
  /downloads/2.2.
checks:
  - name: versions are titled with number and date, newest first
    steps:
      - heading: [2.4, 2.3, 2.2]
      - order: [12 May 2027, 8 March 2027, 15 January 2027]
  - name: each change carries its marker
    steps:
      - rows:
          - [Shared notebooks, Added]
          - [Slow search, Fixed]
          - [Legacy export, Removed]
  - name: the remarks stay out of sight until asked for
    steps:
      - press: Technical remarks
        in: 8 March 2027
      - see: Sync uses less memory
      - absent: The index was rebuilt
  - name: the remarks can be put away again
    steps:
      - press: Technical remarks
        in: 12 May 2027
      - press: Technical remarks
        in: 12 May 2027
      - gone: The index was rebuilt
  - name: each version leads to its downloads
    steps:
      - link: { Downloads: /downloads/2.4 }
        in: 12 May 2027
      - link: { Downloads: /downloads/2.2 }
        in: 15 January 2027
