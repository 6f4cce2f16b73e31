# The interface, in Turkish. Model-translated, and unchecked by a native speaker.

# The page
help: Nasıl oynanır
statistics: İstatistikler
settings: Ayarlar
modes: Oyun türleri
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
made_with: Wordkiln ile yapıldı.

# For screen readers
board: Tahta
board_number: "{n}. tahta"
row: "{n}. tahmin"
keyboard: Klavye
enter: Enter
backspace: Sil
type_here: Tahminini yaz
tile_correct: "{letter}, doğru yerde"
tile_present: "{letter}, kelimenin başka yerinde"
tile_absent: "{letter}, kelimede yok"

# A guess that is refused
too_short: Harf sayısı yetersiz
not_a_word: Kelime listesinde yok
not_a_letter: “{letter}” bu oyunun harflerinden değil
rule_place: "{n}. harf {letter} olmalı"
rule_use: Tahminde {letter} harfi olmalı
rule_count: Tahminde {n} tane {letter} olmalı
rule_misplace: "{n}. harf {letter} olamaz"
rule_avoid: Tahminde {letter} harfi olamaz
rule_excess: Tahminde en fazla {n} tane {letter} olabilir

# The end of a round
won: Tebrikler! {n} tahminde kazandın.
lost: "Doğru kelime: {word}"
lost_several: "Doğru kelimeler: {word}"
points_won: +{n} puan
next_puzzle: Sonraki bulmacaya {time} kaldı
hints_used: "{n} yardım"
copied: Kopyalandı
copy_by_hand: Bu metni seçip kopyala.
leave_title: Yeni oyun başlasın mı?
leave_lost: Bu tur kaybedilmiş sayılacak.
leave_kept: Tahminlerin saklanır, sonra kaldığın yerden devam edebilirsin.
keep_playing: Oyuna devam et

# Trouble
unsaved: Tarayıcının depolama alanı engelli ya da dolu, bu yüzden ilerlemen kaydedilmiyor.
load_failed: Oyunun bir bölümü yüklenemedi. Bağlantını kontrol edip yeniden dene.
start_failed: Oyun başlatılamadı. Bağlantını kontrol edip sayfayı yenile ya da daha yeni bir tarayıcı dene.
needs_script: Bu oyun için JavaScript gerekli.

# How to play
help_goal:
  one: Gizli kelimeyi {n} tahminde bul. Kutular ne kadar yaklaştığını gösterir.
  other: Gizli kelimeyi {n} tahminde bul. Her tahminden sonra kutular ne kadar yaklaştığını gösterir.
help_correct: Harf doğru yerde.
help_present: Harf kelimenin başka bir yerinde.
help_absent: Harf kelimede yok.
help_repeats: Tekrarlanan harfler
help_once: Gizli kelimenin her harfi yalnızca bir kutuyu renklendirir.
help_example: Burada kelime {word}. İçinde tek bir {letter} var, bu yüzden yalnızca biri renklenir.
help_points: İlk tahminde bilmek {most} puan kazandırır, her ek tahmin 100 puan düşürür. Puanlar ziyaret boyunca toplanır ve rekorun saklanır.
help_own_rules: Bu oyunun kendine özgü kuralları var.

# Statistics
played: Oyun
win_rate: Kazanma
percent: "%{n}"
streak: Seri
best_streak: En iyi seri
guess_counts: Tahmin dağılımı
wins_in: "{n} tahminde kazanılan: {wins}"

# Settings
difficulty: Zorluk
difficulty_normal: Normal
difficulty_hard: Zor
difficulty_strict: Katı
difficulty_normal_note: Her kelime denenebilir.
difficulty_hard_note: Açığa çıkan her harf yeniden kullanılmalı.
difficulty_strict_note: Her tahmin, kutuların gösterdiği her şeye uymalı.
difficulty_locked: Zorluk yalnızca ilk tahminden önce artırılabilir.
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
backup: Yedek
backup_note: Geçmişin yalnızca bu cihazda saklanır. Kopyasını almak ya da başka cihaza taşımak için dışa aktar.
export: Dışa aktar
import: İçe aktar
imported: "{n} tur eklendi."
backup_foreign: Bu dosya bir oyun yedeği değil. Hiçbir şey değişmedi.
backup_damaged: Bu yedek bozuk ya da eksik. Hiçbir şey değişmedi.
backup_newer: Bu yedek oyunun daha yeni bir sürümünden. Hiçbir şey değişmedi.
backup_other_game: Bu yedek başka bir oyuna ait ({game}). Hiçbir şey değişmedi.
set_aside: Bu sürüm, kayıtlı {n} turu okuyamıyor. Kayıtlar olduğu gibi saklanıyor.

# Ways to play
mode_daily: Günlük
mode_daily_note: Her gün bir kelime, herkes için aynı.
mode_practice: Alıştırma
mode_practice_note: Dilediğin kadar tur.
mode_adversary: Rakip
mode_adversary_note: Kelime, sen köşeye sıkıştırana kadar tahminlerinden kaçar.
mode_archive: Arşiv
mode_puzzle: Paylaşılan bulmaca
mode_length: "{n} harf"
mode_boards: "{n} tahta"
word_length: Kelime uzunluğu
several_boards: Çoklu tahta
several_boards_note: Her tahmin bütün tahtalara yazılır.
archive_note: Geçmiş bir günü oyna. Sonradan kazanılanlar serine sayılmaz.
previous_month: Önceki ay
next_month: Sonraki ay
day_won: "{n} tahminde kazanıldı"
day_lost: kaybedildi
day_begun: başlandı
day_shut: O günün bulmacası açık değil.

# Make a puzzle
make: Bulmaca hazırla
make_note: Her satıra bir tane olmak üzere en fazla {n} kelime yaz. İpucu eklemek için iki nokta koyup ardına yaz.
make_link: Bağlantı oluştur
make_empty: En az bir kelime yaz.
make_too_many: Bir bulmacada en fazla {n} kelime olabilir.
make_bad_letter: “{word}” kelimesindeki “{letter}” bu oyunun harflerinden değil.
make_bad_length: “{word}” en az {fewest}, en çok {most} harfli olmalı.
make_long_clue: “{word}” kelimesinin ipucu {n} karakterden uzun.
link: Bağlantı
link_ready: "{n} kelimelik bulmacan"
link_local: Bu oyun bir dosya olduğundan bağlantı yalnızca bu cihazda çalışır.
copy_link: Bağlantıyı kopyala
play_it: Oyna
qr_code: Bağlantının QR kodu
qr_too_long: Bu bağlantı QR kodu için çok uzun. Daha az kelime ya da daha kısa ipuçları kullan.
link_broken: Bulmaca bağlantısı eksik ya da değiştirilmiş. Yeniden iste.
link_newer: Bu bulmaca bağlantısı için oyunun daha yeni bir sürümü gerekli.
word_of: Kelime {n}/{count}
solved: "{n}/{count} çözüldü"

# Terminal
quit: Çık
file: Dosya
exported: "{file} olarak kaydedildi"
file_failed: "{file} kullanılamadı ({reason}). Hiçbir şey değişmedi."
folder_unsaved: Veri klasörün kilitli ya da dolu, bu yüzden ilerlemen kaydedilmiyor.
history_damaged: Kayıtlı geçmişin bozulmuş. {file} olarak saklandı ve yenisi başlatıldı.

# Coach
coach_waiting: Hesaplanıyor…
coach_choice: Koçun seçimi
coach_list_only: Koç yalnızca oyunun listesindeki kelimeleri sayar. Bu kelime listede olmayabilir.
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
hint_note: Paylaştığın sonuçta kaç yardım aldığın görünecek.
hint_count: Kaç kelime kaldı?
hint_letter: Bir harf göster
hint_guess: Bir tahmin öner
hint_count_is: "{n} kelime kaldı"
hint_letter_is: "{n}. harf: {letter}"
hint_guess_is: "Şunu dene: {word}"
hint_none: Bu tahmin için başka yardım yok.
