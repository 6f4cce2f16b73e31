id: header
type: Box
properties: {direction: row}
blocks:
  - id: title
    type: Text
    properties: {content: {_game: title}, heading: 1}
  - id: open-modes
    type: Button
    visible: {_game: can.choose}
    properties: {icon: modes, label: {_game: text.modes}, look: quiet}
    events:
      onClick: [{type: OpenDialog, params: {id: modes}}]
  - id: open-statistics
    type: Button
    properties: {icon: statistics, label: {_game: text.statistics}, look: quiet}
    events:
      onClick: [{type: OpenDialog, params: {id: statistics}}]
  - id: open-help
    type: Button
    properties: {icon: help, label: {_game: text.help}, look: quiet}
    events:
      onClick: [{type: OpenDialog, params: {id: help}}]
  - id: open-settings
    type: Button
    properties: {icon: settings, label: {_game: text.settings}, look: quiet}
    events:
      onClick: [{type: OpenDialog, params: {id: settings}}]
