# The interface, in Portuguese. Model-translated, and unchecked by a native speaker.

# Around the board
help: Como jogar
statistics: Estatísticas
settings: Configurações
modes: Modos de jogo
language_menu: Idioma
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
yesterday: Ontem
phrase:
  one: "{n} palavra ({sizes})"
  other: "{n} palavras ({sizes})"
made_with: Feito com Wordkiln.
mode_daily: Diário
mode_practice: Treino

# Under the board, when a guess is refused
too_short: Faltam letras
too_long: Letras demais
has_blanks: Primeiro troque as lacunas por letras
not_a_word: Não está na lista
repeated: Você já tentou essa palavra
own_rule: "{message}"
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

# Under the board, at the end of a round
won:
  one: Muito bem! Acertou em {n} tentativa.
  other: Muito bem! Acertou em {n} tentativas.
lost: A palavra era {word}
lost_several: As palavras eram {word}
lost_untold: Não foi desta vez. A palavra será revelada depois.
time_up: O tempo acabou.
points_won:
  one: +{n} ponto
  other: +{n} pontos
points_earlier:
  one: "{n} ponto em uma visita anterior"
  other: "{n} pontos em uma visita anterior"
next_puzzle: Próximo desafio em {time}
next_puzzle_on: O próximo desafio será em {date}
hints_used:
  one: "{n} dica"
  other: "{n} dicas"
copied: Copiado
copy_by_hand: Selecione este texto e copie.

# Beside a word’s picture or sound
listen: Ouvir
sound_failed: Não foi possível tocar o som.
picture: Imagem
picture_enlarge: Ampliar a imagem
clue_in_browser: A pista desta palavra é uma imagem ou um som, e isso só funciona no navegador.

# In How to play
help_goal:
  one: Descubra a palavra secreta em {n} tentativa. As peças mostram se você está perto.
  other: Descubra a palavra secreta em {n} tentativas. Depois de cada uma, as peças mostram se você está perto.
help_correct: A letra está no lugar certo.
help_present: A letra está em outro lugar da palavra.
help_absent: A letra não está na palavra, ou não tantas vezes.
help_repeats: Letras repetidas
help_once: Cada letra da palavra secreta acende uma única peça.
help_example: Aqui a palavra é {word}. Ela só tem um {letter}, então só um acende.
help_points: Acertar de primeira vale {most} pontos, e cada tentativa a mais tira 100. Os pontos se somam durante a visita, e seu recorde fica salvo.
help_own_rules: Este jogo tem regras próprias.
help_lie: Em cada linha, exatamente uma peça mente, e você tem três tentativas a mais. Toque em uma peça, ou digite o número dela, para marcá-la como suspeita.
help_timed: O relógio começa na sua primeira letra e corre por três minutos, mesmo se você sair. Acertando ou errando, vem outra palavra, e cada acerto vale 100 pontos.

# In Statistics
played: Partidas
win_rate: Vitórias
mean: Média
mean_words: Média
percent: "{n}%"
streak: Série
best_streak: Melhor série
guess_counts: Tentativas até vencer
wins_in:
  one: "Vitórias em {n} tentativa: {wins}"
  other: "Vitórias em {n} tentativas: {wins}"
word_counts: Palavras acertadas
runs_of:
  "0": "Partidas com {n} palavras: {wins}"
  one: "Partidas com {n} palavra: {wins}"
  other: "Partidas com {n} palavras: {wins}"
counting: Contando suas partidas…

# In Ways to play
mode_daily_note: Uma palavra por dia, a mesma para todos.
mode_practice_note: Quantas partidas você quiser.
mode_adversary: Adversário
mode_adversary_note: A palavra foge das suas tentativas até ficar sem saída.
mode_lie: Uma mentira
mode_lie_note: Em cada linha, uma peça mente.
mode_timed: Contra o tempo
mode_timed_note: O máximo de palavras em três minutos.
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

# In Hints
hint_note: O resultado que você enviar dirá quantas dicas usou.
hint_count: Quantas palavras restam?
hint_letter: Mostrar uma letra
hint_guess: Sugerir uma palavra
hint_count_is:
  one: Resta {n} palavra
  other: Restam {n} palavras
hint_letter_is: A {n}ª letra é {letter}
hint_guess_is: Tente {word}
hint_probe_is: Tente {word}. Não pode ser a resposta, mas testa letras úteis.
hint_none: Não há mais dicas para esta tentativa.
coach_waiting: Calculando…
coach_list_only: O treinador só conta as palavras da lista do jogo. Esta pode não ser uma delas.
coach_off: O treinador está desativado nesta partida.

# In the question that New game asks
leave_title: Começar um novo jogo?
leave_lost: Esta partida contará como derrota.
leave_kept: Suas tentativas ficam salvas, e você pode voltar a elas.
leave_old: Você tem uma partida em andamento lá. Se começar outra, ela contará como derrota.
continue_round: Retomar essa partida
keep_playing: Continuar jogando

# In Settings
difficulty: Dificuldade
difficulty_normal: Normal
difficulty_hard: Difícil
difficulty_strict: Rigorosa
difficulty_normal_note: Vale qualquer palavra.
difficulty_hard_note: Toda letra revelada deve ser usada de novo.
difficulty_strict_note: Cada tentativa deve respeitar tudo o que as peças mostraram.
difficulty_locked: Só é possível aumentar a dificuldade antes da primeira tentativa.
difficulty_next_round: Vale a partir da próxima partida. A que você começou continua na dificuldade {level}.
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
key_size: Teclas
key_size_standard: Normais
key_size_large: Grandes
enter_side: Tecla Enter
enter_side_left: Esquerda
enter_side_right: Direita
blank_key: Tecla de lacuna
blank_key_hidden: Oculta
blank_key_shown: Visível
blank_key_note: Uma lacuna guarda um lugar enquanto você pensa. Também dá para digitar _ ou ?.

# In the Review
coach_choice: Escolha do treinador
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
why_unlisted: Respeitava tudo o que as peças tinham mostrado, mas não está entre as respostas deste jogo.
review_hinted: Uma dica reduziu as palavras restantes de {before} para {n}.

# In a shared list or a set of words
word_of: Palavra {n} de {count}
solved: "Acertos: {n} de {count}"
played_before: Estas palavras já foram jogadas neste dispositivo
show_result: Ver o resultado
start_again: Recomeçar
start_again_note: Jogue esta lista desde a primeira palavra.
series_note: Volte ao último que você abriu.
link_broken: O link do desafio está cortado ou alterado. Peça-o de novo.
link_newer: O link do desafio precisa de uma versão mais recente do jogo.
mode_set: Coleções
set_size:
  one: "{n} palavra"
  other: "{n} palavras"
set_played: "Jogadas: {n} de {count}"
set_opens: Abre em {date}
set_gone: Este jogo não tem essa coleção. Talvez ela tenha mudado de nome.

# In the Archive
archive_note: Jogue qualquer dia passado. Vitórias atrasadas não contam para a sua série.
previous_month: Mês anterior
next_month: Próximo mês
day_won:
  one: vitória em {n} tentativa
  other: vitória em {n} tentativas
day_lost: derrota
day_begun: em andamento
day_shut: O desafio desse dia não está disponível.

# In timed and one lie rounds
flag_a_tile: Uma destas peças mente. Toque em uma para marcá-la.
clock_waits: "{time} após a primeira letra"
word_solved: Era {word} mesmo
words_solved:
  "0": "{n} palavras"
  one: "{n} palavra"
  other: "{n} palavras"
time_up_solved:
  "0": Você acertou {n} palavras.
  one: Você acertou {n} palavra.
  other: Você acertou {n} palavras.

# In the board’s place, when there is nothing to play
starts_on: O primeiro desafio será em {date}
no_puzzle_today: Hoje não tem desafio
too_few_words: As palavras deste modo de jogo ainda não chegaram.

# Read out by screen readers
board: Tabuleiro
board_number: Tabuleiro {n}
row: Tentativa {n}
keyboard: Teclado
enter: Enter
backspace: Apagar
blank: Lacuna
type_here: Digite sua tentativa
tile_correct: "{letter}, no lugar certo"
tile_present: "{letter}, em outro lugar da palavra"
tile_absent: "{letter}, não está na palavra"
tile_surplus: "{letter}, não está tantas vezes na palavra"
tile_suspect: "{tile}. Marcar como a mentira"
tile_lied: "{tile}. Esta era a mentira"

# Under the board, when something goes wrong
unsaved: O armazenamento do navegador está bloqueado ou cheio, então seu progresso não está sendo salvo.
course_unsaved: Seu progresso não está chegando ao curso. Deixe esta página aberta enquanto ela tenta de novo.
course_unrecorded: Esta é uma prévia ou uma revisão, então nada é registrado.
load_failed: Não foi possível carregar parte do jogo. Verifique a conexão e tente de novo.
referee_retrying: Sem conexão. Tentando de novo…
start_failed: Não foi possível iniciar o jogo. Verifique a conexão e recarregue, ou use um navegador mais recente.
needs_script: Este jogo precisa de JavaScript.

# On a pupil’s pages of a class
class_go_to: Escaneie o código ou acesse
class_joined:
  "0": "{n} alunos entraram"
  one: "{n} aluno entrou"
  other: "{n} alunos entraram"
class_your_name: Seu nome
class_name_note: Seu professor vê este nome e suas tentativas. Os outros alunos, não.
class_bad_name:
  one: Digite um nome de até {n} caractere.
  other: Digite um nome de até {n} caracteres.
class_join: Entrar
class_joining_closed: Esta turma não está aceitando novos alunos.
class_joined_before: Você já entrou antes?
class_ask_for_pass: Para continuar de onde parou, peça ao professor um código só seu.
class_code: Seu código
class_play: Jogar
class_continue: Continuar
class_finished: Concluída
class_opens: "Abre: {time}"
class_closes: "Fecha: {time}"
class_closed: Esta tarefa está encerrada.
class_nothing_yet: Ainda não há nada para jogar.
class_your_words: Suas palavras
class_back: Minha turma
class_hint_note: Seu professor verá quantas dicas você usou.
class_help_points: Acertar de primeira vale {most} pontos, e cada tentativa a mais tira 100.
class_played_elsewhere: Você continuou jogando em outra janela.
class_other_device: Usar outro dispositivo
class_pass_note:
  one: Escaneie isto no outro dispositivo, ou digite lá como seu código. Vale uma única vez, em até {n} dia. Não mostre a ninguém.
  other: Escaneie isto no outro dispositivo, ou digite lá como seu código. Vale uma única vez, em até {n} dias. Não mostre a ninguém.
class_change_pupil: Trocar de aluno
class_change_warning: Para jogar aqui de novo como {name}, você vai precisar de um código do professor. Trocar de aluno?

# On the pages of a group of friends, who share a secret word each day
friends_about: Uma palavra secreta por dia, só para este grupo.
friends_name_note: Os outros veem este nome, e suas tentativas depois que também terminarem.
friends_joining_closed: Este grupo não está aceitando novos membros.
friends_ask_for_pass: Em um aparelho em que você joga, escolha “{button}”. Ou peça um código a quem organiza o grupo.
friends_back: Meu grupo
friends_see_others: Ver como os outros se saíram
friends_closed: O dia desta palavra acabou. Uma nova espera por você no grupo.
friends_today: Hoje
friends_week: Semana
friends_all_time: Geral
friends_earlier: Anterior
friends_later: Seguinte
friends_name: Nome
friends_guesses: Tentativas
friends_playing: Jogando
friends_not_played: Não jogou
friends_unfinished: Não terminou
friends_hidden: Termine sua partida para ver a palavra e os tabuleiros dos outros.
friends_pending: Cada dia entra nesta tabela quando você termina a partida dele.
friends_how_day: A palavra muda à meia-noite ({zone}). Se você já fez uma tentativa, pode terminar no dia seguinte, e ela conta para o dia em que começou.
friends_how_average: Lidera a menor média de tentativas. Um dia sem jogar não conta nem a favor nem contra.
friends_how_lost: Uma partida perdida ou não terminada conta como {n}.
friends_how_place: "Dias que você precisa jogar para ter posição: {n}."
friends_how_resting:
  one: Após {n} dia sem jogar, você fica sem posição até voltar.
  other: Após {n} dias sem jogar, você fica sem posição até voltar.
friends_invite: Convidar alguém
friends_export: Exportar minhas partidas
friends_backup_note: Adiciona suas partidas terminadas ao jogo comum, como treino. Escolha “{button}” nas configurações dele.
friends_spreadsheet: Planilha
friends_spreadsheet_note: Uma linha por dia, com suas tentativas, habilidade e sorte.
friends_sign_out: Desconectar aqui
friends_sign_out_warning: Para jogar aqui de novo como {name}, você vai precisar de um código de outro aparelho ou de quem organiza o grupo. Desconectar?
friends_leave: Sair do grupo
friends_leave_note: Sair apaga para sempre seu nome e todas as suas partidas. Antes, você pode guardar uma cópia.
friends_erase: Sair e apagar
friends_left: Você saiu. Seu nome e suas partidas foram apagados.

# In a live game, on a player’s page
live_game: Jogo ao vivo
live_name_note: Todos veem este nome e seus pontos, mas só o anfitrião vê suas tentativas.
live_nickname_note: Os outros verão você com um apelido. Só o anfitrião vê este nome, e você pode deixá-lo em branco.
live_joining_closed: Este jogo não está aceitando novos jogadores.
live_in: Você entrou!
live_starts_soon: A próxima palavra vai aparecer aqui.
live_ready: Prepare-se
live_ranking: Classificação
live_rank: Posição {n} de {count}
live_points:
  one: "{n} ponto"
  other: "{n} pontos"
live_behind:
  one: "{n} ponto atrás de {name}"
  other: "{n} pontos atrás de {name}"
live_leading: Você está na frente!
live_over: Resultado final
live_help_points: Cada tentativa poupada vale 1000 pontos. A rapidez rende até 999 a mais.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Aguardando jogadores…
live_players:
  one: "{n} jogador"
  other: "{n} jogadores"
live_first: "Primeiro acerto: {name}"
live_start: Começar
live_show_answer: Mostrar a resposta
live_solvers: "Acertaram: {n} de {count}"
live_skip: Pular
live_more_time: +30 segundos
live_again: Jogar de novo
live_results: Resultados
live_end: Encerrar o jogo
live_end_ask: Encerrar o jogo agora e mostrar o resultado final?
live_lock: Fechar a entrada
live_unlock: Abrir a entrada
live_nicknames: Usar apelidos
live_nicknames_ask: Trocar todos os nomes desta tela por apelidos? Não dá para desfazer.
live_remove: Remover {name} do jogo?
live_full_screen: Tela cheia

# In Make a puzzle
make: Criar um desafio
make_note: Digite uma palavra, ou até {n}, uma por linha. Para incluir uma pista, escreva-a depois de dois-pontos.
make_columns: Você também pode colar colunas de uma planilha, na ordem palavra, pista, significado.
make_word: Palavra
make_meaning: Significado
make_left_out: "Ficou de fora: {things}"
make_left_marks: números e marcadores
make_left_column: coluna {name}
make_doubtful: “{text}” foi lido como palavra. Se for um cabeçalho, apague-o.
make_word_or_clue: “{text}” é a pista de “{other}” ou outra palavra?
make_phrase_or_words: “{text}” é uma só expressão ou são palavras separadas?
make_heading_or_word: “{text}” é um cabeçalho ou uma palavra para adivinhar?
make_header_or_entry: “{text}” é um cabeçalho ou uma palavra com sua pista?
make_meaning_or_clue: “{text}” é um significado ou o resto de uma pista?
make_is_meaning: Um significado
make_is_clue: Uma pista
make_is_word: Uma palavra
make_is_phrase: Uma expressão
make_is_words: Palavras separadas
make_is_heading: Um cabeçalho
make_which_column: Não está claro qual coluna tem as palavras. Coloque cada palavra no início da sua própria linha.
make_unclear_line: A linha {n} não está clara por causa de uma vírgula, uma célula a mais ou aspas. Tente usar dois-pontos entre cada palavra e sua pista.
make_no_word: A linha {n} tem “{text}”, mas nenhuma palavra.
make_unsettled: A lista ainda não está clara. Veja a nota abaixo dela.
make_terms: Título e regras
make_title: Título
make_tries: Tentativas por palavra
make_seconds: Tempo por palavra
make_no_limit: Livre
make_hints: Dicas
make_hints_on: Permitidas
make_hints_off: Nenhuma
make_edit: Editar
make_another: Criar outro
make_forget: Esquecer
made_here: Criados neste dispositivo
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
make_long_meaning:
  one: O significado de “{word}” tem mais de {n} caractere.
  other: O significado de “{word}” tem mais de {n} caracteres.
make_long_title:
  one: O título tem mais de {n} caractere.
  other: O título tem mais de {n} caracteres.
make_bad_terms: Uma palavra pode ter no máximo {tries} tentativas e {seconds} segundos.
link: Link
link_ready:
  one: Seu desafio de {n} palavra
  other: Seu desafio de {n} palavras
link_local: Este jogo é um arquivo, então o link só funciona neste dispositivo.
link_loopback: Este link leva a {host}, então só funciona neste dispositivo. Para enviar um desafio, crie-o no endereço público do jogo.
copy_link: Copiar link
play_it: Jogar
qr_code: Código QR do link
qr_enlarge: Ampliar código
qr_shrink: Voltar
qr_too_long: O link é longo demais para um código QR. Use menos palavras ou pistas mais curtas.

# In Settings, under Backup
backup: Backup
backup_note: Seu histórico fica só neste dispositivo. Exporte para ter uma cópia ou levá-lo para outro. A Tela de Início de um iPhone ou iPad conta como outro dispositivo.
framed_note: Dentro de outra página, o navegador pode guardar este histórico separado do histórico do jogo, apagá-lo mais cedo ou bloquear a exportação.
export: Exportar
import: Importar
imported: "Partidas adicionadas: {n}."
backup_foreign: Esse arquivo não é um backup de jogo. Nada foi alterado.
backup_damaged: Esse backup está danificado ou incompleto. Nada foi alterado.
backup_newer: Esse backup é de uma versão mais recente do jogo. Nada foi alterado.
backup_other_game: Esse backup é de outro jogo ({game}). Nada foi alterado.
backup_doubtful: Esse backup tem palavras diferentes das deste jogo, então deve ser de outro. As partidas dele entrariam nas suas estatísticas e poderiam tomar o lugar do desafio de algum dia.
import_anyway: Importar mesmo assim
cancel: Cancelar
set_aside:
  one: Esta versão não consegue ler {n} partida salva. Ela continua intacta.
  other: Esta versão não consegue ler {n} partidas salvas. Elas continuam intactas.

# In Statistics, under totals from another game
totals: Totais de outro jogo
totals_add: Adicionar totais de outro jogo
totals_change: Alterar os totais adicionados
totals_bar:
  one: Vitórias em {n} tentativa
  other: Vitórias em {n} tentativas
totals_with_today: Eles incluem o desafio de hoje?
totals_with_day: Eles incluem o dia {date}?
totals_no: Não
totals_yes: Sim
totals_save: Salvar
totals_remove: Remover
totals_not_a_number: “{text}” não é um número inteiro de 0 a {most}.
totals_none: Digite quantas partidas você jogou.
totals_over_played: As seis barras somam {wins} vitórias, mas você só jogou {played}.
totals_over_best: Sua melhor série, {best}, não pode ser menor que sua série, {streak}.
totals_over_wins: Sua melhor série é {best}, mas as seis barras somam só {wins}.

# In the terminal only
quit: Sair
file: Arquivo
exported: Salvo como {file}
file_failed: Não foi possível usar {file} ({reason}). Nada foi alterado.
folder_unsaved: Sua pasta de dados está bloqueada ou cheia, então seu progresso não está sendo salvo.
history_damaged: Seu histórico está danificado. Ele foi guardado como {file}, e um novo foi iniciado.
