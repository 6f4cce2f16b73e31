# The interface, in Portuguese. Model-translated, and unchecked by a native speaker.

# The page
help: Como jogar
statistics: Estatísticas
settings: Configurações
modes: Modos de jogo
credits: Créditos
close: Fechar
new_game: Novo jogo
next_word: Próxima palavra
todays_puzzle: Desafio de hoje
share: Enviar
review: Análise
hint: Dica
clue: Pista
clue_is: "Pista: {clue}"
points: Pontos
best: Recorde
number: "#{n}"
made_with: Feito com Wordkiln.

# For screen readers
board: Tabuleiro
board_number: Tabuleiro {n}
row: Tentativa {n}
keyboard: Teclado
enter: Enter
backspace: Apagar
type_here: Digite sua tentativa
tile_correct: "{letter}, no lugar certo"
tile_present: "{letter}, em outro lugar da palavra"
tile_absent: "{letter}, não está na palavra"

# A guess that is refused
too_short: Faltam letras
not_a_word: Não está na lista
not_a_letter: “{letter}” não é uma letra deste jogo
rule_place: A {n}ª letra deve ser {letter}
rule_use: A tentativa deve conter {letter}
rule_count:
  one: A tentativa deve conter {letter} {n} vez
  other: A tentativa deve conter {letter} {n} vezes
rule_misplace: A {n}ª letra não pode ser {letter}
rule_avoid: A tentativa não pode conter {letter}
rule_excess:
  one: A tentativa só pode conter {letter} uma vez
  other: A tentativa só pode conter {letter} {n} vezes

# The end of a round
won:
  one: Muito bem! Você venceu em {n} tentativa.
  other: Muito bem! Você venceu em {n} tentativas.
lost: A palavra era {word}
lost_several: As palavras eram {word}
points_won:
  one: +{n} ponto
  other: +{n} pontos
next_puzzle: Próximo desafio em {time}
hints_used:
  one: "{n} dica"
  other: "{n} dicas"
copied: Copiado
copy_by_hand: Selecione este texto e copie.
leave_title: Começar um novo jogo?
leave_lost: Esta partida contará como derrota.
leave_kept: Suas tentativas ficam salvas, e você pode voltar a elas.
keep_playing: Continuar jogando

# Trouble
unsaved: O armazenamento do navegador está bloqueado ou cheio, então seu progresso não está sendo salvo.
load_failed: Não foi possível carregar parte do jogo. Verifique a conexão e tente de novo.
start_failed: Não foi possível iniciar o jogo. Verifique a conexão e recarregue, ou use um navegador mais recente.
needs_script: Este jogo precisa de JavaScript.

# How to play
help_goal:
  one: Descubra a palavra secreta em {n} tentativa. As peças mostram se você está perto.
  other: Descubra a palavra secreta em {n} tentativas. Depois de cada uma, as peças mostram se você está perto.
help_correct: A letra está no lugar certo.
help_present: A letra está em outro lugar da palavra.
help_absent: A letra não está na palavra.
help_repeats: Letras repetidas
help_once: Cada letra da palavra secreta acende uma única peça.
help_example: Aqui a palavra é {word}. Ela só tem um {letter}, então só um acende.
help_points: Acertar de primeira vale {most} pontos, e cada tentativa a mais tira 100. Os pontos se somam durante a visita, e seu recorde fica salvo.
help_own_rules: Este jogo tem regras próprias.

# Statistics
played: Partidas
win_rate: Vitórias
percent: "{n}%"
streak: Série
best_streak: Melhor série
guess_counts: Tentativas até vencer
wins_in:
  one: "Vitórias em {n} tentativa: {wins}"
  other: "Vitórias em {n} tentativas: {wins}"

# Settings
difficulty: Dificuldade
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Rigorosa
difficulty_normal_note: Vale qualquer palavra.
difficulty_hard_note: Toda letra revelada deve ser usada de novo.
difficulty_strict_note: Cada tentativa deve respeitar tudo o que as peças mostraram.
difficulty_locked: Só é possível aumentar a dificuldade antes da primeira tentativa.
scheme: Tema
scheme_system: Auto
scheme_light: Claro
scheme_dark: Escuro
palette: Cores
palette_standard: Padrão
palette_colour_blind: Daltonismo
motion: Animações
motion_system: Auto
motion_reduced: Reduzidas
layout: Layout do teclado
backup: Backup
backup_note: Seu histórico fica só neste dispositivo. Exporte para ter uma cópia ou levá-lo para outro.
export: Exportar
import: Importar
imported: "Partidas adicionadas: {n}."
backup_foreign: Esse arquivo não é um backup de jogo. Nada foi alterado.
backup_damaged: Esse backup está danificado ou incompleto. Nada foi alterado.
backup_newer: Esse backup é de uma versão mais recente do jogo. Nada foi alterado.
backup_other_game: Esse backup é de outro jogo ({game}). Nada foi alterado.
set_aside:
  one: Esta versão não consegue ler {n} partida salva. Ela continua intacta.
  other: Esta versão não consegue ler {n} partidas salvas. Elas continuam intactas.

# Ways to play
mode_daily: Diário
mode_daily_note: Uma palavra por dia, a mesma para todos.
mode_practice: Treino
mode_practice_note: Quantas partidas você quiser.
mode_adversary: Adversário
mode_adversary_note: A palavra foge das suas tentativas até ficar sem saída.
mode_archive: Anteriores
mode_puzzle: Desafio por link
mode_length:
  one: "{n} letra"
  other: "{n} letras"
mode_boards:
  one: "{n} tabuleiro"
  other: "{n} tabuleiros"
word_length: Tamanho da palavra
several_boards: Vários tabuleiros
several_boards_note: Cada tentativa vale para todos os tabuleiros.
archive_note: Jogue qualquer dia passado. Vitórias atrasadas não contam para a sua série.
previous_month: Mês anterior
next_month: Próximo mês
day_won:
  one: vitória em {n} tentativa
  other: vitória em {n} tentativas
day_lost: derrota
day_begun: em andamento
day_shut: O desafio desse dia não está disponível.

# Make a puzzle
make: Criar um desafio
make_note: Digite uma palavra, ou até {n}, uma por linha. Para incluir uma pista, escreva-a depois de dois-pontos.
make_link: Criar o link
make_empty: Digite pelo menos uma palavra.
make_too_many:
  one: Um desafio tem no máximo {n} palavra.
  other: Um desafio tem no máximo {n} palavras.
make_bad_letter: “{word}” tem “{letter}”, que não é uma letra deste jogo.
make_bad_length: “{word}” deve ter de {fewest} a {most} letras.
make_long_clue:
  one: A pista de “{word}” tem mais de {n} caractere.
  other: A pista de “{word}” tem mais de {n} caracteres.
link: Link
link_ready:
  one: Seu desafio de {n} palavra
  other: Seu desafio de {n} palavras
link_local: Este jogo é um arquivo, então o link só funciona neste dispositivo.
copy_link: Copiar link
play_it: Jogar
qr_code: Código QR do link
qr_too_long: O link é longo demais para um código QR. Use menos palavras ou pistas mais curtas.
link_broken: O link do desafio está cortado ou alterado. Peça-o de novo.
link_newer: O link do desafio precisa de uma versão mais recente do jogo.
word_of: Palavra {n} de {count}
solved: "Acertos: {n} de {count}"

# Terminal
quit: Sair
file: Arquivo
exported: Salvo como {file}
file_failed: Não foi possível usar {file} ({reason}). Nada foi alterado.
folder_unsaved: Sua pasta de dados está bloqueada ou cheia, então seu progresso não está sendo salvo.
history_damaged: Seu histórico está danificado. Ele foi guardado como {file}, e um novo foi iniciado.

# Coach
coach_waiting: Calculando…
coach_choice: Escolha do treinador
coach_list_only: O treinador só conta as palavras da lista do jogo. Esta pode não ser uma delas.
skill: Habilidade
luck: Sorte
review_note: A habilidade mede quanto uma tentativa reduz as opções, seja qual for a resposta. A sorte, quanto ela deu certo. Ambas vão de 0 a 99.
words_left: Palavras restantes
words_before: "Palavras restantes antes: {n}"
words_after: "Palavras restantes depois: {n}"
words_more: e mais {n}
decimal: "{whole},{tenths}"
why_found: Só restava uma palavra, e você a encontrou.
why_missed: Só restava uma palavra, e não era esta.
why_won: Você escolheu a palavra certa, com 1 chance em {n}.
why_last_chance: Esta palavra podia vencer, com 1 chance em {n}.
why_last_wasted: A última tentativa pedia uma palavra que ainda pudesse vencer.
why_best: O treinador não achou nada claramente melhor.
why_close: Quase tão boa quanto {word}.
why_worse: "Palavras restantes em média: {yours} após esta tentativa, mas {best} após {word}."
why_ruled_out: Gastou uma peça com a letra {letter}, já descartada.
why_nothing: Não podia descartar nenhuma palavra.
why_fits: Respeitava tudo o que as peças tinham mostrado.
why_clashes: Não respeitava o que as peças tinham mostrado.
hint_note: O resultado que você enviar dirá quantas dicas usou.
hint_count: Quantas palavras restam?
hint_letter: Mostrar uma letra
hint_guess: Sugerir uma palavra
hint_count_is:
  one: Resta {n} palavra
  other: Restam {n} palavras
hint_letter_is: A {n}ª letra é {letter}
hint_guess_is: Tente {word}
hint_none: Não há mais dicas para esta tentativa.
