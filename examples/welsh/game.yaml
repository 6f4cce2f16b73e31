# yaml-language-server: $schema=../../schema/game.json
title: Gair y dydd
description: An everyday Welsh word a day. Letters such as ll and th take one tile.
id: gair-y-dydd-example

language: cy

words:
  # Six words have a picture and a sound. The voice is synthetic: eSpeak NG's Welsh.
  answers: words.csv
  guesses: any # the shipped Welsh dictionary has only words of five tiles

daily:
  start: 2026-09-01

theme: kiln
