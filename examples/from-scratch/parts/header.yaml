type: Box
properties: {direction: row}
style: {justifyContent: space-between, alignItems: center}
blocks:
  - type: Text
    properties: {content: From scratch, heading: 1}
    style: {font: 700 1.35rem var(--title-font)}
  - id: reset
    type: Button
    properties: {title: New word}
    events:
      onClick:
        shortcut: Escape
        try:
          - _ref: parts/new-round.yaml
