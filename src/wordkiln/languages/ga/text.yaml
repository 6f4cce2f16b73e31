# The interface, in Irish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Conas imirt
statistics: Staitisticí
settings: Socruithe
modes: Modhanna imeartha
language_menu: Teanga
credits: Admhálacha
close: Dún
new_game: Cluiche nua
next_word: Focal eile
todays_puzzle: Puzal an lae
share: Comhroinn
review: Anailís
hint: Nod
clue: Leid
clue_is: "Leid: {clue}"
points: Pointí
best: Is fearr
number: "#{n}"
yesterday: Inné
phrase:
  one: focal amháin ({sizes})
  two: "{n} fhocal ({sizes})"
  few: "{n} fhocal ({sizes})"
  many: "{n} bhfocal ({sizes})"
  other: "{n} focal ({sizes})"
made_with: Déanta le Wordkiln.
mode_daily: Laethúil
mode_practice: Cleachtadh

# Under the board, when a guess is refused
too_short: Níl go leor litreacha ann
too_long: An iomarca litreacha
has_blanks: Cuir litreacha sna bearnaí ar dtús
not_a_word: Níl sé ar an liosta focal
repeated: Bhain tú triail as sin cheana
own_rule: "{message}"
not_a_letter: Ní litir sa chluiche seo é “{letter}”
rule_place: Caithfidh {letter} a bheith in áit {n}
rule_use: Caithfidh {letter} a bheith san fhocal
rule_count:
  one: Caithfidh {letter} a bheith san fhocal uair amháin
  two: Caithfidh {letter} a bheith san fhocal faoi dhó
  few: Caithfidh {letter} a bheith san fhocal {n} huaire
  many: Caithfidh {letter} a bheith san fhocal {n} n-uaire
  other: Caithfidh {letter} a bheith san fhocal {n} uair
rule_misplace: Ní féidir {letter} a bheith in áit {n}
rule_avoid: Ní féidir {letter} a bheith san fhocal
rule_excess:
  one: Ní féidir {letter} a bheith san fhocal ach uair amháin
  two: Ní féidir {letter} a bheith san fhocal ach faoi dhó
  few: Ní féidir {letter} a bheith san fhocal ach {n} huaire
  many: Ní féidir {letter} a bheith san fhocal ach {n} n-uaire
  other: Ní féidir {letter} a bheith san fhocal ach {n} uair

# Under the board, at the end of a round
won:
  one: Maith thú! Bhuaigh tú le hiarracht amháin.
  many: Maith thú! Bhuaigh tú le {n} n-iarracht.
  other: Maith thú! Bhuaigh tú le {n} iarracht.
lost: Ba é {word} an focal
lost_several: Ba iad {word} na focail
lost_untold: Níor éirigh leat an uair seo. Taispeánfar an focal ar ball.
time_up: Tá an t-am istigh.
points_won:
  one: +{n} phointe
  two: +{n} phointe
  few: +{n} phointe
  many: +{n} bpointe
  other: +{n} pointe
points_earlier:
  one: "{n} phointe ar chuairt roimhe seo"
  two: "{n} phointe ar chuairt roimhe seo"
  few: "{n} phointe ar chuairt roimhe seo"
  many: "{n} bpointe ar chuairt roimhe seo"
  other: "{n} pointe ar chuairt roimhe seo"
next_puzzle: Puzal nua i gceann {time}
next_puzzle_on: Beidh an chéad phuzal eile ann ar {date}
hints_used: "{n} nod"
copied: Cóipeáilte
copy_by_hand: Roghnaigh an téacs seo agus cóipeáil é.

# Beside a word’s picture or sound
listen: Éist
sound_failed: Níorbh fhéidir an fhuaim a sheinm.
picture: Pictiúr
picture_enlarge: Méadaigh an pictiúr
clue_in_browser: Pictiúr nó fuaim atá mar leid ag an bhfocal seo, agus tá brabhsálaí ag teastáil chuige.

# In How to play
help_goal:
  one: Aimsigh an focal rúnda le hiarracht amháin. Léiríonn na tíleanna cé chomh gar is atá tú.
  many: Aimsigh an focal rúnda le {n} n-iarracht. Léiríonn na tíleanna cé chomh gar is atá tú.
  other: Aimsigh an focal rúnda le {n} iarracht. Léiríonn na tíleanna cé chomh gar is atá tú.
help_correct: Tá an litir san áit cheart.
help_present: Tá an litir in áit eile san fhocal.
help_absent: Níl an litir san fhocal, nó níl sí ann chomh minic sin.
help_repeats: Litreacha faoi dhó
help_once: Ní lasann gach litir den fhocal rúnda ach tíl amháin.
help_example: Is é {word} an focal anseo. Níl ach {letter} amháin ann, mar sin ní lasann ach ceann amháin.
help_points: Is fiú {most} pointe bua ar an gcéad iarracht, agus 100 níos lú gach iarracht ina dhiaidh. Cuirtear na pointí le chéile le linn cuairte, agus coinnítear an t-iomlán is fearr.
help_own_rules: Tá a rialacha féin ag an gcluiche seo.
help_lie: Tá marc bréige ar thíl amháin i ngach ró, agus tá trí iarracht bhreise agat. Brúigh tíl, nó a huimhir, má tá amhras ort fúithi.
help_timed: Tosaíonn an clog le do chéad litir agus ritheann sé trí nóiméad, fiú má imíonn tú. Tagann focal nua i ndiaidh gach ceann a aimsíonn nó a chailleann tú, agus is fiú 100 pointe gach focal a aimsítear.

# In Statistics
played: Imeartha
win_rate: Ráta buaite
mean: Meán
mean_words: Meán
percent: "{n}%"
streak: Sraith
best_streak: Sraith is fearr
guess_counts: Iarrachtaí go bua
wins_in:
  one: "Buanna le hiarracht amháin: {wins}"
  many: "Buanna le {n} n-iarracht: {wins}"
  other: "Buanna le {n} iarracht: {wins}"
word_counts: Focail aimsithe
runs_of:
  one: "Babhtaí le focal amháin: {wins}"
  two: "Babhtaí le {n} fhocal: {wins}"
  few: "Babhtaí le {n} fhocal: {wins}"
  many: "Babhtaí le {n} bhfocal: {wins}"
  other: "Babhtaí le {n} focal: {wins}"
counting: Do bhabhtaí á gcomhaireamh…

# In Ways to play
mode_daily_note: Focal amháin sa lá, an ceann céanna do chách.
mode_practice_note: An oiread babhtaí agus is mian leat.
mode_adversary: Céile comhraic
mode_adversary_note: Seachnaíonn an focal thú go dtí go gcuireann tú i sáinn é.
mode_lie: Bréag amháin
mode_lie_note: Tá marc bréige amháin i ngach ró.
mode_timed: In aghaidh an chloig
mode_timed_note: An oiread focal agus is féidir i dtrí nóiméad.
mode_archive: Cartlann
mode_puzzle: Puzal comhroinnte
mode_length: "{n} litir"
mode_boards:
  one: "{n} chlár"
  two: "{n} chlár"
  few: "{n} chlár"
  many: "{n} gclár"
  other: "{n} clár"
word_length: Fad an fhocail
several_boards: Cláir éagsúla
several_boards_note: Téann gach iarracht ar gach clár.

# In Hints
hint_note: Beidh líon na nod a d’úsáid tú sa toradh a chomhroinneann tú.
hint_count: Cé mhéad focal atá fágtha?
hint_letter: Taispeáin litir amháin
hint_guess: Mol focal
hint_count_is:
  one: Tá focal amháin fágtha
  two: Tá {n} fhocal fágtha
  few: Tá {n} fhocal fágtha
  many: Tá {n} bhfocal fágtha
  other: Tá {n} focal fágtha
hint_letter_is: Tá {letter} in áit {n}
hint_guess_is: Bain triail as {word}
hint_probe_is: Bain triail as {word}. Ní hé an freagra é, ach tástálann sé litreacha úsáideacha.
hint_none: Níl nod ar bith eile don iarracht seo.
coach_waiting: Á oibriú amach…
coach_list_only: Ní áiríonn an cóitseálaí ach na focail ar liosta an chluiche. Seans nach bhfuil an focal seo ina measc.
coach_off: Tá an cóitseálaí múchta sa bhabhta seo.

# In the question that New game asks
leave_title: An dtosóidh tú cluiche nua?
leave_lost: Áireofar an babhta seo mar bhabhta caillte.
leave_kept: Coinnítear d’iarrachtaí anseo, agus is féidir leat filleadh orthu.
leave_old: Tá babhta gan chríochnú agat ansin. Má thosaíonn tú ceann nua, beidh an seancheann caillte.
continue_round: Lean leis an mbabhta sin
keep_playing: Lean ort ag imirt

# In Settings
difficulty: Deacracht
difficulty_normal: Gnáth
difficulty_hard: Deacair
difficulty_strict: Dian
difficulty_normal_note: Tá focal ar bith ceadaithe.
difficulty_hard_note: Caithfear gach litir a nochtadh a úsáid arís.
difficulty_strict_note: Caithfidh gach iarracht teacht le gach ar léirigh na tíleanna.
difficulty_locked: Ní féidir an deacracht a ardú ach roimh an gcéad iarracht.
difficulty_next_round: Beidh sé seo i bhfeidhm ón gcéad bhabhta eile. Fanann an babhta seo ar an leibhéal {level}.
scheme: Cuma
scheme_system: Uathoibríoch
scheme_light: Geal
scheme_dark: Dorcha
palette: Dathanna
palette_standard: Caighdeánach
palette_colour_blind: Dathdhall
motion: Gluaiseacht
motion_system: Uathoibríoch
motion_reduced: Laghdaithe
layout: Leagan amach an mhéarchláir
key_size: Eochracha
key_size_standard: Gnáth
key_size_large: Mór
enter_side: An eochair iontrála
enter_side_left: Ar chlé
enter_side_right: Ar dheis
blank_key: Eochair bearna
blank_key_hidden: I bhfolach
blank_key_shown: Le feiceáil
blank_key_note: Coinníonn bearna áit fad is atá tú ag smaoineamh. Is féidir _ nó ? a chlóscríobh freisin.

# In the Review
coach_choice: Rogha an chóitseálaí
skill: Scil
luck: Ádh
review_note: Is éard is scil ann ná a fheabhas a laghdaíonn iarracht líon na bhfocal, is cuma cén freagra. Is éard is ádh ann ná mar a d’éirigh léi. Téann an dá cheann ó 0 go 99.
words_left: Focail fágtha
words_before: "Focail fágtha roimhe: {n}"
words_after: "Focail fágtha ina dhiaidh: {n}"
words_more: agus {n} eile
decimal: "{whole}.{tenths}"
why_found: Ní raibh ach focal amháin fágtha, agus d’aimsigh tú é.
why_missed: Ní raibh ach focal amháin fágtha, agus níorbh é seo é.
why_won: Roghnaigh tú an focal ceart, le seans 1 as {n}.
why_last_chance: D’fhéadfadh an focal seo buachan, le seans 1 as {n}.
why_last_wasted: Don iarracht dheireanach, bhí gá le focal a d’fhéadfadh buachan fós.
why_best: Níor aimsigh an cóitseálaí aon rud a bhí i bhfad níos fearr.
why_close: Beagnach chomh maith le {word}.
why_worse: "Focail fágtha ar an meán: {yours} tar éis na hiarrachta seo, ach {best} tar éis {word}."
why_ruled_out: Caitheadh tíl ar {letter}, a bhí curtha as an áireamh cheana.
why_nothing: Ní fhéadfadh sé focal ar bith a chur as an áireamh.
why_fits: Bhí sé ag teacht le gach ar léirigh na tíleanna.
why_clashes: Ní raibh sé ag teacht lenar léirigh na tíleanna.
why_unlisted: Bhí sé ag teacht le gach ar léirigh na tíleanna, ach níl sé i measc fhreagraí an chluiche seo.
review_hinted: Laghdaigh nod na focail a bhí fágtha ó {before} go {n}.

# In a shared list or a set of words
word_of: Focal {n} as {count}
solved: "{n} as {count} aimsithe"
played_before: Imríodh na focail seo ar an ngléas seo cheana
show_result: Taispeáin an toradh sin
start_again: Tosaigh arís
start_again_note: Imir an liosta seo ón gcéad fhocal.
series_note: Fill ar an gceann deireanach a d’oscail tú.
link_broken: Tá nasc an phuzail gearrtha nó athraithe. Iarr arís é.
link_newer: Tá leagan níos nuaí den chluiche ag teastáil don nasc sin.
mode_set: Tacair focal
set_size:
  one: focal amháin
  two: "{n} fhocal"
  few: "{n} fhocal"
  many: "{n} bhfocal"
  other: "{n} focal"
set_played: "{n} as {count} imeartha"
set_opens: Osclófar ar {date}
set_gone: Níl an tacar focal sin sa chluiche seo. Seans gur athraíodh a ainm.

# In the Archive
archive_note: Imir lá ar bith atá thart. Ní chuireann buanna déanacha le do shraith.
previous_month: An mhí roimhe
next_month: An mhí ina dhiaidh
day_won:
  one: buaite le hiarracht amháin
  many: buaite le {n} n-iarracht
  other: buaite le {n} iarracht
day_lost: caillte
day_begun: tosaithe
day_shut: Níl puzal an lae sin ar oscailt.

# In timed and one lie rounds
flag_a_tile: Is bréag ceann de na marcanna seo. Brúigh tíl chun í a mharcáil.
clock_waits: "{time} ón gcéad litir"
word_solved: Tá {word} ceart
words_solved:
  one: focal amháin
  two: "{n} fhocal"
  few: "{n} fhocal"
  many: "{n} bhfocal"
  other: "{n} focal"
time_up_solved:
  one: D’aimsigh tú focal amháin.
  two: D’aimsigh tú {n} fhocal.
  few: D’aimsigh tú {n} fhocal.
  many: D’aimsigh tú {n} bhfocal.
  other: D’aimsigh tú {n} focal.

# In the board’s place, when there is nothing to play
starts_on: Beidh an chéad phuzal ann ar {date}
no_puzzle_today: Níl aon phuzal ann inniu
too_few_words: Níor tháinig na focail don mhodh imeartha seo fós.

# Read out by screen readers
board: Clár
board_number: Clár {n}
row: Iarracht {n}
keyboard: Méarchlár
enter: Iontráil
backspace: Scrios
blank: Bearna
type_here: Clóscríobh d’iarracht
tile_correct: "{letter}, san áit cheart"
tile_present: "{letter}, in áit eile san fhocal"
tile_absent: "{letter}, níl sí san fhocal"
tile_surplus: "{letter}, níl sí san fhocal chomh minic sin"
tile_suspect: "{tile}. Marcáil mar an bhréag"
tile_lied: "{tile}. Ba í seo an bhréag"

# Under the board, when something goes wrong
unsaved: Tá stóras an bhrabhsálaí blocáilte nó lán, mar sin níl do dhul chun cinn á shábháil.
course_unsaved: Níl do dhul chun cinn ag dul chomh fada leis an gcúrsa. Coinnigh an leathanach ar oscailt fad is a bhaintear triail eile as.
course_unrecorded: Réamhamharc nó athbhreithniú atá anseo, mar sin ní thaifeadtar aon rud.
load_failed: Níorbh fhéidir cuid den chluiche a lódáil. Seiceáil do cheangal agus bain triail eile as.
referee_retrying: Gan cheangal. Ag triail arís…
start_failed: Níorbh fhéidir an cluiche a thosú. Seiceáil do cheangal agus athlódáil, nó bain triail as brabhsálaí níos nuaí.
needs_script: Tá JavaScript ag teastáil don chluiche seo.

# On a pupil’s pages of a class
class_go_to: Scan an cód, nó téigh chuig
class_joined:
  two: Tá {n} dhalta istigh
  few: Tá {n} dhalta istigh
  many: Tá {n} ndalta istigh
  other: Tá {n} dalta istigh
class_your_name: D’ainm
class_name_note: Feiceann do mhúinteoir an t-ainm seo agus d’iarrachtaí. Ní fheiceann na daltaí eile iad.
class_bad_name: Tabhair ainm nach faide ná {n} carachtar.
class_join: Téigh isteach
class_joining_closed: Níl an rang seo ag glacadh le daltaí nua.
class_joined_before: An raibh tú istigh cheana?
class_ask_for_pass: Chun leanúint ar aghaidh, iarr do chód féin ar do mhúinteoir.
class_code: Do chód
class_play: Imir
class_continue: Lean ort
class_finished: Críochnaithe
class_opens: "Osclófar: {time}"
class_closes: "Dúnfar: {time}"
class_closed: Tá an tasc seo dúnta.
class_nothing_yet: Níl aon rud le himirt fós.
class_your_words: Do chuid focal
class_back: Mo rang
class_hint_note: Feicfidh do mhúinteoir cé mhéad nod a d’úsáid tú.
class_help_points: Is fiú {most} pointe bua ar an gcéad iarracht, agus 100 níos lú gach iarracht ina dhiaidh.
class_played_elsewhere: Lean tú ort ag imirt i bhfuinneog eile.
class_other_device: Úsáid gléas eile
class_pass_note: Scan é seo ar an ngléas eile, nó clóscríobh ansin é mar do chód. Oibríonn sé uair amháin, laistigh de {n} lá. Ná taispeáin d’aon duine eile é.
class_change_pupil: Athraigh dalta
class_change_warning: Chun imirt anseo mar {name} arís, beidh cód ó do mhúinteoir uait. Athraigh dalta?

# On the pages of a group of friends, who share a secret word each day
friends_about: Focal rúnda amháin sa lá, don ghrúpa seo amháin.
friends_name_note: Feiceann na daoine eile an t-ainm seo, agus d’iarrachtaí nuair a bhíonn siad féin críochnaithe.
friends_joining_closed: Níl an grúpa seo ag glacadh le baill nua.
friends_ask_for_pass: Ar ghléas ar a n-imríonn tú, roghnaigh “{button}”. Nó iarr cód ar an eagraí.
friends_back: Mo ghrúpa
friends_see_others: Féach conas a d’éirigh leis na daoine eile
friends_closed: Tá lá an fhocail seo thart. Tá focal nua ag fanacht leat i do ghrúpa.
friends_today: Inniu
friends_week: Seachtain
friends_all_time: Riamh
friends_earlier: Níos luaithe
friends_later: Níos déanaí
friends_name: Ainm
friends_guesses: Iarrachtaí
friends_playing: Ag imirt
friends_not_played: Gan imirt
friends_unfinished: Gan chríochnú
friends_hidden: Críochnaigh do bhabhta chun an focal agus cláir na ndaoine eile a fheiceáil.
friends_pending: Cuirtear lá leis an tábla seo nuair a chríochnaíonn tú a bhabhta.
friends_how_day: Athraíonn an focal ag meán oíche ({zone}). Má tá iarracht déanta agat faoin am sin, is féidir críochnú an lá dár gcionn, agus áirítear é don lá ar thosaigh tú.
friends_how_average: Is é an meán iarrachtaí is ísle atá chun tosaigh. Ní dhéanann lá gan imirt maith ná dochar duit.
friends_how_lost: Áirítear babhta caillte nó gan chríochnú mar {n}.
friends_how_place: "Laethanta le himirt chun áit a fháil: {n}."
friends_how_resting: Tar éis {n} lá as láthair, níl áit agat go n-imríonn tú arís.
friends_invite: Tabhair cuireadh
friends_export: Easpórtáil mo bhabhtaí
friends_backup_note: Cuirtear do bhabhtaí críochnaithe leis an ngnáthchluiche, mar chleachtadh. Roghnaigh “{button}” ina shocruithe.
friends_spreadsheet: Scarbhileog
friends_spreadsheet_note: Líne do gach lá, le d’iarrachtaí, scil agus ádh.
friends_sign_out: Sínigh amach anseo
friends_sign_out_warning: Chun imirt anseo mar {name} arís, beidh cód ó ghléas eile nó ón eagraí uait. Sínigh amach?
friends_leave: Fág an grúpa
friends_leave_note: Má fhágann tú, scriosfar d’ainm agus do bhabhtaí go léir go buan. Is féidir cóip a dhéanamh ar dtús.
friends_erase: Fág agus scrios
friends_left: D’fhág tú. Scriosadh d’ainm agus do bhabhtaí.

# In a live game, on a player’s page
live_game: Cluiche beo
live_name_note: Feiceann gach duine an t-ainm seo agus do phointí, ach ní fheiceann ach an t-óstach d’iarrachtaí.
live_nickname_note: Feicfidh na daoine eile faoi leasainm thú. Ní fheiceann ach an t-óstach an t-ainm seo, agus is féidir é a fhágáil folamh.
live_joining_closed: Níl an cluiche seo ag glacadh le himreoirí nua.
live_in: Tá tú istigh!
live_starts_soon: Beidh an chéad fhocal eile le feiceáil anseo.
live_ready: Bí réidh
live_ranking: Rangú
live_rank: Áit {n} as {count}
live_points:
  one: "{n} phointe"
  two: "{n} phointe"
  few: "{n} phointe"
  many: "{n} bpointe"
  other: "{n} pointe"
live_behind:
  one: "{n} phointe taobh thiar de {name}"
  two: "{n} phointe taobh thiar de {name}"
  few: "{n} phointe taobh thiar de {name}"
  many: "{n} bpointe taobh thiar de {name}"
  other: "{n} pointe taobh thiar de {name}"
live_leading: Tá tú chun tosaigh!
live_over: Toradh deiridh
live_help_points: Is fiú 1000 pointe gach iarracht a spárálann tú. Is fiú suas le 999 eile an luas.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Ag fanacht le himreoirí…
live_players:
  many: "{n} n-imreoir"
  other: "{n} imreoir"
live_first: "An chéad duine a d’aimsigh é: {name}"
live_start: Tosaigh
live_show_answer: Taispeáin an freagra
live_solvers: "D’aimsigh {n} as {count} é"
live_skip: Léim thairis
live_more_time: +30 soicind
live_again: Imir arís
live_results: Torthaí
live_end: Críochnaigh an cluiche
live_end_ask: An bhfuil fonn ort an cluiche a chríochnú anois agus an toradh deiridh a thaispeáint?
live_lock: Dún an iontráil
live_unlock: Oscail an iontráil
live_nicknames: Úsáid leasainmneacha
live_nicknames_ask: Cuir leasainm in áit gach ainm ar an scáileán seo? Ní féidir é seo a chealú.
live_remove: Bain {name} den chluiche?
live_full_screen: Lánscáileán

# In Make a puzzle
make: Cruthaigh puzal
make_note: Clóscríobh focal amháin, nó suas le {n}, ceann ar gach líne. Cuir leid i ndiaidh idirstad más mian leat.
make_columns: Is féidir colúin ó scarbhileog a ghreamú freisin, san ord focal, leid, brí.
make_word: Focal
make_meaning: Brí
make_left_out: "Fágtha ar lár: {things}"
make_left_marks: uimhreacha agus urchair
make_left_column: colún {name}
make_doubtful: Léitear “{text}” mar fhocal. Más ceannteideal é, scrios é.
make_word_or_clue: An leid do “{other}” é “{text}”, nó focal eile?
make_phrase_or_words: An frása amháin é “{text}”, nó focail ar leith?
make_heading_or_word: An ceannteideal é “{text}”, nó focal le haimsiú?
make_header_or_entry: An ceannteideal é “{text}”, nó focal lena leid?
make_meaning_or_clue: An brí é “{text}”, nó an chuid eile de leid?
make_is_meaning: Brí
make_is_clue: Leid
make_is_word: Focal
make_is_phrase: Frása amháin
make_is_words: Focail ar leith
make_is_heading: Ceannteideal
make_which_column: Ní léir cén colún ina bhfuil na focail. Cuir gach focal ag tús a líne féin.
make_unclear_line: Tá líne {n} doiléir de bharr camóige, cille breise nó comhartha athfhriotail. Cuir idirstad idir gach focal agus a leid.
make_no_word: Tá “{text}” ar líne {n}, ach níl aon fhocal uirthi.
make_unsettled: Níl an liosta soiléir fós. Féach an nóta faoi.
make_terms: Teideal agus rialacha
make_title: Teideal
make_tries: Iarrachtaí do gach focal
make_seconds: Am do gach focal
make_no_limit: Gan teorainn
make_hints: Noda
make_hints_on: Ceadaithe
make_hints_off: Gan nod
make_edit: Cuir in eagar
make_another: Cruthaigh ceann eile
make_forget: Bain é
made_here: Cruthaithe ar an ngléas seo
make_link: Cruthaigh an nasc
make_empty: Clóscríobh focal amháin ar a laghad.
make_too_many:
  one: Bíonn focal amháin ar a mhéad i bpuzal.
  two: Bíonn {n} fhocal ar a mhéad i bpuzal.
  few: Bíonn {n} fhocal ar a mhéad i bpuzal.
  many: Bíonn {n} bhfocal ar a mhéad i bpuzal.
  other: Bíonn {n} focal ar a mhéad i bpuzal.
make_bad_letter: Tá “{letter}” in “{word}”, agus ní litir sa chluiche seo í.
make_bad_length: Caithfidh idir {fewest} agus {most} litir a bheith in “{word}”.
make_long_clue: Tá an leid do “{word}” níos faide ná {n} carachtar.
make_long_meaning: Tá brí “{word}” níos faide ná {n} carachtar.
make_long_title: Tá an teideal níos faide ná {n} carachtar.
make_bad_terms: Ceadaítear {tries} iarracht agus {seconds} soicind ar a mhéad d’fhocal.
link: Nasc
link_ready:
  one: Do phuzal le focal amháin
  two: Do phuzal le {n} fhocal
  few: Do phuzal le {n} fhocal
  many: Do phuzal le {n} bhfocal
  other: Do phuzal le {n} focal
link_local: Is comhad é an cluiche seo, mar sin ní oibríonn an nasc ach ar an ngléas seo.
link_loopback: Téann an nasc seo chuig {host}, mar sin ní oibríonn sé ach ar an ngléas seo. Chun puzal a chomhroinnt, cruthaigh é ag seoladh poiblí an chluiche.
copy_link: Cóipeáil an nasc
play_it: Imir é
qr_code: Cód QR an naisc
qr_enlarge: Cód mór
qr_shrink: Siar
qr_too_long: Tá an nasc seo rófhada do chód QR. Úsáid níos lú focal nó leideanna níos giorra.

# In Settings, under Backup
backup: Cúltaca
backup_note: Ní choinnítear do stair ach ar an ngléas seo. Easpórtáil í chun cóip a choinneáil nó í a bhogadh. Áirítear scáileán baile iPhone nó iPad mar ghléas eile.
framed_note: Laistigh de leathanach eile, d’fhéadfadh an brabhsálaí an stair seo a choinneáil ar leith ó stair an chluiche, í a ghlanadh níos luaithe, nó cosc a chur ar easpórtáil.
export: Easpórtáil
import: Iompórtáil
imported:
  one: Cuireadh babhta amháin leis.
  two: Cuireadh {n} bhabhta leis.
  few: Cuireadh {n} bhabhta leis.
  many: Cuireadh {n} mbabhta leis.
  other: Cuireadh {n} babhta leis.
backup_foreign: Ní cúltaca de chluiche é an comhad sin. Níor athraíodh aon rud.
backup_damaged: Tá an cúltaca sin loite nó neamhiomlán. Níor athraíodh aon rud.
backup_newer: Is ó leagan níos nuaí den chluiche an cúltaca sin. Níor athraíodh aon rud.
backup_other_game: Baineann an cúltaca sin le cluiche eile ({game}). Níor athraíodh aon rud.
backup_doubtful: Tá focail eile sa chúltaca sin, mar sin is dócha gur le cluiche eile é. Chuirfí a bhabhtaí le do staitisticí, agus d’fhéadfaidís áit puzail laethúil a ghlacadh.
import_anyway: Iompórtáil mar sin féin
cancel: Cealaigh
set_aside:
  one: Ní féidir leis an leagan seo babhta amháin a sábháladh a léamh. Coinnítear slán é.
  two: Ní féidir leis an leagan seo {n} bhabhta a sábháladh a léamh. Coinnítear slán iad.
  few: Ní féidir leis an leagan seo {n} bhabhta a sábháladh a léamh. Coinnítear slán iad.
  many: Ní féidir leis an leagan seo {n} mbabhta a sábháladh a léamh. Coinnítear slán iad.
  other: Ní féidir leis an leagan seo {n} babhta a sábháladh a léamh. Coinnítear slán iad.

# In Statistics, under totals from another game
totals: Iomláin ó chluiche eile
totals_add: Cuir iomláin ó chluiche eile leis
totals_change: Athraigh na hiomláin bhreise
totals_bar:
  one: Buanna le hiarracht amháin
  many: Buanna le {n} n-iarracht
  other: Buanna le {n} iarracht
totals_with_today: An bhfuil puzal an lae inniu san áireamh?
totals_with_day: An bhfuil {date} san áireamh?
totals_no: Níl
totals_yes: Tá
totals_save: Sábháil
totals_remove: Bain
totals_not_a_number: Ní slánuimhir ó 0 go {most} é “{text}”.
totals_none: Clóscríobh cé mhéad cluiche a d’imir tú.
totals_over_played: Is é {wins} suim na sé bharra, ach níor imir tú ach {played}.
totals_over_best: Ní féidir an tsraith is fearr, {best}, a bheith níos lú ná do shraith, {streak}.
totals_over_wins: Is é {best} an tsraith is fearr, ach níl ach {wins} sna sé bharra le chéile.

# In the terminal only
quit: Scoir
file: Comhad
exported: Sábháilte mar {file}
file_failed: Níorbh fhéidir {file} a úsáid ({reason}). Níor athraíodh aon rud.
folder_unsaved: Tá d’fhillteán sonraí faoi ghlas nó lán, mar sin níl do dhul chun cinn á shábháil.
history_damaged: Tá do stair loite. Coinnítear í mar {file}, agus tá ceann nua tosaithe.
