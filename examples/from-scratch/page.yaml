# yaml-language-server: $schema=../../schema/page.json
style: {maxWidth: 500, margin: auto, padding: 1.5dvh 8px, gap: 1.2dvh}

events:
  onMount:
    - type: SetState
      params:
        # Only the shape of `board` matters: it has a List item for each row and tile.
        board: [&row [0, 0, 0, 0, 0], *row, *row, *row, *row, *row]
        keys:
          - [q, w, e, r, t, y, u, i, o, p]
          - [a, s, d, f, g, h, j, k, l]
          - [Enter, z, x, c, v, b, n, m, Backspace]
    - _ref: parts/new-round.yaml

blocks:
  - _ref: parts/header.yaml
  - _ref: parts/board.yaml
  - _ref: parts/status.yaml
  - _ref: parts/keyboard.yaml
