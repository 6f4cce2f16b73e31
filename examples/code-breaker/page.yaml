# yaml-language-server: $schema=../../schema/page.json
# A row of pegs is a text of digits, such as "1346".
style: {maxWidth: 400, margin: auto, padding: 1.5dvh 14px, gap: 1.4dvh}

events:
  onMount:
    - type: SetState
      params:
        board: [&holes [0, 0, 0, 0], *holes, *holes, *holes, *holes, *holes, *holes, *holes]
        pins: *holes
        pegs: ["1", "2", "3", "4", "5", "6"]
    - _ref: parts/new-code.yaml

blocks:
  - type: Box
    properties: {direction: row}
    style: {alignItems: center}
    blocks:
      - type: Text
        properties: {content: {_game: title}, heading: 1}
        style: {flex: 1, font: 700 1.35rem var(--title-font)}
      - type: Button
        properties: {icon: help, label: How to play, look: quiet}
        events:
          onClick:
            - {type: OpenDialog, params: {id: help}}
      - id: reset
        type: Button
        properties: {icon: new, label: New code, look: quiet}
        events:
          onClick:
            shortcut: Escape
            try:
              - _ref: parts/new-code.yaml
  - _ref: parts/board.yaml
  - _ref: parts/status.yaml
  - _ref: parts/controls.yaml
  - id: help
    type: Dialog
    properties: {title: How to play}
    blocks:
      - type: Markdown
        properties: {content: {_ref: help.md}}
