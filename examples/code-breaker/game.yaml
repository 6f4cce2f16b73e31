# yaml-language-server: $schema=../../schema/game.json
title: Code breaker
id: code-breaker
description: Find four hidden pegs in eight tries. Not a word in sight.
page: {_ref: page.yaml}
