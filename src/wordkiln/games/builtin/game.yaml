title: Wordkiln
id: wordkiln
theme: classic
