# The interface, in Indonesian. Model-translated, and unchecked by a native speaker.

# Around the board
help: Cara bermain
statistics: Statistik
settings: Pengaturan
modes: Mode permainan
language_menu: Bahasa
credits: Kredit
close: Tutup
new_game: Main baru
next_word: Kata berikutnya
todays_puzzle: Teka-teki hari ini
share: Bagikan
review: Ulasan
hint: Bantuan
clue: Petunjuk
clue_is: "Petunjuk: {clue}"
points: Poin
best: Rekor
number: "#{n}"
yesterday: Kemarin
phrase: "{n} kata ({sizes})"
made_with: Dibuat dengan Wordkiln.
mode_daily: Harian
mode_practice: Latihan

# Under the board, when a guess is refused
too_short: Hurufnya kurang
too_long: Hurufnya terlalu banyak
has_blanks: Isi dulu kotak kosong dengan huruf
not_a_word: Tidak ada di daftar kata
repeated: Kata itu sudah kamu coba
own_rule: "{message}"
not_a_letter: “{letter}” bukan huruf dalam permainan ini
rule_place: Huruf ke-{n} harus {letter}
rule_use: Tebakan harus memuat {letter}
rule_count: Tebakan harus memuat {letter} {n} kali
rule_misplace: Huruf ke-{n} tidak boleh {letter}
rule_avoid: Tebakan tidak boleh memuat {letter}
rule_excess: Tebakan hanya boleh memuat {letter} {n} kali

# Under the board, at the end of a round
won: Hebat! Menang dalam {n} tebakan.
lost: Jawabannya {word}
lost_several: Jawabannya {word}
lost_untold: Belum berhasil. Jawabannya akan ditampilkan nanti.
time_up: Waktu habis.
points_won: +{n} poin
points_earlier: "{n} poin pada kunjungan sebelumnya"
next_puzzle: Kata baru dalam {time}
next_puzzle_on: Teka-teki berikutnya pada {date}
hints_used: "{n} bantuan"
copied: Disalin
copy_by_hand: Pilih teks ini, lalu salin.

# Beside a word’s picture or sound
listen: Dengarkan
sound_failed: Suara tidak dapat diputar.
picture: Gambar
picture_enlarge: Perbesar gambar
clue_in_browser: Petunjuk kata ini berupa gambar atau suara, yang hanya tersedia di peramban.

# In How to play
help_goal: Temukan kata rahasia dalam {n} tebakan. Setelah tiap tebakan, warna kotak menunjukkan seberapa dekat kamu.
help_correct: Huruf ada di tempat yang tepat.
help_present: Huruf ada di tempat lain dalam kata.
help_absent: Huruf tidak ada dalam kata, atau tidak sebanyak itu.
help_repeats: Huruf berulang
help_once: Tiap huruf kata rahasia hanya menyalakan satu kotak.
help_example: Di sini jawabannya {word}. Huruf {letter} hanya ada satu, jadi hanya satu yang menyala.
help_points: Menang pada tebakan pertama bernilai {most} poin, dan berkurang 100 untuk tiap tebakan berikutnya. Poin dijumlahkan selama kunjungan, dan total terbaikmu disimpan.
help_own_rules: Permainan ini punya aturan sendiri.
help_lie: Di tiap baris, tepat satu kotak bertanda palsu, dan kamu mendapat tiga kesempatan tambahan. Tekan kotak, atau nomornya, untuk menandai yang kamu curigai.
help_timed: Waktu dimulai pada huruf pertama dan berjalan tiga menit, walau kamu keluar. Kata baru muncul setelah tiap kata tertebak atau terlewat, dan tiap kata yang tertebak bernilai 100 poin.

# In Statistics
played: Main
win_rate: Menang
mean: Rerata tebakan
mean_words: Rata-rata
percent: "{n}%"
streak: Beruntun
best_streak: Rekor beruntun
guess_counts: Tebakan hingga menang
wins_in: "Menang dalam {n} tebakan: {wins}"
word_counts: Kata tertebak
runs_of: "Ronde dengan {n} kata: {wins}"
counting: Menghitung rondemu…

# In Ways to play
mode_daily_note: Satu kata sehari, sama untuk semua.
mode_practice_note: Main sebanyak yang kamu mau.
mode_adversary: Lawan
mode_adversary_note: Kata rahasia terus menghindar sampai kamu menyudutkannya.
mode_lie: Satu bohong
mode_lie_note: Di tiap baris ada satu tanda palsu.
mode_timed: Adu waktu
mode_timed_note: Sebanyak mungkin kata dalam tiga menit.
mode_archive: Arsip
mode_puzzle: Teka-teki kiriman
mode_length: "{n} huruf"
mode_boards: "{n} papan"
word_length: Panjang kata
several_boards: Beberapa papan
several_boards_note: Tiap tebakan masuk ke semua papan.

# In Hints
hint_note: Hasil yang kamu bagikan akan menyebut jumlah bantuan yang dipakai.
hint_count: Berapa kata yang tersisa?
hint_letter: Tampilkan satu huruf
hint_guess: Sarankan tebakan
hint_count_is: Tersisa {n} kata
hint_letter_is: Huruf ke-{n} adalah {letter}
hint_guess_is: Coba {word}
hint_probe_is: Coba {word}. Itu bukan jawabannya, tetapi menguji huruf yang berguna.
hint_none: Tidak ada bantuan lagi untuk tebakan ini.
coach_waiting: Menghitung…
coach_list_only: Pelatih hanya menghitung kata dalam daftar permainan. Kata ini mungkin tidak termasuk.
coach_off: Pelatih tidak aktif di ronde ini.

# In the question that New game asks
leave_title: Mulai permainan baru?
leave_lost: Ronde ini akan dihitung kalah.
leave_kept: Tebakanmu di sini disimpan, dan kamu bisa kembali lagi.
leave_old: Ada ronde yang belum selesai di sana. Jika mulai baru, ronde itu dihitung kalah.
continue_round: Lanjutkan ronde itu
keep_playing: Terus bermain

# In Settings
difficulty: Kesulitan
difficulty_normal: Normal
difficulty_hard: Sulit
difficulty_strict: Ketat
difficulty_normal_note: Kata apa pun boleh dicoba.
difficulty_hard_note: Tiap huruf yang terungkap harus dipakai lagi.
difficulty_strict_note: Tiap tebakan harus sesuai dengan semua yang ditunjukkan kotak.
difficulty_locked: Kesulitan hanya bisa dinaikkan sebelum tebakan pertama.
difficulty_next_round: Berlaku mulai ronde berikutnya. Ronde yang sudah dimulai tetap {level}.
scheme: Tampilan
scheme_system: Otomatis
scheme_light: Terang
scheme_dark: Gelap
palette: Warna
palette_standard: Standar
palette_colour_blind: Buta warna
motion: Animasi
motion_system: Otomatis
motion_reduced: Dikurangi
layout: Tata letak papan ketik
key_size: Tombol
key_size_standard: Biasa
key_size_large: Besar
enter_side: Tombol Enter
enter_side_left: Kiri
enter_side_right: Kanan
blank_key: Tombol kosong
blank_key_hidden: Sembunyikan
blank_key_shown: Tampilkan
blank_key_note: Kotak kosong menahan tempat selagi kamu berpikir. Bisa juga diketik dengan _ atau ?.

# In the Review
coach_choice: Pilihan pelatih
skill: Keahlian
luck: Keberuntungan
review_note: Keahlian menilai seberapa baik tebakan mempersempit pilihan, apa pun jawabannya. Keberuntungan menilai hasil nyatanya. Keduanya dari 0 sampai 99.
words_left: Sisa kata
words_before: "Sisa kata sebelumnya: {n}"
words_after: "Sisa kata sesudahnya: {n}"
words_more: dan {n} lainnya
decimal: "{whole},{tenths}"
why_found: Hanya tersisa satu kata, dan kamu menemukannya.
why_missed: Hanya tersisa satu kata, dan bukan yang ini.
why_won: Kamu memilih kata yang tepat, dengan peluang 1 dari {n}.
why_last_chance: Kata ini bisa saja menang, dengan peluang 1 dari {n}.
why_last_wasted: Tebakan terakhir seharusnya kata yang masih bisa menang.
why_best: Pelatih tidak menemukan yang jelas lebih baik.
why_close: Hampir sebaik {word}.
why_worse: "Rata-rata sisa kata: {yours} setelah tebakan ini, tetapi {best} setelah {word}."
why_ruled_out: Satu kotak terbuang untuk {letter}, yang sudah tersingkir.
why_nothing: Tidak ada kata yang bisa disingkirkannya.
why_fits: Sesuai dengan semua yang ditunjukkan kotak.
why_clashes: Tidak sesuai dengan yang ditunjukkan kotak.
why_unlisted: Sesuai dengan semua yang ditunjukkan kotak, tetapi tidak termasuk jawaban permainan ini.
review_hinted: Bantuan mengurangi sisa kata dari {before} menjadi {n}.

# In a shared list or a set of words
word_of: Kata {n} dari {count}
solved: "{n} dari {count} tertebak"
played_before: Kata-kata ini sudah dimainkan di perangkat ini
show_result: Tampilkan hasilnya
start_again: Mulai lagi
start_again_note: Mainkan daftar ini dari kata pertama.
series_note: Kembali ke yang terakhir kamu buka.
link_broken: Tautan teka-teki itu terpotong atau berubah. Minta sekali lagi.
link_newer: Tautan itu memerlukan versi permainan yang lebih baru.
mode_set: Paket kata
set_size: "{n} kata"
set_played: "{n} dari {count} dimainkan"
set_opens: Dibuka pada {date}
set_gone: Paket kata itu tidak ada di permainan ini. Mungkin namanya diganti.

# In the Archive
archive_note: Mainkan hari mana pun yang sudah lewat. Kemenangan susulan tidak dihitung beruntun.
previous_month: Bulan sebelumnya
next_month: Bulan berikutnya
day_won: menang dalam {n} tebakan
day_lost: kalah
day_begun: dimulai
day_shut: Teka-teki hari itu tidak dibuka.

# In timed and one lie rounds
flag_a_tile: Salah satu tanda ini palsu. Tekan kotak untuk menandainya.
clock_waits: "{time} sejak huruf pertama"
word_solved: "{word} benar"
words_solved: "{n} kata"
time_up_solved: Kamu menebak {n} kata dengan benar.

# In the board’s place, when there is nothing to play
starts_on: Teka-teki pertama pada {date}
no_puzzle_today: Tidak ada teka-teki hari ini
too_few_words: Kata untuk mode ini belum tersedia.

# Read out by screen readers
board: Papan
board_number: Papan {n}
row: Tebakan {n}
keyboard: Papan ketik
enter: Enter
backspace: Hapus
blank: Kosong
type_here: Ketik tebakanmu
tile_correct: "{letter}, di tempat yang tepat"
tile_present: "{letter}, di tempat lain dalam kata"
tile_absent: "{letter}, tidak ada dalam kata"
tile_surplus: "{letter}, tidak sebanyak itu dalam kata"
tile_suspect: "{tile}. Tandai sebagai bohong"
tile_lied: "{tile}. Inilah yang bohong"

# Under the board, when something goes wrong
unsaved: Penyimpanan peramban diblokir atau penuh, jadi kemajuanmu tidak tersimpan.
course_unsaved: Kemajuanmu belum sampai ke kursus. Biarkan halaman ini terbuka selagi dicoba lagi.
course_unrecorded: Ini pratinjau atau tinjauan, jadi tidak ada yang dicatat.
load_failed: Sebagian permainan gagal dimuat. Periksa koneksi, lalu coba lagi.
referee_retrying: Tidak ada koneksi. Mencoba lagi…
start_failed: Permainan gagal dimulai. Periksa koneksi dan muat ulang, atau coba peramban yang lebih baru.
needs_script: Permainan ini memerlukan JavaScript.

# On a pupil’s pages of a class
class_go_to: Pindai kode, atau buka
class_joined: "{n} siswa sudah bergabung"
class_your_name: Namamu
class_name_note: Gurumu melihat nama ini dan tebakanmu. Siswa lain tidak.
class_bad_name: Tulis nama paling banyak {n} karakter.
class_join: Gabung
class_joining_closed: Kelas ini tidak menerima siswa baru.
class_joined_before: Sudah pernah bergabung?
class_ask_for_pass: Untuk melanjutkan, mintalah kode pribadi kepada gurumu.
class_code: Kodemu
class_play: Main
class_continue: Lanjutkan
class_finished: Selesai
class_opens: "Dibuka: {time}"
class_closes: "Ditutup: {time}"
class_closed: Tugas ini sudah ditutup.
class_nothing_yet: Belum ada yang bisa dimainkan.
class_your_words: Kata-katamu
class_back: Kelasku
class_hint_note: Gurumu akan melihat jumlah bantuan yang kamu pakai.
class_help_points: Menang pada tebakan pertama bernilai {most} poin, dan berkurang 100 untuk tiap tebakan berikutnya.
class_played_elsewhere: Kamu sudah melanjutkan di jendela lain.
class_other_device: Pakai perangkat lain
class_pass_note: Pindai ini di perangkat lain, atau ketik di sana sebagai kodemu. Berlaku sekali, dalam {n} hari. Jangan tunjukkan kepada orang lain.
class_change_pupil: Ganti siswa
class_change_warning: Untuk bermain lagi di sini sebagai {name}, kamu perlu kode dari gurumu. Ganti siswa?

# On the pages of a group of friends, who share a secret word each day
friends_about: Satu kata rahasia sehari, khusus untuk grup ini.
friends_name_note: Yang lain melihat nama ini, dan tebakanmu setelah mereka juga selesai.
friends_joining_closed: Grup ini tidak menerima anggota baru.
friends_ask_for_pass: Di perangkat tempat kamu bermain, pilih “{button}”. Atau minta kode kepada pengelola.
friends_back: Grupku
friends_see_others: Lihat hasil pemain lain
friends_closed: Hari untuk kata ini sudah lewat. Kata baru menunggu di grupmu.
friends_today: Hari ini
friends_week: Pekan
friends_all_time: Semua
friends_earlier: Sebelumnya
friends_later: Berikutnya
friends_name: Nama
friends_guesses: Tebakan
friends_playing: Sedang main
friends_not_played: Tidak main
friends_unfinished: Tidak selesai
friends_hidden: Selesaikan rondemu untuk melihat jawaban dan papan pemain lain.
friends_pending: Hasil harian masuk ke tabel ini setelah kamu menyelesaikan ronde hari itu.
friends_how_day: Kata berganti pada tengah malam ({zone}). Jika sudah menebak sebelum itu, kamu boleh menyelesaikannya esok hari, dan dihitung untuk hari kamu mulai.
friends_how_average: Rata-rata tebakan terendah memimpin. Hari yang dilewatkan tidak menguntungkan atau merugikan.
friends_how_lost: Ronde yang kalah atau tidak selesai dihitung {n}.
friends_how_place: "Jumlah hari bermain untuk mendapat peringkat: {n}."
friends_how_resting: Setelah {n} hari absen, kamu tidak berperingkat sampai bermain lagi.
friends_invite: Undang teman
friends_export: Ekspor rondeku
friends_backup_note: Menambahkan ronde yang selesai ke permainan biasa, sebagai latihan. Pilih “{button}” di pengaturannya.
friends_spreadsheet: Lembar kerja
friends_spreadsheet_note: Satu baris per hari, berisi tebakan, keahlian, dan keberuntunganmu.
friends_sign_out: Keluar di perangkat ini
friends_sign_out_warning: Untuk bermain lagi di sini sebagai {name}, kamu perlu kode dari perangkat lain atau pengelola. Keluar?
friends_leave: Tinggalkan grup
friends_leave_note: Meninggalkan grup menghapus nama dan semua rondemu selamanya. Kamu bisa menyimpan salinannya dulu.
friends_erase: Tinggalkan dan hapus
friends_left: Kamu sudah meninggalkan grup. Nama dan rondemu telah dihapus.

# In a live game, on a player’s page
live_game: Permainan langsung
live_name_note: Semua melihat nama ini dan poinmu, tetapi hanya pemandu yang melihat tebakanmu.
live_nickname_note: Yang lain akan melihatmu dengan nama julukan. Hanya pemandu yang melihat nama ini, dan boleh dikosongkan.
live_joining_closed: Permainan ini tidak menerima pemain baru.
live_in: Kamu sudah masuk!
live_starts_soon: Kata berikutnya akan muncul di sini.
live_ready: Bersiaplah
live_ranking: Peringkat
live_rank: Peringkat {n} dari {count}
live_points: "{n} poin"
live_behind: "{n} poin di belakang {name}"
live_leading: Kamu memimpin!
live_over: Hasil akhir
live_help_points: Tiap tebakan yang dihemat bernilai 1000 poin. Kecepatan menambah hingga 999 lagi.

# In a live game, on the screen that the whole room sees, and its buttons
live_waiting: Menunggu pemain…
live_players: "{n} pemain"
live_first: "Penebak pertama: {name}"
live_start: Mulai
live_show_answer: Tampilkan jawaban
live_solvers: "{n} dari {count} pemain berhasil"
live_skip: Lewati
live_more_time: +30 detik
live_again: Main lagi
live_results: Hasil
live_end: Akhiri permainan
live_end_ask: Akhiri permainan sekarang dan tampilkan hasil akhir?
live_lock: Tutup pendaftaran
live_unlock: Buka pendaftaran
live_nicknames: Pakai julukan
live_nicknames_ask: Ganti semua nama di layar ini dengan julukan? Ini tidak bisa dibatalkan.
live_remove: Keluarkan {name} dari permainan?
live_full_screen: Layar penuh

# In Make a puzzle
make: Buat teka-teki
make_note: Ketik satu kata, atau hingga {n} kata, satu per baris. Tambahkan petunjuk setelah titik dua.
make_columns: Kamu juga bisa menempel kolom dari lembar kerja, dengan urutan kata, petunjuk, arti.
make_word: Kata
make_meaning: Arti
make_left_out: "Dilewati: {things}"
make_left_marks: nomor dan butir
make_left_column: kolom {name}
make_doubtful: “{text}” dibaca sebagai kata. Jika itu judul, hapus saja.
make_word_or_clue: Apakah “{text}” petunjuk untuk “{other}”, atau kata lain?
make_phrase_or_words: Apakah “{text}” satu frasa, atau kata terpisah?
make_heading_or_word: Apakah “{text}” judul, atau kata untuk ditebak?
make_header_or_entry: Apakah “{text}” judul, atau kata beserta petunjuknya?
make_meaning_or_clue: Apakah “{text}” arti, atau lanjutan petunjuk?
make_is_meaning: Arti
make_is_clue: Petunjuk
make_is_word: Kata
make_is_phrase: Satu frasa
make_is_words: Kata terpisah
make_is_heading: Judul
make_which_column: Tidak jelas kolom mana yang berisi kata. Tulis tiap kata di awal barisnya sendiri.
make_unclear_line: Baris {n} tidak jelas karena koma, sel tambahan, atau tanda kutip. Coba beri titik dua di antara kata dan petunjuknya.
make_no_word: Baris {n} berisi “{text}”, tetapi tanpa kata.
make_unsettled: Daftar ini belum jelas. Lihat catatan di bawahnya.
make_terms: Judul dan aturan
make_title: Judul
make_tries: Tebakan per kata
make_seconds: Waktu per kata
make_no_limit: Tanpa batas
make_hints: Bantuan
make_hints_on: Boleh
make_hints_off: Tidak ada
make_edit: Ubah
make_another: Buat lagi
make_forget: Lupakan
made_here: Dibuat di perangkat ini
make_link: Buat tautan
make_empty: Ketik setidaknya satu kata.
make_too_many: Teka-teki memuat paling banyak {n} kata.
make_bad_letter: “{word}” memuat “{letter}”, yang bukan huruf dalam permainan ini.
make_bad_length: “{word}” harus terdiri atas {fewest} sampai {most} huruf.
make_long_clue: Petunjuk untuk “{word}” melebihi {n} karakter.
make_long_meaning: Arti “{word}” melebihi {n} karakter.
make_long_title: Judul melebihi {n} karakter.
make_bad_terms: Satu kata dibatasi {tries} tebakan dan {seconds} detik.
link: Tautan
link_ready: Teka-tekimu berisi {n} kata
link_local: Permainan ini berupa berkas, jadi tautannya hanya berfungsi di perangkat ini.
link_loopback: Tautan ini menuju {host}, jadi hanya berfungsi di perangkat ini. Untuk membagikan teka-teki, buatlah di alamat publik permainan.
copy_link: Salin tautan
play_it: Mainkan
qr_code: Kode QR tautan
qr_enlarge: Kode besar
qr_shrink: Kembali
qr_too_long: Tautan ini terlalu panjang untuk kode QR. Kurangi kata atau persingkat petunjuk.

# In Settings, under Backup
backup: Cadangan
backup_note: Riwayatmu hanya disimpan di perangkat ini. Ekspor untuk menyimpan salinan atau memindahkannya. Layar utama iPhone atau iPad dihitung sebagai perangkat lain.
framed_note: Di dalam halaman lain, peramban mungkin memisahkan riwayat ini dari riwayat permainan, menghapusnya lebih cepat, atau memblokir Ekspor.
export: Ekspor
import: Impor
imported: "{n} ronde ditambahkan."
backup_foreign: Berkas itu bukan cadangan permainan. Tidak ada yang diubah.
backup_damaged: Cadangan itu rusak atau terpotong. Tidak ada yang diubah.
backup_newer: Cadangan itu dari versi permainan yang lebih baru. Tidak ada yang diubah.
backup_other_game: Cadangan itu milik permainan lain ({game}). Tidak ada yang diubah.
backup_doubtful: Kata dalam cadangan itu berbeda, jadi mungkin milik permainan lain. Rondenya akan masuk ke statistikmu, dan bisa menggantikan teka-teki suatu hari.
import_anyway: Tetap impor
cancel: Batal
set_aside: "{n} ronde tersimpan tidak dapat dibaca versi ini. Datanya dibiarkan utuh."

# In Statistics, under totals from another game
totals: Total dari permainan lain
totals_add: Tambah dari permainan lain
totals_change: Ubah total yang ditambahkan
totals_bar: Menang dalam {n} tebakan
totals_with_today: Sudah termasuk teka-teki hari ini?
totals_with_day: Sudah termasuk {date}?
totals_no: Tidak
totals_yes: Ya
totals_save: Simpan
totals_remove: Hapus
totals_not_a_number: “{text}” bukan bilangan bulat dari 0 sampai {most}.
totals_none: Ketik berapa kali kamu sudah bermain.
totals_over_played: Jumlah keenam batang {wins}, tetapi kamu baru bermain {played} kali.
totals_over_best: Rekor beruntunmu, {best}, tidak boleh kurang dari yang sekarang, {streak}.
totals_over_wins: Rekor beruntunmu {best}, tetapi jumlah keenam batang hanya {wins}.

# In the terminal only
quit: Keluar
file: Berkas
exported: Disimpan sebagai {file}
file_failed: "{file} tidak dapat dipakai ({reason}). Tidak ada yang diubah."
folder_unsaved: Folder datamu terkunci atau penuh, jadi kemajuanmu tidak tersimpan.
history_damaged: Riwayatmu rusak. Riwayat itu disimpan sebagai {file}, dan riwayat baru telah dimulai.
