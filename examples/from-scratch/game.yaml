# yaml-language-server: $schema=../../schema/game.json
title: From scratch
id: from-scratch
description: A five-letter word game made of four kinds of block and one Python function.
page: {_ref: page.yaml}
