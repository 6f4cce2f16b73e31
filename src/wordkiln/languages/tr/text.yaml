# The interface, in Turkish. Model-translated, and unchecked by a native speaker.

# Around the board
help: Nasıl oynanır
statistics: İstatistikler
settings: Ayarlar
modes: Oyun türleri
language_menu: Dil
credits: Emeği geçenler
close: Kapat
new_game: Yeni oyun
next_word: Sonraki kelime
todays_puzzle: Günün bulmacası
share: Paylaş
review: Analiz
hint: Yardım
clue: İpucu
clue_is: "İpucu: {clue}"
points: Puan
best: Rekor
number: "#{n}"
yesterday: Dün
phrase: "{n} kelime ({sizes})"
made_with: Wordkiln ile yapıldı.
mode_daily: Günlük
mode_practice: Alıştırma

# Under the board, when a guess is refused
too_short: Harf sayısı yetersiz
too_long: Harf sayısı fazla
has_blanks: Önce boşlukları harflerle doldur
not_a_word: Kelime listesinde yok
repeated: Bu kelimeyi zaten denedin
own_rule: "{message}"
not_a_letter: “{letter}” bu oyunun harflerinden değil
rule_place: "{n}. harf {letter} olmalı"
rule_use: Tahminde {letter} harfi olmalı
rule_count: Tahminde {n} tane {letter} olmalı
rule_misplace: "{n}. harf {letter} olamaz"
rule_avoid: Tahminde {letter} harfi olamaz
rule_excess: Tahminde en fazla {n} tane {letter} olabilir

# Under the board, at the end of a round
won: Tebrikler! {n} tahminde kazandın.
lost: "Doğru kelime: {word}"
lost_several: "Doğru kelimeler: {word}"
lost_untold: Bu sefer olmadı. Kelime daha sonra gösterilecek.
time_up: Süre doldu.
points_won: +{n} puan
points_earlier: Önceki bir ziyarette {n} puan
next_puzzle: Sonraki bulmacaya {time} kaldı
next_puzzle_on: "Sonraki bulmaca: {date}"
hints_used: "{n} yardım"
copied: Kopyalandı
copy_by_hand: Bu metni seçip kopyala.

# Beside a word’s picture or sound
listen: Dinle
sound_failed: Ses çalınamadı.
picture: Resim
picture_enlarge: Resmi büyüt
clue_in_browser: Bu kelimenin ipucu bir resim ya da ses; yalnızca tarayıcıda açılabilir.

# In How to play
help_goal:
  one: Gizli kelimeyi {n} tahminde bul. Kutular ne kadar yaklaştığını gösterir.
  other: Gizli kelimeyi {n} tahminde bul. Her tahminden sonra kutular ne kadar yaklaştığını gösterir.
help_correct: Harf doğru yerde.
help_present: Harf kelimenin başka bir yerinde.
help_absent: Harf kelimede yok ya da bu kadar çok geçmiyor.
help_repeats: Tekrarlanan harfler
help_once: Gizli kelimenin her harfi yalnızca bir kutuyu renklendirir.
help_example: Burada kelime {word}. İçinde tek bir {letter} var, bu yüzden yalnızca biri renklenir.
help_points: İlk tahminde bilmek {most} puan kazandırır, her ek tahmin 100 puan düşürür. Puanlar ziyaret boyunca toplanır ve rekorun saklanır.
help_own_rules: Bu oyunun kendine özgü kuralları var.
help_lie: Her satırda tam bir kutunun rengi yalandır; buna karşılık üç ek hakkın var. Şüphelendiğin kutuyu işaretlemek için kutuya ya da numarasına bas.
help_timed: Süre ilk harfinle başlar ve sen ayrılsan da üç dakika işler. Bildiğin ya da bilemediğin her kelimeden sonra yenisi gelir. Bildiğin her kelime 100 puan kazandırır.

# In Statistics
played: Oyun
win_rate: Başarı
mean: Ort. tahmin
mean_words: Ortalama
percent: "%{n}"
streak: Seri
best_streak: En iyi seri
guess_counts: Tahmin dağılımı
wins_in: "{n} tahminde kazanılan: {wins}"
word_counts: Bilinen kelimeler
runs_of: "{n} kelime bilinen turlar: {wins}"
counting: Turların sayılıyor…

# In Ways to play
mode_daily_note: Her gün bir kelime, herkes için aynı.
mode_practice_note: Dilediğin kadar tur.
mode_adversary: Rakip
mode_adversary_note: Kelime, sen köşeye sıkıştırana kadar tahminlerinden kaçar.
mode_lie: Bir yalan
mode_lie_note: Her satırda bir kutu yalan söyler.
mode_timed: Süreli
mode_timed_note: Üç dakikada bilebildiğin kadar kelime.
mode_archive: Arşiv
mode_puzzle: Paylaşılan bulmaca
mode_length: "{n} harf"
mode_boards: "{n} tahta"
word_length: Kelime uzunluğu
several_boards: Çoklu tahta
several_boards_note: Her tahmin bütün tahtalara yazılır.

# In Hints
hint_note: Paylaştığın sonuçta kaç yardım aldığın görünecek.
hint_count: Kaç kelime kaldı?
hint_letter: Bir harf göster
hint_guess: Bir tahmin öner
hint_count_is: "{n} kelime kaldı"
hint_letter_is: "{n}. harf: {letter}"
hint_guess_is: "Şunu dene: {word}"
hint_probe_is: "Şunu dene: {word}. Cevap bu olamaz ama işe yarar harfleri sınar."
hint_none: Bu tahmin için başka yardım yok.
coach_waiting: Hesaplanıyor…
coach_list_only: Koç yalnızca oyunun listesindeki kelimeleri sayar. Bu kelime listede olmayabilir.
coach_off: Bu turda koç kapalı.

# In the question that New game asks
leave_title: Yeni oyun başlasın mı?
leave_lost: Bu tur kaybedilmiş sayılacak.
leave_kept: Tahminlerin saklanır, sonra kaldığın yerden devam edebilirsin.
leave_old: Orada bitmemiş bir turun var. Yenisine başlarsan o tur kaybedilmiş sayılır.
continue_round: O tura devam et
keep_playing: Oyuna devam et

# In Settings
difficulty: Zorluk
difficulty_normal: Normal
difficulty_hard: Zor
difficulty_strict: Katı
difficulty_normal_note: Her kelime denenebilir.
difficulty_hard_note: Açığa çıkan her harf yeniden kullanılmalı.
difficulty_strict_note: Her tahmin, kutuların gösterdiği her şeye uymalı.
difficulty_locked: Zorluk yalnızca ilk tahminden önce artırılabilir.
difficulty_next_round: Bu, sonraki turdan itibaren geçerli. Başladığın tur {level} düzeyinde kalır.
scheme: Görünüm
scheme_system: Otomatik
scheme_light: Açık
scheme_dark: Koyu
palette: Renkler
palette_standard: Standart
palette_colour_blind: Renk körü
motion: Hareket
motion_system: Otomatik
motion_reduced: Azaltılmış
layout: Klavye düzeni
key_size: Tuşlar
key_size_standard: Normal
key_size_large: Büyük
enter_side: Enter tuşu
enter_side_left: Solda
enter_side_right: Sağda
blank_key: Boş kutu tuşu
blank_key_hidden: Gizli
blank_key_shown: Görünür
blank_key_note: Boş kutu, sen düşünürken yer tutar. _ ya da ? yazarak da ekleyebilirsin.

# In the Review
coach_choice: Koçun seçimi
skill: Beceri
luck: Şans
review_note: Beceri, cevap ne olursa olsun tahminin seçenekleri ne kadar daralttığını gösterir. Şans ise ne kadar iyi denk geldiğini. İkisi de 0 ile 99 arasındadır.
words_left: Kalan kelime
words_before: "Öncesinde kalan kelime: {n}"
words_after: "Sonrasında kalan kelime: {n}"
words_more: ve {n} tane daha
decimal: "{whole},{tenths}"
why_found: Tek kelime kalmıştı, sen de onu buldun.
why_missed: Tek kelime kalmıştı ama bu değildi.
why_won: 1/{n} olasılıkla doğru kelimeyi seçtin.
why_last_chance: Bu kelime 1/{n} olasılıkla kazanabilirdi.
why_last_wasted: Son tahminde hâlâ kazanabilecek bir kelime gerekiyordu.
why_best: Koç belirgin biçimde daha iyisini bulamadı.
why_close: Neredeyse {word} kadar iyi.
why_worse: "Ortalama kalan kelime: bu tahminle {yours}, ama {word} ile {best}."
why_ruled_out: Bir kutu, zaten elenmiş olan {letter} harfine harcandı.
why_nothing: Hiçbir kelimeyi eleyemezdi.
why_fits: Kutuların gösterdiği her şeye uyuyordu.
why_clashes: Kutuların gösterdiklerine uymuyordu.
why_unlisted: Kutuların gösterdiği her şeye uyuyordu ama bu oyunun cevapları arasında yok.
review_hinted: "Yardım, kalan kelimeleri azalttı: önce {before}, sonra {n}."

# In a shared list or a set of words
word_of: Kelime {n}/{count}
solved: "{n}/{count} çözüldü"
played_before: Bu kelimeler bu cihazda daha önce oynandı
show_result: O sonucu göster
start_again: Baştan başla
start_again_note: Bu listeyi ilk kelimesinden oyna.
series_note: En son açtığın bulmacaya dön.
link_broken: Bulmaca bağlantısı eksik ya da değiştirilmiş. Yeniden iste.
link_newer: Bu bulmaca bağlantısı için oyunun daha yeni bir sürümü gerekli.
mode_set: Kelime setleri
set_size: "{n} kelime"
set_played: "{n}/{count} oynandı"
set_opens: "{date} tarihinde açılır"
set_gone: Bu oyunda böyle bir kelime seti yok. Adı değişmiş olabilir.

# In the Archive
archive_note: Geçmiş bir günü oyna. Sonradan kazanılanlar serine sayılmaz.
previous_month: Önceki ay
next_month: Sonraki ay
day_won: "{n} tahminde kazanıldı"
day_lost: kaybedildi
day_begun: başlandı
day_shut: O günün bulmacası açık değil.

# In timed and one lie rounds
flag_a_tile: Bu renklerden biri yalan. İşaretlemek için bir kutuya bas.
clock_waits: İlk harften itibaren {time}
word_solved: "{word} doğru"
words_solved: "{n} kelime"
time_up_solved: "{n} kelime bildin."

# In the board’s place, when there is nothing to play
starts_on: "İlk bulmaca: {date}"
no_puzzle_today: Bugün bulmaca yok
too_few_words: Bu oyun türünün kelimeleri henüz gelmedi.

# Read out by screen readers
board: Tahta
board_number: "{n}. tahta"
row: "{n}. tahmin"
keyboard: Klavye
enter: Enter
backspace: Sil
blank: Boş kutu
type_here: Tahminini yaz
tile_correct: "{letter}, doğru yerde"
tile_present: "{letter}, kelimenin başka yerinde"
tile_absent: "{letter}, kelimede yok"
tile_surplus: "{letter}, kelimede bu kadar çok geçmiyor"
tile_suspect: "{tile}. Yalan olarak işaretle"
tile_lied: "{tile}. Yalan buydu"

# Under the board, when something goes wrong
unsaved: Tarayıcının depolama alanı engelli ya da dolu, bu yüzden ilerlemen kaydedilmiyor.
course_unsaved: İlerlemen derse ulaşmıyor. Yeniden denenirken bu sayfayı açık tut.
course_unrecorded: Bu bir önizleme ya da inceleme olduğundan hiçbir şey kaydedilmiyor.
load_failed: Oyunun bir bölümü yüklenemedi. Bağlantını kontrol edip yeniden dene.
referee_retrying: Bağlantı yok. Yeniden deneniyor…
start_failed: Oyun başlatılamadı. Bağlantını kontrol edip sayfayı yenile ya da daha yeni bir tarayıcı dene.
needs_script: Bu oyun için JavaScript gerekli.

# On a pupil’s pages of a class
class_go_to: "Kodu tara ya da şu adrese git:"
class_joined: "{n} öğrenci katıldı"
class_your_name: Adın
class_name_note: Öğretmenin bu adı ve tahminlerini görür. Diğer öğrenciler görmez.
class_bad_name: En fazla {n} karakterlik bir ad yaz.
class_join: Katıl
class_joining_closed: Bu sınıf yeni öğrenci almıyor.
class_joined_before: Daha önce katıldın mı?
class_ask_for_pass: Kaldığın yerden devam etmek için öğretmeninden sana özel bir kod iste.
class_code: Kodun
class_play: Oyna
class_continue: Devam et
class_finished: Bitti
class_opens: "Açılış: {time}"
class_closes: "Kapanış: {time}"
class_closed: Bu ödev kapandı.
class_nothing_yet: Henüz oynanacak bir şey yok.
class_your_words: Kelimelerin
class_back: Sınıfım
class_hint_note: Öğretmenin kaç yardım aldığını görecek.
class_help_points: İlk tahminde bilmek {most} puan kazandırır, her ek tahmin 100 puan düşürür.
class_played_elsewhere: Oyuna başka bir pencerede devam ettin.
class_other_device: Başka cihaz kullan
class_pass_note: Bunu diğer cihazda tara ya da orada kodun olarak yaz. {n} gün içinde bir kez kullanılabilir. Kimseye gösterme.
class_change_pupil: Öğrenci değiştir
class_change_warning: Burada yeniden {name} olarak oynamak için öğretmeninden kod alman gerekecek. Öğrenci değiştirilsin mi?

# On the pages of a group of friends, who share a secret word each day
friends_about: Her gün bir gizli kelime, yalnızca bu gruba özel.
friends_name_note: Diğerleri bu adı görür, kendileri de bitirince tahminlerini görür.
friends_joining_closed: Bu grup yeni üye almıyor.
friends_ask_for_pass: Oynadığın bir cihazda “{button}” seçeneğini seç. Ya da grubun kurucusundan kod iste.
friends_back: Grubum
friends_see_others: Diğerleri ne yapmış, bak
friends_closed: Bu kelimenin günü bitti. Grubunda yeni bir kelime bekliyor.
friends_today: Bugün
friends_week: Hafta
friends_all_time: Genel
friends_earlier: Önceki
friends_later: Sonraki
friends_name: Ad
friends_guesses: Tahmin
friends_playing: Oynuyor
friends_not_played: Oynamadı
friends_unfinished: Yarım kaldı
friends_hidden: Kelimeyi ve diğerlerinin tahtalarını görmek için turunu bitir.
friends_pending: Bir gün, o günün turunu bitirdiğinde bu tabloya eklenir.
friends_how_day: Kelime gece yarısı değişir ({zone}). O zamana dek bir tahmin yaptıysan ertesi gün bitirebilirsin; sonuç başladığın güne sayılır.
friends_how_average: Tahmin ortalaması en düşük olan öndedir. Atladığın gün ne lehine ne aleyhine sayılır.
friends_how_lost: Kaybedilen ya da yarım kalan tur {n} sayılır.
friends_how_place: "Sıralamaya girmek için oynaman gereken gün sayısı: {n}."
friends_how_resting: "{n} gün oynamazsan yeniden oynayana dek sıralamadan çıkarsın."
friends_invite: Birini davet et
friends_export: Turlarımı dışa aktar
friends_backup_note: Bitirdiğin turları normal oyuna alıştırma olarak ekler. Oyunun ayarlarında “{button}” seçeneğini seç.
friends_spreadsheet: Elektronik tablo
friends_spreadsheet_note: Her gün için tahminlerini, becerini ve şansını gösteren bir satır.
friends_sign_out: Bu cihazda çıkış yap
friends_sign_out_warning: Burada yeniden {name} olarak oynamak için başka bir cihazdan ya da kurucudan kod alman gerekecek. Çıkış yapılsın mı?
friends_leave: Gruptan ayrıl
friends_leave_note: Ayrılırsan adın ve tüm turların kalıcı olarak silinir. Önce bir kopya alabilirsin.
friends_erase: Ayrıl ve sil
friends_left: Gruptan ayrıldın. Adın ve turların silindi.

# In a live game, on a player’s page
live_game: Canlı oyun
live_name_note: Bu adı ve puanını herkes görür, tahminlerini ise yalnızca oyunu yöneten görür.
live_nickname_note: Diğerleri seni bir takma adla görecek. Bu adı yalnızca oyunu yöneten görür; boş bırakabilirsin.
live_joining_closed: Bu oyun yeni oyuncu almıyor.
live_in: Oyundasın!
live_starts_soon: Sıradaki kelime burada görünecek.
live_ready: Hazır ol
live_ranking: Sıralama
live_rank: "{count} kişi içinde {n}. sıra"
live_points: "{n} puan"
live_behind: "{name} {n} puan önünde"
live_leading: Lidersin!
live_over: Genel sonuç
live_help_points: Kullanmadığın her tahmin 1000 puan kazandırır. Hız en çok 999 puan daha getirir.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Oyuncular bekleniyor…
live_players: "{n} oyuncu"
live_first: "İlk bilen: {name}"
live_start: Başlat
live_show_answer: Cevabı göster
live_solvers: "Bilenler: {n}/{count}"
live_skip: Atla
live_more_time: +30 saniye
live_again: Yeniden oyna
live_results: Sonuçlar
live_end: Oyunu bitir
live_end_ask: Oyun şimdi bitirilip genel sonuç gösterilsin mi?
live_lock: Katılımı kapat
live_unlock: Katılımı aç
live_nicknames: Takma ad kullan
live_nicknames_ask: Bu ekrandaki tüm adlar takma adla değiştirilsin mi? Bu geri alınamaz.
live_remove: "{name} oyundan çıkarılsın mı?"
live_full_screen: Tam ekran

# In Make a puzzle
make: Bulmaca hazırla
make_note: Her satıra bir tane olmak üzere en fazla {n} kelime yaz. İpucu eklemek için iki nokta koyup ardına yaz.
make_columns: "Bir tablodan sütunları da yapıştırabilirsin. Sırası: kelime, ipucu, anlam."
make_word: Kelime
make_meaning: Anlam
make_left_out: "Alınmayanlar: {things}"
make_left_marks: numaralar ve madde işaretleri
make_left_column: "{name} sütunu"
make_doubtful: “{text}” kelime olarak okundu. Başlıksa sil.
make_word_or_clue: “{text}”, “{other}” kelimesinin ipucu mu, yoksa başka bir kelime mi?
make_phrase_or_words: “{text}” tek bir ifade mi, ayrı kelimeler mi?
make_heading_or_word: “{text}” başlık mı, tahmin edilecek bir kelime mi?
make_header_or_entry: “{text}” başlık mı, ipucuyla birlikte bir kelime mi?
make_meaning_or_clue: “{text}” anlam mı, ipucunun devamı mı?
make_is_meaning: Anlam
make_is_clue: İpucu
make_is_word: Kelime
make_is_phrase: Tek ifade
make_is_words: Ayrı kelimeler
make_is_heading: Başlık
make_which_column: Kelimelerin hangi sütunda olduğu anlaşılmıyor. Her kelimeyi ayrı bir satırın başına yaz.
make_unclear_line: "{n}. satır virgül, fazladan bir hücre ya da tırnak işareti yüzünden anlaşılmıyor. Kelimeyle ipucunun arasına iki nokta koymayı dene."
make_no_word: "{n}. satırda “{text}” var ama kelime yok."
make_unsettled: Liste henüz net değil. Altındaki nota bak.
make_terms: Başlık ve kurallar
make_title: Başlık
make_tries: Kelime başına tahmin
make_seconds: Kelime başına süre
make_no_limit: Sınırsız
make_hints: Yardım
make_hints_on: Serbest
make_hints_off: Yok
make_edit: Düzenle
make_another: Yenisini hazırla
make_forget: Kaldır
made_here: Bu cihazda hazırlananlar
make_link: Bağlantı oluştur
make_empty: En az bir kelime yaz.
make_too_many: Bir bulmacada en fazla {n} kelime olabilir.
make_bad_letter: “{word}” kelimesindeki “{letter}” bu oyunun harflerinden değil.
make_bad_length: “{word}” en az {fewest}, en çok {most} harfli olmalı.
make_long_clue: “{word}” kelimesinin ipucu {n} karakterden uzun.
make_long_meaning: “{word}” kelimesinin anlamı {n} karakterden uzun.
make_long_title: Başlık {n} karakterden uzun.
make_bad_terms: Bir kelime için en fazla {tries} tahmin ve {seconds} saniye verilebilir.
link: Bağlantı
link_ready: "{n} kelimelik bulmacan"
link_local: Bu oyun bir dosya olduğundan bağlantı yalnızca bu cihazda çalışır.
link_loopback: Bu bağlantı {host} adresine gittiğinden yalnızca bu cihazda çalışır. Paylaşmak için bulmacayı oyunun yayımlandığı adreste hazırla.
copy_link: Bağlantıyı kopyala
play_it: Oyna
qr_code: Bağlantının QR kodu
qr_enlarge: Büyük kod
qr_shrink: Geri
qr_too_long: Bu bağlantı QR kodu için çok uzun. Daha az kelime ya da daha kısa ipuçları kullan.

# In Settings, under Backup
backup: Yedek
backup_note: Geçmişin yalnızca bu cihazda saklanır. Kopyasını almak ya da başka cihaza taşımak için dışa aktar. iPhone ya da iPad’in ana ekranı ayrı bir cihaz sayılır.
framed_note: Başka bir sayfanın içindeyken tarayıcın bu geçmişi oyunun kendi geçmişinden ayrı tutabilir, daha erken silebilir ya da dışa aktarmayı engelleyebilir.
export: Dışa aktar
import: İçe aktar
imported: "{n} tur eklendi."
backup_foreign: Bu dosya bir oyun yedeği değil. Hiçbir şey değişmedi.
backup_damaged: Bu yedek bozuk ya da eksik. Hiçbir şey değişmedi.
backup_newer: Bu yedek oyunun daha yeni bir sürümünden. Hiçbir şey değişmedi.
backup_other_game: Bu yedek başka bir oyuna ait ({game}). Hiçbir şey değişmedi.
backup_doubtful: Bu yedekteki kelimeler bu oyununkilerden farklı; büyük olasılıkla başka bir oyuna ait. Turları istatistiklerine eklenir ve bir günün bulmacasının yerini alabilir.
import_anyway: Yine de içe aktar
cancel: Vazgeç
set_aside: Bu sürüm, kayıtlı {n} turu okuyamıyor. Kayıtlar olduğu gibi saklanıyor.

# In Statistics, under totals from another game
totals: Başka oyundan toplamlar
totals_add: Başka oyundan toplam ekle
totals_change: Eklenen toplamları değiştir
totals_bar: "{n} tahminde kazanılan"
totals_with_today: Bugünün bulmacası dahil mi?
totals_with_day: "{date} dahil mi?"
totals_no: Hayır
totals_yes: Evet
totals_save: Kaydet
totals_remove: Kaldır
totals_not_a_number: “{text}”, 0 ile {most} arasında bir tam sayı değil.
totals_none: Kaç oyun oynadığını yaz.
totals_over_played: Altı çubuğun toplamı {wins} galibiyet ediyor ama yalnızca {played} oyun oynamışsın.
totals_over_best: En iyi serin ({best}), şimdiki serinden ({streak}) az olamaz.
totals_over_wins: En iyi serin {best} ama altı çubuğun toplamı yalnızca {wins}.

# In the terminal only
quit: Çık
file: Dosya
exported: "{file} olarak kaydedildi"
file_failed: "{file} kullanılamadı ({reason}). Hiçbir şey değişmedi."
folder_unsaved: Veri klasörün kilitli ya da dolu, bu yüzden ilerlemen kaydedilmiyor.
history_damaged: Kayıtlı geçmişin bozulmuş. {file} olarak saklandı ve yenisi başlatıldı.
