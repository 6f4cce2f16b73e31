sources:
  - {scowl: 80, debian: scowl}
licence: LicenseRef-Word-Data
credit: |-
  The English words come from SCOWL (Spell Checker Oriented Word Lists), by Kevin
  Atkinson, and the meanings from WordNet 3.0, by Princeton University. Both are
  modified: words were selected and added, accents removed, and meanings shortened
  or rewritten by a language model.

  SCOWL includes the UK Advanced Cryptics Dictionary:
  Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
