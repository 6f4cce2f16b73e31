# yaml-language-server: $schema=../../schema/game.json
title: Cell biology
description: A word a day from the cells unit.
id: cell-biology-example

words:
  answers: words.csv

daily:
  start: 2026-09-01
  order: listed  # short words first

theme: kiln
