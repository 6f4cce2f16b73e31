# A dialog's id is also its address: #statistics opens the statistics.
id: dialogs
type: Box
blocks:
  - id: modes
    type: Dialog
    properties: {title: {_game: text.modes}}
    blocks:
      - id: more-modes
        type: Box
        properties: {direction: row, wrap: true}
        blocks:
          - id: open-archive
            type: Button
            visible: {_array.includes: {on: {_game: modes}, value: archive}}
            properties: {title: {_game: text.mode_archive}, icon: calendar}
            events:
              onClick: [{type: OpenDialog, params: {id: archive}}]
          - id: open-make
            type: Button
            visible: {_array.includes: {on: {_game: modes}, value: make}}
            properties: {title: {_game: text.make}, icon: link}
            events:
              onClick: [{type: OpenDialog, params: {id: make}}]
      - type: Modes
  - id: archive
    type: Dialog
    visible: {_array.includes: {on: {_game: modes}, value: archive}}
    properties: {title: {_game: text.mode_archive}}
    blocks: [{type: Archive}]
  - id: make
    type: Dialog
    visible: {_array.includes: {on: {_game: modes}, value: make}}
    properties: {title: {_game: text.make}}
    blocks: [{type: PuzzleMaker}]
  - id: help
    type: Dialog
    properties: {title: {_game: text.help}}
    blocks:
      - type: Help
      - id: open-credits
        type: Button
        properties: {title: {_game: text.credits}}
        events:
          onClick: [{type: OpenDialog, params: {id: credits}}]
  - {id: credits, type: Dialog, properties: {title: {_game: text.credits}}, blocks: [{type: Credits}]}
  - {id: statistics, type: Dialog, properties: {title: {_game: text.statistics}}, blocks: [{type: Statistics}]}
  - {id: settings, type: Dialog, properties: {title: {_game: text.settings}}, blocks: [{type: Settings}]}
  - id: hints
    type: Dialog
    visible: {_game: can.hint}
    properties: {title: {_game: text.hint}}
    blocks: [{type: Hints}]
  - id: review
    type: Dialog
    visible: {_game: can.review}
    properties: {title: {_game: text.review}}
    blocks: [{type: Review}]
