# The built-in page. Each part can also be included on its own.
blocks:
  - _ref: wordkiln:parts/header.yaml
  - _ref: wordkiln:parts/scores.yaml
  - _ref: wordkiln:parts/table.yaml
  - _ref: wordkiln:parts/dialogs.yaml
