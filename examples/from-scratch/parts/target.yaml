# One of these words, at random.
_get:
  from: &words [
    apple, beach, bread, brick, chair, charm, cloud, coral, crane, dance, dream, earth,
    ember, field, flame, frost, giant, glaze, grape, heart, honey, house, juice, lemon,
    light, maple, march, music, night, ocean, olive, paint, peach, piano, plant, quilt,
    river, robin, shell, slate, smile, spoon, storm, sugar, tiger, toast, whale, zebra,
  ]
  key:
    _random: {type: integer, min: 0, max: {_array.length: *words}}
