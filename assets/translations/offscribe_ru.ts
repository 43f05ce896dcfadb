<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>Свободная программа под лицензией MIT. Она запускает модели Whisper от OpenAI и Parakeet от NVIDIA (CC BY 4.0) в ONNX Runtime и использует Qt и FFmpeg под лицензией LGPL.</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>На все языки, кроме английского, программа переведена машинно. В руководстве сказано, как исправить перевод или добавить язык.</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>Речь становится текстом, не покидая вашего компьютера.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Лицензии</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>Аудио и видео</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>Тексты и субтитры</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>Или вставьте текст сюда</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>Готовый текст (Word, Markdown или обычный) получит метки времени и сохранит своё написание. Сбившиеся субтитры встанут на место. Ваш файл не изменится.</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Запись</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Текст</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Синхронизировать</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>Может помочь переустановка.</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>Новые</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Старые</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>По имени</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Длинные</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>По проекту</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готовые</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>С правками</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Живые субтитры Offscribe</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>Скрыть субтитры</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>Лучшее из доступных (auto)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>Самое быстрое (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>Быстрое (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>Среднее (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>Точное и быстрое (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>Точное (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>Очень точное (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>Наилучшее (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>Самая точная модель на этом компьютере для языка каждой записи</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>Черновики при чёткой речи</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>Чёткая речь, на старом компьютере</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>Любой язык, на большинстве компьютеров</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>Рекомендуется для 25 европейских языков</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>Сложные записи; медленно без видеокарты</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>Почти как лучшая, но быстрее; не переводит</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>Меньше всего ошибок; нужен мощный компьютер</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>Несколько языков</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>Открыть записи &amp;или субтитры…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Открыть папку…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>&amp;У меня есть текст…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Записать</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>Попро&amp;бовать на примере</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Модели…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>&amp;Какая модель мне подойдёт?</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Словарь…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>&amp;Найти самую быструю конфигурацию…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>&amp;Проверить компьютер…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>&amp;Изучить модель…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>Показать &amp;файл журнала</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>&amp;О программе Offscribe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>В&amp;ернуть</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>&amp;Прежние версии…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>В&amp;ырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>Копирова&amp;ть всю расшифровку</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Найти &amp;далее</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Найти &amp;ранее</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>Иск&amp;ать во всех расшифровках</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>&amp;Следующее сомнительное слово</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>&amp;Предыдущее сомнительное слово</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>&amp;Убрать «э-э» и «эм»</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>Разде&amp;лить сегмент здесь</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>О&amp;бъединить со следующим сегментом</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>&amp;Изменить время</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>&amp;Исправить это имя везде</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>Выделить цветом или добавить &amp;закладку</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Добавить заметку…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>&amp;Перейти к заметкам</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>&amp;Экспортировать цитаты…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>&amp;Разметить говорящих…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>&amp;Это говорит</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>&amp;Объединить этого говорящего с</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Говорящий &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>&amp;Убрать разметку</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Воспроизвести</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>Копировать как &amp;цитату</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Руководства</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Это слово верно</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>Воспроизводить &amp;каждое сомнительное слово</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>&amp;Добавить это имя в словарь</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>Рас&amp;шифровать отрывок заново…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>Следующая &amp;орфографическая ошибка</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>&amp;Сохранить фрагмент звука…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>&amp;Назвать говорящих…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>Вос&amp;произвести от курсора</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>&amp;Назад на 5 секунд</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>Вперёд на 5 &amp;секунд</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Медленнее</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Быстрее</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>Повто&amp;рять выделенное</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>&amp;Громче</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Тише</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>Немного &amp;отматывать после паузы</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>&amp;Ждать, пока я печатаю</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>Клавиши &amp;и педали работают во всех программах</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>Воспроизводить слово по &amp;щелчку</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Приостановить очередь</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>П&amp;родолжить</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Отмена</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>По&amp;вторить</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>Расшифровать &amp;заново…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>Р&amp;асшифровать следующей</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>П&amp;ереместить вверх</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Пере&amp;местить вниз</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>Поме&amp;стить в проект…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>По&amp;казать в папке</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>&amp;Найти файл записи…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>Каждый сегмент с &amp;новой строки</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>Отмечать &amp;сомнительные слова</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>П&amp;роверять орфографию</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Увеличить текст</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Уменьшить &amp;текст</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>О&amp;бычный размер текста</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>&amp;Перейти к записям</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>П&amp;ерейти к расшифровке</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>Перейти &amp;к субтитрам</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлое</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмное</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>П&amp;риостановить запись</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>&amp;Параметры записи…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>&amp;Показывать поверх других окон</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>&amp;Увеличить субтитры</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>Уменьшить &amp;субтитры</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>&amp;Изменить контраст</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>&amp;Диктовать в любую программу</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>&amp;Параметры диктовки…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>&amp;Недавние диктовки…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Заметки</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Говорящие</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>С&amp;убтитры</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Восп&amp;роизведение</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Очередь</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>&amp;Диктовка</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>Проверка &amp;слов</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>&amp;Кому назначить выделенное</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>&amp;Живые субтитры</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Оформление</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>Здесь разделить нельзя: каждой части нужны текст и время.</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>Ни один субтитр не нарушает правил стиля.</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>Перекрывает следующий на {0} с</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>Длинная строка, символов: {0}, максимум {1}</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>Слишком много строк: {0}, максимум {1}</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>Слишком коротко: {0} с, минимум {1}</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>Слишком долго: {0} с, максимум {1}</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>Слишком быстро: {0} симв./с, максимум {1}</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>Слишком близко к следующему: {0} с, минимум {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>Субтитров: {0} · С проблемами: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>Субтитров: {0} · Проблем нет</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>Текст субтитра</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>процессор</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>Авто ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (не найдено)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>&amp;Копировать отчёт</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Установка</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Среда выполнения</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Микрофон</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>В порядке</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>У меня есть текст</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>Разметить говорящих</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Расшифровать заново</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Проверить компьютер</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>Найти самую быструю конфигурацию</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>Изучить модель</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>Заменить {0}?</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>Файл с таким именем уже существует.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>О программе Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Прежние версии</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>Места для проверки</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>Назвать говорящих</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>Параметры записи</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>Расшифровать отрывок заново</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Руководства</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>Нажимать для начала и остановки</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>Удерживать во время речи</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>&amp;Запускать Offscribe в области уведомлений при входе в систему</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Микрофон по умолчанию</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Неподключённый микрофон</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>Система не разрешила это сделать: {0}.</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>Диктовать в любую программу</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>Параметры диктовки</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>Недавние диктовки</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>Диктовка</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>Нажмите клавишу в любой программе и говорите: текст появится на месте курсора</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>Диктовка остаётся включённой. Чтобы выйти, используйте меню этого значка.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>В macOS у Offscribe нет своей клавиши и возможности набирать текст. В приложении «Быстрые команды» назначьте клавишу команде «{0}». Текст попадёт в буфер обмена, откуда его можно вставить.</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>Эта рабочая среда не выделяет Offscribe клавишу. В её настройках клавиатуры назначьте клавишу команде «{0}». Если среда не разрешает и набор текста, он попадёт в буфер обмена.</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>Эта рабочая среда попросит подтвердить клавиши и разрешить набор текста. Отмена клавишей Esc здесь не работает.</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>Нажмите «Начать», говорите, затем нажмите «Стоп».</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>Удерживайте {0}, говорите, затем отпустите.</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>Нажмите {0}, говорите, затем нажмите ещё раз.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Ожидание микрофона…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Говорите</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Ввод текста…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc — отмена</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason} Текст в буфере обмена: вставьте его.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason} Текст сохранён: щёлкните в нужном месте и нажмите {key}.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason} Текст сохранён: его можно скопировать из уведомления в окне Offscribe.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Копировать текст</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Модель {0} подготавливается для этого компьютера. Сказанное за это время не потеряется.</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>Диктовать</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>Повторить последнюю диктовку</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>Параметры диктовки…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>&amp;Открыть окно</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Проверить снова</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>В отчёте нет ни текста расшифровок, ни имени пользователя.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>Есть неполадки. Для каждой указано, что делать.</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>Неполадок нет, но кое на что стоит обратить внимание.</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>Всё работает.</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>Абзацы</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Предложения</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>с метками времени</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>без меток времени</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>метка каждые</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>Абзацы или предложения</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Метки времени</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>Секунд между метками времени</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Имена говорящих</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>Название и дата</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>Отмечать паузы</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Номера строк</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>Отпустите, чтобы открыть или расшифровать</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>Сомнительных слов нет.</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>Расшифровка скопирована.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Не удаётся запустить Offscribe.</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>Можно продолжать работу. Если это повторится, перезапустите Offscribe и сообщите об ошибке, приложив файл журнала.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Что-то пошло не так.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Показать журнал</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln расшифровка</numerusform>
            <numerusform>%Ln расшифровки</numerusform>
            <numerusform>%Ln расшифровок</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>Ничего не экспортировано: ваши последние исправления пока не удаётся сохранить.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>Экспортировано: {0}.</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>Не экспортировано: {0}. Существующий файл изменён или создан не в Offscribe, поэтому оставлен как есть.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Оставить оба</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>Не записан ещё %Ln файл.</numerusform>
            <numerusform>Не записаны ещё %Ln файла.</numerusform>
            <numerusform>Не записано ещё %Ln файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>Папка {0} синхронизируется с облаком, поэтому экспортированные туда расшифровки покидают этот компьютер.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>Все в одном документе</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Без копии</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>Копия с дорожкой субтитров (быстро)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>Копия со вшитыми субтитрами (медленно)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>Формат для просмотра</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Имя файла</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Расшифровки</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспортировать</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>Символов в строке субтитра</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Строк в субтитре</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Сохранить в</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>стр. по</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>симв.</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Имена говорящих</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>Выделять каждое слово</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>Дословно</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>Начисто: без «э-э» и «эм», кроме субтитров</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Форматы</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Документы</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Обычный текст</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Субтитры SRT</translation>
    </message>
    <message>
        <source>WebVTT</source>
        <translation>WebVTT</translation>
    </message>
    <message>
        <source>ASS</source>
        <translation>ASS</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Excel CSV</source>
        <translation>CSV для Excel</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>MAXQDA</source>
        <translation>MAXQDA</translation>
    </message>
    <message>
        <source>NVivo</source>
        <translation>NVivo</translation>
    </message>
    <message>
        <source>ELAN</source>
        <translation>ELAN</translation>
    </message>
    <message>
        <source>Praat</source>
        <translation>Praat</translation>
    </message>
    <message>
        <source>Audacity</source>
        <translation>Audacity</translation>
    </message>
    <message>
        <source>The recording&apos;s folder</source>
        <translation>Папка с записью</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Другая папка…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>Файл не выбран</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>В этой папке нет записей.</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>Открывается {0}…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>Поиск записей… Уже найдено: {0}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>Аудио, видео и субтитры</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>Субтитры и расшифровки</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>Открыть записи или субтитры</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>Это имя для списка и заголовков документов. Имя файла не изменится.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>Поместить в проект</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Без проекта</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>Выберите проект или введите новый. Если проект не нужен, оставьте поле пустым.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Проект</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Поместить</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слово целиком</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Закрыть поиск</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} из {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>Найдено: %Ln</numerusform>
            <numerusform>Найдено: %Ln</numerusform>
            <numerusform>Найдено: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>Заменено: %Ln</numerusform>
            <numerusform>Заменено: %Ln</numerusform>
            <numerusform>Заменено: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>Здесь появятся ваши слова.</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>Продиктованный текст</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Микрофон</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>Режим клавиши</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. Скажите что-нибудь. Индикатор должен двигаться.</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. Оставьте эту клавишу или щёлкните её и нажмите другую.</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. Попробуйте.</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>Когда диктовка включена, текст появляется на месте курсора в любой программе. Звук не сохраняется.</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>Все узлы</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>Объединённые узлы</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>Где выполняются узлы</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Время по операторам</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>Первый неверный узел</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Что показать</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Графы</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>&amp;Текущая модель</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>&amp;Файл ONNX…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Модели ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>Файл ONNX</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>Чтение графов…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe превращает речь в текст, ничего не отправляя в интернет. Всё необходимое есть в этом установщике.</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Offscribe находится в меню «Пуск». Перетащите запись в окно программы, чтобы получить текст.</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Расшифровать в Offscribe</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>Речь становится текстом, не покидая этого компьютера</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe с моделью base</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>«Расшифровать в Offscribe» в Проводнике</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>Ярлык на рабочем столе</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>Команда для терминала (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>Запись в папку {folder} невозможна. Выберите другую папку.</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Программа Offscribe установлена, но добавить её в PATH не удалось.</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Для Offscribe нужна 64-разрядная Windows 10 (версии 1903 или новее) или Windows 11.</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Программа Offscribe установлена в {earlier}. Чтобы перенести её, сначала удалите её.</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>Чтобы изменить Offscribe для всех пользователей, нужны права администратора.</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Закрытие Offscribe</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Программа Offscribe ещё работает. Закройте её, в том числе в терминалах и у других пользователей, и повторите попытку.</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>Удалить также библиотеку расшифровок, настройки и скачанные модели?

Папка {data} будет удалена навсегда. Ваши записи и экспортированные файлы останутся.</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>Не удалось полностью удалить {data}.</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>Записи</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>Эта клавиша назначена команде «{0}». Сначала уберите её там.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Эта клавиша нужна для ввода текста. Добавьте Ctrl или Alt либо выберите функциональную клавишу.</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>Без клавиши</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>Щёлкните здесь и нажмите нужные клавиши.</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Распознано только нажатие Ctrl, Alt или Shift. Добавьте ещё одну клавишу. Если вы так и сделали, это сочетание уже занято.</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>Поиск говорящих в записи {0}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>В записи {0} найден %Ln говорящий. Щёлкните имя, чтобы изменить его.</numerusform>
            <numerusform>В записи {0} найдено %Ln говорящих. Щёлкните имя, чтобы изменить его.</numerusform>
            <numerusform>В записи {0} найдено %Ln говорящих. Щёлкните имя, чтобы изменить его.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>Говорящие не размечены. {0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Говорящие</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Модели</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>Текст и ваши исправления не изменятся, и тем временем можно продолжать правку.</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>Кто что говорит, определяется заново; каждое имя остаётся за своим голосом.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Разметить</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>Английский</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Китайский</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Немецкий</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Испанский</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русский</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейский</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Французский</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японский</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Португальский</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкий</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Польский</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Каталанский</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Нидерландский</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабский</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Шведский</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Итальянский</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>Индонезийский</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Хинди</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Финский</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Вьетнамский</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Украинский</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческий</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Малайский</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Чешский</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Румынский</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Датский</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Венгерский</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Тамильский</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Норвежский</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Тайский</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>Урду</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>Хорватский</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>Болгарский</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>Литовский</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Латинский</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>Маори</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>Малаялам</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>Валлийский</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Словацкий</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Телугу</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Персидский</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Латышский</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Бенгальский</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Сербский</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Азербайджанский</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Словенский</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Каннада</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Эстонский</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Македонский</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Бретонский</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Баскский</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Исландский</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Армянский</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Непальский</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Монгольский</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Боснийский</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Казахский</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Албанский</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Суахили</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Галисийский</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Маратхи</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Панджаби</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Сингальский</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>Кхмерский</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>Шона</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>Йоруба</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Сомалийский</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>Африкаанс</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>Окситанский</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>Грузинский</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>Белорусский</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Таджикский</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Синдхи</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Гуджарати</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Амхарский</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Идиш</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Лаосский</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Узбекский</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Фарерский</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Гаитянский креольский</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Пушту</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Туркменский</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>Нюнорск</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Мальтийский</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Санскрит</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Люксембургский</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>Бирманский</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>Тибетский</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>Тагальский</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>Малагасийский</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Ассамский</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Татарский</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Гавайский</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>Лингала</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>Хауса</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>Башкирский</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Яванский</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Сунданский</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Кантонский</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>Уровень звука</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>Ваши последние исправления не удалось сохранить, и они будут потеряны.</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>История не ведётся, поэтому всё, что вы не экспортировали, будет потеряно.</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>История будет вестись со следующего запуска. Экспортируйте нужные из текущих расшифровок.</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>Теперь ваши исправления сохранены.</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>Ваши исправления ещё не сохранены; Offscribe продолжает попытки. {0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Не удаётся прочитать {0}. Переустановите Offscribe.</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>Слова появляются здесь по мере того, как их произносят.</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>Живые субтитры остановлены</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Идёт запись</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Живые субтитры</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>Текст дописывается…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>Скрыть субтитры</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Показать субтитры</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>Живой текст</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>Выйти из Offscribe?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Содержание</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>Эти страницы есть только на английском.</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Не удаётся прочитать {0}. Переустановите Offscribe.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>В {name} нет слов для синхронизации: проверьте, тот ли это файл.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>Файл {path} повреждён или не является документом Word: сохраните его заново как .docx или как обычный текст.</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>Для {name} не найдено речи: проверьте, верно ли выбраны запись и звуковая дорожка.</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} не соответствует речи: проверьте, что это текст именно этой записи и на том же языке.</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>Субтитры из {name} не соответствуют речи: проверьте, от этой ли они записи.</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>В строке {line} есть текст, которого не слышно, он пропущен: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>В строках {line}–{last} есть текст, которого не слышно, он пропущен: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>В строке {line} есть текст, который не удалось разобрать; проверьте, звучит ли он здесь: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>Этих слов нет в тексте: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>Субтитры сделаны для другой частоты кадров, их время умножено на {rate:.4f}.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>Субтитры {first}–{last} сдвинуты на {seconds:.2f} с позже.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>Субтитры {first}–{last} сдвинуты на {seconds:.2f} с раньше.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>Субтитры {first}–{last} относятся к части, которой нет в записи, и вставлены здесь в сжатом виде: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>Данных слишком мало, чтобы понять, синхронны ли субтитры, поэтому они оставлены как есть.</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>такого файла нет; проверьте имя и подключён ли диск</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>нет разрешения на чтение; закройте программы, которые используют файл, или проверьте права доступа</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>файл недоступен ({cause}); проверьте имя и ссылки в пути</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>слишком длинное имя или путь; проверьте его или сократите имена файла и его папок</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>не удалось прочитать ({cause}); проверьте диск или подключение и повторите попытку</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>нет звуковой дорожки; выберите запись со звуком</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>нет звуковой дорожки {wanted!r}; выберите одну из этих: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>формат дорожки {number} не удаётся декодировать; экспортируйте её в WAV или MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>содержит {channels} канал, а допустимо не больше {limit}; экспортируйте каналы с речью</numerusform>
            <numerusform>содержит {channels} канала, а допустимо не больше {limit}; экспортируйте каналы с речью</numerusform>
            <numerusform>содержит {channels} каналов, а допустимо не больше {limit}; экспортируйте каналы с речью</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>частота дискретизации {rate:,} Гц, а допустимо от {lowest:,} до {highest:,} Гц; экспортируйте запись с частотой 48 000 Гц</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>файл стал короче во время чтения</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>Запись повреждена на отметке {start}; там могут быть пропущены слова.</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>Запись повреждена с {start} до {end}; там могут быть пропущены слова.</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>На отметке {start} нет звука: он потерян или не был записан.</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>С {start} до {end} нет звука: он потерян или не был записан.</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>Запись обрывается на отметке {start}: остальная часть файла отсутствует.</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>На звуковой дорожке {number} речь не найдена. Выберите другую дорожку этой записи: {tracks}.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>Микрофон не найден. Подключите его и повторите попытку.</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>Выбранный микрофон не найден. Подключите его или выберите другой.</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>Не удаётся открыть микрофон «{name}». Разрешите Offscribe доступ к нему в параметрах конфиденциальности системы и закройте программы, которые его занимают.</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>Эта система не позволяет программам записывать воспроизводимый звук.</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>Выбранные динамики или наушники не найдены. Подключите их или выберите другие.</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>Не удаётся записать звук компьютера. Проверьте, что динамики или наушники подключены и звук воспроизводится.</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>Звуковой сервер системы остановился. Чтобы использовать микрофон, перезапустите Offscribe.</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>Микрофон «{name}» отключён. Всё уже сказанное сохранено. Чтобы продолжить, подключите его снова.</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>Динамики отключены. Всё уже сказанное сохранено. Чтобы продолжить, подключите их.</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>С устройства «{name}» не поступает звук. Проверьте, что звук на нём не отключён и у Offscribe есть к нему доступ.</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>Компьютер ничего не воспроизводит.</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>Запись не велась {length}, пока компьютер был в спящем режиме или не отвечал.</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>Звуковое устройство было отключено в течение {length}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} s</source>
        <translation>
            <numerusform>{count} с</numerusform>
            <numerusform>{count} с</numerusform>
            <numerusform>{count} с</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} min</source>
        <translation>
            <numerusform>{count} мин</numerusform>
            <numerusform>{count} мин</numerusform>
            <numerusform>{count} мин</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation>Не удаётся сохранить запись в {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>Запись остановлена, так как её не удаётся сохранить: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>Запись остановлена: достигнут наибольший размер файла.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>Неизвестное устройство {device!r}: укажите auto, cpu, directml[:N], cuda[:N] или webgpu.</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}. Устройство auto работает и без этого.</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>На этом компьютере нет устройства {device}: выберите одно из имеющихся ({others}).</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>Устройство {device} использовать нельзя ({problem}): выберите устройство auto.</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>Поддержка CUDA не установлена: замените пакет onnxruntime на onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>Поддержка DirectML не установлена: нужны Windows и onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>Поддержка WebGPU не установлена: добавьте пакет onnxruntime-ep-webgpu</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows не может получить список видеоадаптеров, {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>это программный адаптер, а не графический процессор</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>нет файла DirectML.dll, переустановите Offscribe</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>модуль WebGPU не загружается, {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>исчерпал память</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>был сброшен</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>аварийно завершил работу</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>перестал отвечать</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>не смог запустить модель</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>выдал недопустимые числа</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>выдал не те результаты, что ЦП</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>не запустился</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>Диктовка уже включена в другом экземпляре Offscribe. Сначала выключите её там.</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>Для диктовки и повтора нужны разные клавиши.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Пока ничего не продиктовано.</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>Речи не было слышно.</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>Часть речи не удалось расшифровать.</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>Диктовка остановлена через {minutes} мин.</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>Нельзя начать диктовку, так как не удаётся записать данные в {folder}: {reason}.</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>получить список моделей</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>сохранить модели</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>сохранить модель {model}</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>скачать модель {model}</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>подготовить модель {model}</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>удалить {model}</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>прочитать модели говорящих</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>сохранить модели говорящих</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>удалить модели говорящих</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>не удаётся проверить ({type}: {cause})</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}, установленная программа, {system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}, Python {python}, {system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>библиотека {library} не загружается ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt не загружается, поэтому окна нет ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>отсутствуют файлы: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}, с {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>конфликтующие пакеты перезаписывают друг друга: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime не загружается ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>версия ONNX Runtime {version} устарела</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>загружен собственный файл DirectML.dll, {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>вместо {own} загружен файл {path}, возможно устаревший</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>нет файла {path}</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, используется {cores} ядро, с быстрым умножением int8</numerusform>
            <numerusform>{name}, используются {cores} ядра, с быстрым умножением int8</numerusform>
            <numerusform>{name}, используется {cores} ядер, с быстрым умножением int8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, используется {cores} ядро, без быстрого умножения int8</numerusform>
            <numerusform>{name}, используются {cores} ядра, без быстрого умножения int8</numerusform>
            <numerusform>{name}, используется {cores} ядер, без быстрого умножения int8</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>свободно {free} из {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>свободно всего {free} из {total}</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>не найден, поэтому работает ЦП</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}, не используется: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}, не используется: это программный адаптер</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}, использовать нельзя: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}, были сбои: {failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>найдено: {count}</numerusform>
            <numerusform>найдено: {count}</numerusform>
            <numerusform>найдено: {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>не найден</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>у Offscribe нет к нему доступа</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>поддержка звука в Qt не загружается ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}: свободно {free}</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}: свободно всего {free}</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}: запись невозможна ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}: запись невозможна (диск не подключён)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>модель {model} на месте и занимает {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>модель {model} неполная, или её папка исчезла</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}: файл {file} повреждён</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>текущая модель {model} не готова к работе на этом компьютере</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>модель {model} настроена на ЦП в {precision}</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>модель {model} настроена на {gpu} в {precision}</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} пройден за {seconds:.1f} с</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} дал {percent:.0f}% неверных слов</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>драйвер {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{model} в {precision} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>модели в {folder}</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>расшифровки в {folder}</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>тест {model} на cpu</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>тест {model} на {device} в {precision}</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>Эта модель не выдаёт данные внимания (attention), поэтому время слов указано приблизительно.</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 работает только на ЦП: на графическом процессоре используйте fp16 или fp32.</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>Модуль распознавания закрыт.</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>Модуль распознавания {failure}, поэтому был перезапущен.</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>Модуль распознавания снова {failure}: закройте другие программы или выберите модель поменьше.</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>Похоже на речь, но слов разобрать не удалось.</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>Здесь не удалось расшифровать речь: {cause}.</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>модель не выдала ни одного слова</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>слишком много неудачных попыток</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>сбой среды выполнения: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} использовать нельзя ({problem}), поэтому работает ЦП.</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} уже давал сбой с моделью {model}, поэтому работает ЦП; выберите {id}, чтобы попробовать снова.</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} имеет слишком мало памяти для модели {model}, поэтому работает ЦП.</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} прервал работу из-за спящего режима и теперь продолжает её.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}, поэтому работа продолжается на ЦП.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}, поэтому работа продолжается меньшими пакетами.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}, поэтому работа продолжается с полной точностью.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}, поэтому делается ещё одна попытка.</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>Файл {path} создан более новой версией Offscribe: обновите Offscribe или удалите этот файл.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>Не удаётся записать {path} ({cause}): проверьте эту папку.</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>Графический процессор</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>Графический процессор ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (ошибка {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>программный адаптер, в режиме auto не выбирается</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{failure} (модель {model} в {precision})</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>дал сбой</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} не находит графический процессор</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>Непредвиденная ошибка {kind}: {text} (подробности в {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>Непредвиденная ошибка {kind}: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>на {host} нет модели в ревизии {revision!r}; проверьте эту ветку, тег или коммит</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>хаб или фильтр перед ним сообщает, что её там нет (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>хаб или фильтр перед ним сообщает, что файла {file} там нет (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} здесь заблокирован или отказывает в доступе (HTTP {status}); попробуйте другую сеть</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} сейчас её не выдаёт (HTTP {status}); повторите попытку позже</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>вместо {host} отвечает веб-страница: эта сеть блокирует доступ или требует входа; откройте адрес в браузере и повторите попытку</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>сертификат {host} не является доверенным ({reason}); проверьте часы компьютера, а если ваша сеть проверяет трафик, попросите добавить её сертификат в системное хранилище сертификатов</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>прокси-сервер блокирует {host} (HTTP {status}); попросите открыть доступ</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>адрес прокси-сервера или хаба неверен; адрес прокси должен иметь вид http://host:port</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>{host} недоступен ({reason}); проверьте подключение к интернету</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>{host} недоступен через прокси-сервер ({reason}); проверьте подключение к интернету</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} не отвечает; проверьте подключение и повторите попытку</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>соединение с {host} постоянно обрывается; повторите попытку, и скачивание продолжится</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} прислал не ту часть файла {file}; попробуйте другую сеть</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>файл {file} приходит не полностью; повторите попытку, и скачивание продолжится</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>файл {file} приходит повреждённым: что-то в этой сети его изменяет; попробуйте другую сеть</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>Не удаётся прочитать {path} ({cause}): проверьте путь.</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>Файл {path} не является моделью ONNX или обрезан: получите его заново.</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>Вход {name} не является тензором, поэтому этот граф можно просмотреть, но не запустить.</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} не является клавишей: напишите, например, ctrl+alt+space или f9.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl, Alt, Shift и клавишу Windows нельзя использовать отдельно. Добавьте ещё одну клавишу.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Клавиша {key} нужна для ввода текста. Добавьте Ctrl или Alt либо выберите функциональную клавишу.</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>Клавиша {key} занята системой или другой программой. Выберите другую клавишу.</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>В этой раскладке нет клавиши {key}. Выберите другую клавишу.</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>Нет рабочего стола для ввода текста: в DISPLAY не указан работающий X-сервер.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>В macOS Offscribe не может назначить клавишу, действующую в других программах.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>Эта рабочая среда не позволяет Offscribe назначить клавишу, действующую в других программах.</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>Рабочая среда не предоставила Offscribe нужные клавиши.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>Эта рабочая среда не позволяет Offscribe вводить текст в других программах.</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>Та программа запущена от имени администратора, поэтому Windows не позволяет Offscribe вводить в ней текст.</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>Система не пропустила текст.</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>На передний план вышло другое окно, поэтому текст туда не введён.</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>Ни одно окно не было готово принять текст.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Клавиша Ctrl, Alt, Shift или Windows оставалась нажатой, поэтому текст не введён.</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>Та программа не приняла текст.</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>Буфер обмена недоступен.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}: не удаётся записать данные в библиотеку: {reason}.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}: не удаётся записать данные в библиотеку: диск заполнен.</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}: библиотека повреждена. Переместите её в другое место, чтобы начать новую.</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}: расшифровка {name} в библиотеке повреждена. Удалите её из списка в окне и расшифруйте запись заново.</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>Библиотека закрыта.</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}: всё ещё содержит удалённый текст: {reason}. Удалите этот файл.</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>Расшифровка удалена из библиотеки.</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}: не удаётся прочитать: {reason}.</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}: это не та запись, которая была расшифрована, или она с тех пор изменилась.</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>Слишком длинный запрос. Наибольшее число слов: {limit}.</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}: не удаётся сохранить настройки: {reason}.</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}: модель не загружается ({cause}); используйте другую модель.</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>Папки модели {name!r} нет: проверьте путь или укажите размер, например small.</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} — это файл, а не модель: укажите размер, например small, или папку с config.json и model.safetensors.</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>У модели {model} нет config.json: выберите папку, в которой лежат config.json и model.safetensors.</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} — модель типа {model_type!r}, а Offscribe запускает только Whisper и Parakeet: попробуйте small.</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>У модели {model} нет model.safetensors: используйте модель в формате safetensors для Transformers.</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}: в {file} не перечислены файлы с весами; получите модель заново.</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>У модели {model} нет файла {file} с частью весов: получите модель заново.</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>У модели {model} нет tokenizer.json (как и vocab.json с merges.txt): поместите её файлы в папку с tokenizer.json той модели, на основе которой она обучена.</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} — лишь адаптер LoRA: объедините его с базовой моделью и используйте полученную папку.</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} — модель CTranslate2 (faster-whisper), которую Offscribe не читает: используйте модель Transformers, из которой она сделана.</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} — модель whisper.cpp, которую Offscribe не читает: используйте модель Transformers, из которой она сделана.</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} — модель MLX, которую Offscribe не читает: используйте модель Transformers, из которой она сделана.</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>Веса модели {model} есть только в файлах PyTorch .bin: сохраните её через save_pretrained из Transformers, чтобы получить model.safetensors.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>В {folder} несколько моделей sherpa-onnx ({names}): храните каждую в отдельной папке.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>В {folder} несколько моделей sherpa-onnx (одна без имени, {names}): храните каждую в отдельной папке.</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>В {folder} нет файла {file}: скопируйте туда все файлы модели.</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>В {folder} нет файла {file}: в папке моделей говорящих должны быть segmentation.onnx и embedding.onnx.</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>Не удаётся прочитать модель в {folder}: {reason}.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>Не удаётся прочитать {file} ({reason}): проверьте этот файл.</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>Файл {file} обрезан или повреждён: получите его заново.</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} — это веб-страница, а не сам файл: скачайте его кнопкой скачивания на странице.</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}: файл {file} повреждён (это не объект JSON); получите его заново.</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>Файл {file} модели {model} повреждён и скачивается заново.</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>Файл {file} модели {model} был повреждён на диске: повторите попытку, чтобы скачать его заново.</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>Модель {model} отсутствует или повреждена, а запрос никогда не запускает скачивание: сначала скачайте её.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>Не удаётся скачать модель {model}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Не удаётся скачать модель {model}: {reason}. Или скачайте {files} вручную со страницы {page} и поместите в {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Не удаётся скачать модель {model}: {reason}. Ваша копия не подходит. {flaw} Или скачайте {files} вручную со страницы {page} и поместите в {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>Не удаётся заменить повреждённые графы в {folder}: закройте другие экземпляры Offscribe.</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>Недостаточно памяти для подготовки модели {model}: закройте другие программы или выберите модель поменьше.</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>Модель {model} скачивается или подготавливается: остановите это или подождите, а затем удалите её.</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>Модели говорящих скачиваются: остановите это или подождите, а затем удалите их.</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>Модель {model} нужно подготовить заново, а её веса были удалены ради места; они скачиваются снова.</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>Модели {model!r:.100} нет на этом компьютере: скачайте её в Offscribe или используйте одну из этих: {names}.</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>Файл {path} не от модели Parakeet TDT ({cause}): используйте nvidia/parakeet-tdt-0.6b-v3 или её дообученный вариант.</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}: {tensor} отсутствует или не соответствует config.json; возьмите все файлы от одной модели.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>Файл {path} повреждён или относится к другой модели: возьмите все файлы от одной модели.</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>Модель {model} не умеет переводить: используйте small, medium или large-v3.</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>Модель {model} знает только английский: используйте многоязычную, например small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>Модель {model} не знает языка «{language}»: используйте многоязычную, например small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>Модель {model} не знает языка «{language}»: используйте {instead}.</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>Модель {model} не принимает контекст: уберите его или используйте другую модель.</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>У модели {model} нет лучевого поиска: задайте ширину луча 1 или используйте другую модель.</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>Используется модель {model}, лучшая на этом компьютере для этой речи и этих параметров.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>Модель {model} не знает языка «{language}», поэтому эту речь расшифровала модель {other}.</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>Распознаватель закрыт.</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}: собственный звук есть только в одном канале; разметьте говорящих по голосу</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>Собственная речь есть только в одном канале: чтобы различить людей, разметьте говорящих по голосу.</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>Говорящие не размечены. {problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>Не удаётся загрузить модели говорящих из {folder}: скачайте их заново.</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>Не хватило памяти: закройте другие программы и повторите попытку.</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>Модели говорящих прервали работу ({cause}): проверьте, те ли это два файла, и повторите попытку.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Переустановите Offscribe.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Переустановите Offscribe. Если это не поможет, установите среду выполнения Microsoft Visual C++.</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>Установите версию 1.24.4 или новее.</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>Обновите драйвер видеокарты. Пока что работает ЦП.</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>Установите это, чтобы использовать данный графический процессор. Пока что работает ЦП.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>Обновите драйвер видеокарты или выберите устройство {device}, чтобы попробовать снова.</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>Чтобы записывать, подключите микрофон и разрешите доступ к нему в параметрах конфиденциальности.</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>Разрешите доступ в параметрах конфиденциальности системы.</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>Чтобы записывать, установите системные звуковые библиотеки или переустановите Offscribe.</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>Разрешите запись в эту папку или выберите другую.</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>Освободите место или удалите модель, которой не пользуетесь.</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>Выберите другую модель или папку моделей.</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>Получите модель заново или используйте другую. Если не работает ни одна, переустановите Offscribe.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>Обновите драйвер видеокарты или используйте устройство cpu.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>Закройте программы, использующие графический процессор, либо выберите модель поменьше или устройство cpu.</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>Закройте другие программы. {otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>Для модели, созданной для другого языка, это нормально. В ином случае: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>Порт {port} занят, возможно, другим экземпляром Offscribe: закройте ту программу или выберите другой порт.</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>Система не позволяет Offscribe использовать порт {port}: выберите другой порт.</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} не является номером порта: выберите число не больше {highest}.</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>Не удаётся принимать подключения на {host} ({cause}): укажите адрес этого компьютера.</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} не является источником (origin): напишите, например, app://obsidian.md или http://localhost:3000, без пути.</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>Запрос не выполнен: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>Запрос не выполнен из-за непредвиденной ошибки: см. faults.log в папке журналов.</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>только что не удалось прочитать содержимое этой папки; повторите попытку</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>файл изменился во время расшифровки; повторите попытку</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>работа Offscribe прерывалась на этой записи {count} раз; проверьте, воспроизводится ли она</numerusform>
            <numerusform>работа Offscribe прерывалась на этой записи {count} раза; проверьте, воспроизводится ли она</numerusform>
            <numerusform>работа Offscribe прерывалась на этой записи {count} раз; проверьте, воспроизводится ли она</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>Папка {folder} недоступна. Подключите её диск снова.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>Диск с папкой {folder} заполнен. Освободите на нём место.</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>Эту же запись расшифровывает другой экземпляр Offscribe.</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>Папка {folder} недоступна. Отслеживание возобновится, когда она появится.</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>В {name} на этом месте нет звука.</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>Такой длинный фрагмент {name} не помещается в файл WAV.</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} уже существует. Выберите другое имя.</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>Расшифровки для экспорта пока нет.</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} — исходный файл, он никогда не изменяется. Выберите другую папку или формат.</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} не может быть именем файла: уберите символы \ / : * ? &quot; &lt; &gt; и |.</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>Папка {folder} доступна только для чтения. Выберите другую папку для сохранения.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>Не удаётся записать {path}: {reason}. Выберите другую папку для сохранения.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>Не удаётся записать {path}: {reason}. Закройте программы, в которых открыт этот файл, или выберите другую папку для сохранения.</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} указывает на запись или устройство и никогда не заменяется. Выберите другую папку.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>Не удаётся записать {path}: слишком длинное имя. Дайте записи имя покороче.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>Не удаётся записать {path}: слишком длинное имя папки. Выберите другую папку для сохранения.</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>Файл {name} правили вручную, и в созданных сейчас файлах этих правок нет. Исправления, сделанные в окне Offscribe, попадают во все форматы.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Незавершённых заданий, которые эта версия Offscribe не может прочитать: {count}. Они остаются в библиотеке, но не видны в списке. Чтобы расшифровать их записи, добавьте их снова.</numerusform>
            <numerusform>Незавершённых заданий, которые эта версия Offscribe не может прочитать: {count}. Они остаются в библиотеке, но не видны в списке. Чтобы расшифровать их записи, добавьте их снова.</numerusform>
            <numerusform>Незавершённых заданий, которые эта версия Offscribe не может прочитать: {count}. Они остаются в библиотеке, но не видны в списке. Чтобы расшифровать их записи, добавьте их снова.</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>Файл {path} повреждён или не читается, поэтому действуют настройки по умолчанию: исправьте или удалите его.</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} работает с моделью {model} медленнее, чем ЦП, поэтому теперь используется ЦП.</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>с моделью {model} медленнее, чем ЦП</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>Файл {path} отсутствует или повреждён: получите его заново.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>Не удаётся прочитать {path} ({cause}): проверьте, подключён ли диск.</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}: файл обрезан; скачайте модель заново.</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}: {tensor} содержит NaN или бесконечность: файл повреждён или обучение прошло с ошибкой.</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>Файл {path} квантован ({dtype}): используйте исходную модель в fp32, fp16 или bf16.</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>В {folder} необъединённый адаптер LoRA: объедините его с моделью и сохраните заново.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>Не удаётся прочитать {path} ({cause}): проверьте имя.</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>Не удаётся прочитать {path} (это папка): проверьте имя.</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>Файл {path} больше {megabytes:g} МБ: проверьте, тот ли это файл, или разделите его.</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} — документ Word, Excel или другой документ в ZIP-архиве: сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} — документ Word или Excel: сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} — документ PDF: сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} — документ RTF: сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>Файл {path} не текстовый, или его кодировка неизвестна: сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>Файл {path} не в Юникоде, поэтому прочитан как {encoding}. Если буквы искажены, откройте его там, где он выглядит правильно, и сохраните в UTF-8: в Блокноте это Файл &gt; Сохранить как &gt; Кодировка, а в Excel — тип файла CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>Значение {name} должно быть целым числом от 1 до {highest}, а не {value!r}.</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>Значение max_duration должно быть от 0,5 до {highest:g} с, а не {value!r}.</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>Значение min_duration должно быть от 0 до {highest:g} с (max_duration), а не {value!r}.</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>Значение max_reading_speed должно быть от 1 до {highest:g} символов в секунду, а не {value!r}.</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>Значение min_gap должно быть от 0 до {highest:g} с, а не {value!r}.</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>Начало субтитра должно быть раньше его конца и не раньше начала записи.</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>Сегмент можно разделить только между двумя частями его текста.</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>Сегмент должен начинаться раньше своего конца и оставаться между соседними.</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} — это папка или устройство: укажите имя файла.</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} может быть записью и никогда не заменяется: выберите другое имя.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>Не удаётся записать {path} ({cause}): освободите файл или выберите другое место.</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>Файл {path} не в формате JSON ({cause}): откройте расшифровку, сохранённую как json.</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Это не расшифровка Offscribe: в ней нет format_version.</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>У этой расшифровки версия формата {version}, а эта версия Offscribe читает только до {supported}: обновите Offscribe.</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>Эта расшифровка повреждена ({cause}): сохраните её заново.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>нет поля &quot;{name}&quot;</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>поле &quot;{name}&quot; не является числом</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>поле &quot;{name}&quot; не является текстом</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>сегмент {id} заканчивается раньше, чем начинается</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}: в сегменте {id} поля &quot;words&quot; и &quot;text&quot; различаются. Оставлен текст: чтобы изменить слово, измените его в &quot;text&quot;.</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} — не субтитры SRT, WebVTT или ASS и не расшифровка Offscribe в JSON: выберите файл одного из этих видов.</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>В {path} нет субтитров: проверьте, тот ли это файл.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path}, строка {line}: не удаётся прочитать время субтитра, поэтому он пропущен. Исправьте эту строку.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path}, строка {line}: субтитр заканчивается раньше, чем начинается, поэтому он пропущен. Исправьте его время.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path}, строка {line}: число символов в субтитре больше {limit}, поэтому он пропущен. Разделите его.</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: ещё {count} субтитр не удалось прочитать, он пропущен.</numerusform>
            <numerusform>{path}: ещё {count} субтитра не удалось прочитать, они пропущены.</numerusform>
            <numerusform>{path}: ещё {count} субтитров не удалось прочитать, они пропущены.</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>В этой записи не найдено речи: выберите другую или обойдитесь без записи.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>лучшая</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>подходит, но без явного ускорения</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}, постоянные веса</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>не пробовалась: модель слишком велика или уже давала там сбой</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>не хватило времени</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>медленно: прервано</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>медленно: отброшено досрочно</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>нестабильно: текст меняется от запуска к запуску</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>потери выше {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>отличаются знаки препинания или регистр</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>не проверено: эталон fp32 не запустился</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>Ни одну конфигурацию не удалось подтвердить, поэтому ничего не сохранено: дайте больше времени или используйте модель поменьше.</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>Остаётся конфигурация по умолчанию, {device} в {precision}: заметно более быстрой и при этом верной не нашлось.</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>Сохранено: {device} в {precision} работает в {gain:.2f} раза быстрее конфигурации по умолчанию.</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>Конфигурация по умолчанию отклонена. Сохранено: {device} в {precision}, самая быстрая из подходящих, со скоростью {gain:.2f} от прежней.</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary} На некоторые конфигурации не хватило времени.</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary} Это действует, только пока устройство и точность выбираются автоматически, а экономия памяти выключена.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>Не удаётся прочитать {name} как видео ({cause}): проверьте имя и воспроизводится ли файл.</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>В {name} нет изображения для субтитров: выберите видео.</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>У {name} нет субтитров, которые можно добавить в видео.</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>Не удаётся скопировать {name} с дорожкой субтитров ({cause}): выберите вшитые субтитры.</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>Не удаётся перекодировать {name} ({cause}): добавьте субтитры отдельной дорожкой.</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>Ни в одном шрифте на этом компьютере нет символов {letters}: установите подходящий, например Noto Sans.</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>Файл {name} повреждён или неполон, поэтому в копии могут быть пропуски. Проверьте, воспроизводится ли она до конца.</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>Словарь {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>Словарь {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>больше {megabytes} МБ: оставьте только имена, термины и исправления.</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>содержит JSON или веб-страницу: пишите в каждой строке один термин или одну пару «услышано =&gt; нужно».</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>(строка {number}) {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>содержит стрелку в обратную сторону: пишите «услышано =&gt; нужно».</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>содержит больше одной стрелки: пишите в строке одну пару «услышано =&gt; нужно».</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>не содержит текста с одной стороны стрелки: пишите «услышано =&gt; нужно».</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>содержит незакрытую кавычку: закройте её в той же строке.</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>исправляет {heard!r} на {wanted!r}, а строка {earlier} — на {other!r}: оставьте что-то одно.</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>смешивает список с исправлением: разнесите их по отдельным строкам или возьмите текст с запятой в кавычки.</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>содержит два столбца, а это могут быть и два термина, и исправление: напишите {first} =&gt; {second}, или озаглавьте столбцы heard и wanted, или поместите каждый термин в отдельную строку.</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>содержит больше ячеек, чем в заголовке: возьмите ячейку с разделителем в кавычки.</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>содержит элемент, в котором символов больше {limit}: поместите каждый термин в отдельную строку.</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>Файл {path} не от стандартной модели Whisper: {cause}.</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}: в весах нет {tensor}; используйте полную модель Whisper с её собственным config.json.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}: веса не соответствуют config.json ({tensor} имеет форму {shape}, а не {expected}); возьмите то и другое от одной модели.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}: веса не соответствуют config.json (число слоёв в {side} больше {layers}); возьмите то и другое от одной модели.</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}: словарь токенов размером {size} не относится к Whisper; используйте другую модель.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}: токенизатор повреждён или относится к другой модели; скопируйте туда tokenizer.json модели, на основе которой обучена эта.</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} — не модель Whisper из sherpa-onnx (в метаданных нет пригодного значения {key}): Offscribe запускает только модели Whisper.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>Файл {path} повреждён или относится к другой модели: возьмите тот, что прилагался к графам.</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>Структура {folder} отличается от обычной для Whisper в sherpa-onnx: используйте файлы для ЦП, а не для NPU.</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} не подходит к {encoder}: возьмите оба файла от одной модели.</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} не загружается ({cause}): получите модель заново.</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>На каких языках будут ваши записи?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>Язык {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Других нет</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>Основной язык</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>Для этого компьютера рекомендуется модель {0}.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>Час звука займёт около {0} мин на процессоре, а на видеокарте меньше.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>Час звука займёт около {0} мин.</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>Она уже есть на этом компьютере.</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>Нужно скачать {0}.</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>А пока можно начать с модели {0}.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Использовать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>Подготовка модели {0}…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>Модель {0} готова и работает без интернета. В окне «Модели» можно освободить большую часть занятого ею места.</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Модели…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>Модели говорящих</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>Поиск моделей говорящих…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>Модели говорящих есть на этом компьютере и работают без интернета.</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>Удалить модели говорящих?</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>Их можно будет скачать снова.</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>Поиск модели {0}…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>Модель {0} есть на этом компьютере и работает без интернета.</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Удалить {0}?</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Её можно будет скачать снова.</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>Предыдущая большая модель</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>Первая большая модель</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>Только английский; самая быстрая, черновики</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>Только английский; быстрая, для чёткой речи</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>Только английский; точная, для большинства ПК</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>Только английский; точнее, но медленная</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>Только английский; облегчённая small</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>Только английский; облегчённая medium</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>Только английский; облегчённая large-v2</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>Только английский; облегчённая large-v3</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>Только английский; новейшая облегчённая large-v3</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>Различение голосов, вместе с любой моделью выше</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>Для чего</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>На диске</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Выбрать</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Скачать</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>&amp;Освободить место…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>&amp;Добавить с Hugging Face…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>До&amp;бавить папку…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Перенести…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>Где хранить модели</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Хранятся в</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>Перенос моделей…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>Теперь модели хранятся в {0}.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Скачана</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Неполная</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Используется</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>Выбрана, не скачана</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Добавить с Hugging Face</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>Идентификатор или адрес модели</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Укажите идентификатор модели Whisper или Parakeet либо адрес её страницы.</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>Папка с моделью распознавания речи</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>Освободить {0}, занятые моделью {1}?</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>Она продолжит работать без интернета на процессоре. Для видеокарты или другой точности, а возможно, и после обновления Offscribe её придётся скачать снова.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Освободить</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>Освобождение места…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>Освобождено: {0}.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Удаление…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>Ваша собственная папка останется.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>Модели нужны записям в очереди. Дождитесь их расшифровки или отмените её.</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>Исправить везде</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>Добавить в словарь</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>«{0}» заменено на «{1}». Других мест с «{0}»: {2}.</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>Предпочитать «{1}» в будущих записях?</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>Имя для «{0}»</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>Прослушать: {0}</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>Прослушать (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 воспроизводит голос. Чтобы объединить двух говорящих, дайте им одно имя.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>Заметка удалена.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Заметка</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>Цитата скопирована.</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} цитаты</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>Экспортировать цитаты</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>Сохранить фрагмент звука</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>Не удаётся сохранить {0}: {1}. Выберите другую папку.</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>Сохранение {0}…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Сохранено: {0}.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Удалить заметку</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Закладка</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>Многим терминалам нужно одно из двух последних сочетаний.</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>&amp;Начинать с новой строки по словам «{0}» или «{1}»</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>Нажимать &amp;для этого Enter (может отправить сообщение)</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Микрофон</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Клавиша</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>&amp;Режим клавиши</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>Клавиша &amp;повтора текста</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>&amp;Способ ввода текста</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>Клавиши &amp;вставки</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>Пропускать «э-э» &amp;и «эм»</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>Показывать слова, пока &amp;я говорю</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>Не выключать микрофон (если &amp;гарнитура долго включается)</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>Язык, качество живого текста и словарь — те же, что для кнопки «Записать».</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Диктовка Offscribe</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>Отрывок расшифровывается заново…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>Часть речи в нём не удалось расшифровать.</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>В нём не найдено речи.</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>Отрывок готов. Он будет вставлен, когда вы снова откроете его расшифровку.</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>За это время вы изменили отрывок, поэтому он остаётся как есть. Модель {0} услышала: «{1}»</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>Модель {0} услышала те же слова.</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>Расшифровано заново. Команда «Отменить» вернёт: «{0}»</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>Отрывок остаётся прежним. {0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Качество</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>Будут заменены только эти слова, и замену можно отменить. Тем временем можно продолжать правку.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Расшифровать</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>Пока открыта запись, эти клавиши работают во всех программах: {0}. Коротко нажмите первую для воспроизведения или паузы либо удерживайте её, как педаль.</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Изменить клавиши…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>Здесь клавиши воспроизведения не могут работать в других программах. {0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>Эту запись нельзя здесь воспроизвести.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>Динамики или наушники не найдены. Подключите их, чтобы слушать.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Воспроизвести</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>Неизвестная модель {name!r}: выберите модель в меню Файл &gt; Модели или укажите там идентификатор Hugging Face либо папку.</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>Неизвестная модель {name!r} (может быть, {guess}?): выберите модель в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} — лишь указатель Git LFS: скачайте в эту папку сам файл.</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>В {folder} нет файлов модели {model}.</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>Модель {model} подготовлена. Теперь можно освободить {size} на диске в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>У модели {model} нет скачанных весов, которые можно удалить ради места.</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>Для этого нужны веса модели {model}, удалённые ради места: скачайте её снова в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>Модель {model} не умеет определять язык речи: выберите язык или скачайте модель {detector}, которая это умеет. {cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} не принимает токен, сохранённый на этом компьютере; проверьте имя и токен</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>Не удаётся {action} (папка {folder}; {reason}): проверьте эту папку или выберите другую в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>В папке {folder} недостаточно места, чтобы {action}: освободите место или выберите другую папку в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>В папке {folder} недостаточно места, чтобы {action}: освободите {size} или выберите другую папку в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>её нет на этом компьютере, а скачивание с Hugging Face здесь отключено; выберите имеющуюся модель</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>адрес Hugging Face, заданный на этом компьютере, недействителен; попросите его исправить</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>токен Hugging Face, заданный на этом компьютере, недействителен; попросите его исправить</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} не принимает токен, заданный на этом компьютере; проверьте имя и токен</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>доступ к ней ограничен; примите условия на странице {page}, скачайте там её файлы и добавьте их папку в меню Файл &gt; Модели</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>здесь нет такой папки, а на {host} нет общедоступной модели с таким именем; проверьте имя</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>прокси-сервер требует пароль; обратитесь к администратору сети или попробуйте другую сеть</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Недостаточно памяти для этой модели: закройте другие программы, выберите качество пониже или включите «Использовать как можно меньше памяти» в разделе Настройки &gt; Дополнительно.</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>Не удаётся запустить модель ({cause}): выберите точность fp32 в разделе Настройки &gt; Дополнительно или другое качество.</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>Процессор не может считать в fp16: выберите другую точность в разделе Настройки &gt; Дополнительно или видеокарту.</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>это папка, а не запись; выберите файл в ней</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>это канал или устройство, а не запись; сначала сохраните звук в файл</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>это список воспроизведения или ссылка, а не запись; выберите сами записи</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>это веб-страница, а не запись; скачайте запись заново</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>файл пуст (0 байт); скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>файл неполон: в нём есть тег, но нет звука; скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>файл неполон: он заканчивается раньше, чем начинается звук; скопируйте или скачайте его заново</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>файл неполон или повреждён: нет индекса; скопируйте или скачайте его заново либо дождитесь окончания записи</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>файл неполон или повреждён: нет части заголовка; скопируйте или скачайте его заново либо дождитесь окончания записи</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>файл неполон или повреждён: нет начала; скопируйте или скачайте его заново либо дождитесь окончания записи</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>не читается как аудио- или видеофайл; проверьте, воспроизводится ли он, или экспортируйте его в WAV или MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>запись не удаётся декодировать: она повреждена, неполна или защищена от копирования; проверьте, воспроизводится ли она</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>длится больше допустимого ({hours} час); разделите запись на более короткие</numerusform>
            <numerusform>длится больше допустимого ({hours} часа); разделите запись на более короткие</numerusform>
            <numerusform>длится больше допустимого ({hours} часов); разделите запись на более короткие</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>В {folder} нет графов {precision}: выберите точность {choices} в разделе Настройки &gt; Дополнительно.</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>Файл {path} изменён или создан не в Offscribe, поэтому оставлен как есть. Переименуйте его или экспортируйте в другую папку.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}: не удаётся открыть библиотеку: {reason}. Проверьте эту папку и её диск.</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}: библиотека доступна только для чтения. Проверьте права доступа и диск.</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}: библиотека создана более новой версией Offscribe. Обновите Offscribe.</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>Запрос к имени {host!r:.100} отклонён: укажите в той программе адрес, приведённый выше.</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>Запрос от {origin!r:.100} отклонён: если вы доверяете этому источнику, добавьте его в «Разрешённые веб-приложения».</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>это не обычный файл; сначала сохраните запись в файл</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Закройте другие программы, выберите качество пониже или включите «Использовать как можно меньше памяти» в разделе Настройки &gt; Дополнительно.</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>Удалите эти пакеты с помощью pip, затем установите только {kept}.</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>Скачайте {model} в меню Файл &gt; Модели или расшифруйте что-нибудь, подключившись к интернету.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>Удалите {model} в меню Файл &gt; Модели.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>Удалите {model} в меню Файл &gt; Модели, затем скачайте заново.</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>Выберите точность fp32 в разделе Настройки &gt; Дополнительно. {otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>Ни одну конфигурацию не удалось подтвердить, поэтому ничего не сохранено: причину может показать команда «Проверить компьютер».</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}: вычислитель {device} {failure}; попробуйте команду «Проверить компьютер».</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}: вычислитель {device} {failure}; возможно, файлу нужны другие входные данные вместо случайных.</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>Число значений на входе {name} составило бы {count:.3g}, поэтому этот граф можно просмотреть, но не запустить.</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>скачать {0}</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}, на этом компьютере</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>На этом компьютере</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln запись</numerusform>
            <numerusform>%Ln записи</numerusform>
            <numerusform>%Ln записей</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Удалить {0}?</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>Это можно отменить в течение минуты. Затем текст, ваши исправления и все прежние версии будут удалены навсегда. Записи и экспортированные файлы останутся.</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>Сразу удалить навсегда</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Удалить навсегда</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>Удалено: {0}.</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>Где теперь {0}?</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>Запись для {0}</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} — другой файл. Всё равно использовать его?</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>Если это другая или обрезанная запись, время слов с ней не совпадёт.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Использовать</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0} Пока это не исправлено, расшифровки хранятся только до выхода из программы, поэтому экспортируйте их.</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>Осталось: {0}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>История не ведётся</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>&amp;Возобновить очередь</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>Приос&amp;тановить очередь</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>Модель {0} подготавливается для этого компьютера. Это нужно только один раз.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>Пропущен %Ln файл: это текст, а не запись.</numerusform>
            <numerusform>Пропущено %Ln файла: это текст, а не записи.</numerusform>
            <numerusform>Пропущено %Ln файлов: это текст, а не записи.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>Модель нужно один раз скачать. Подключитесь к интернету или выберите другую.</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>Не удаётся начать расшифровку. {0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Модели…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>Готово. Расшифровано: {0}. С ошибкой: {1}.</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>Всё расшифровано.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>История не ведётся, поэтому список диктовок пуст.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Пока ничего не продиктовано.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>&amp;Удалить все</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Ожидание речи…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Остановить запись</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Записать</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>П&amp;родолжить запись</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>&amp;Приостановить запись</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>Текст отстаёт на {0} с. Ничего не теряется. Чтобы он успевал, выберите более быстрое качество живого текста.</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Модель {0} подготавливается для этого компьютера. Сказанное за это время не потеряется.</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0} Звук по-прежнему сохраняется и будет расшифрован после остановки.</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>Живого текста нет.</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0} Всё сказанное до этого сохранено.</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>Запись {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>Параметры записи…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Закончить позже</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>Часть речи не удалось расшифровать.</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>Звук сохраняется, пока вы говорите</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>Ничего не сохраняется</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Загрузка модели…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>Авто: лучшее, что успевает за речью</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>&amp;Только субтитры: ничего не сохранять</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>&amp;Показывать субтитры поверх других окон</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>Звук компьютера — это всё, что звучит в динамиках или наушниках, например совещание или видео.</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>&amp;Звук компьютера с</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>&amp;Источник звука</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>&amp;Качество живого текста</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>Текущие динамики или наушники</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>Неподключённое устройство</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>Искать во всех расшифровках</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Результаты поиска</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>Совпадение в имени</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>Первые результаты: %Ln</numerusform>
            <numerusform>Первые %Ln результата</numerusform>
            <numerusform>Первые %Ln результатов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>Найдено: %Ln</numerusform>
            <numerusform>Найдено: %Ln</numerusform>
            <numerusform>Найдено: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>Разрешить &amp;другим программам на этом компьютере использовать Offscribe</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>Сервер выключен</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>Нет. Для Obsidian введите app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>&amp;Отвечать также программам в Docker Desktop</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Тогда программы, рассчитанные на расшифровку OpenAI, работают без интернета, пока открыто окно Offscribe. Укажите в них этот адрес, модель whisper-1 и любой ключ. Для Bazarr уберите /v1.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Порт</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>&amp;Разрешённые веб-приложения</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Разделы настроек</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Отслеживание папок</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Дополнительно</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>Язык изменится при следующем запуске Offscribe.</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>Без истории новые расшифровки не сохраняются: если их не экспортировать, они исчезнут при выходе. Уже имеющиеся скрываются, но не удаляются.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Оформление</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>&amp;Язык интерфейса</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>&amp;Уведомлять, когда всё расшифровано</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>&amp;Вести историю расшифровок</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>На языке речи</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>В переводе на английский</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычное</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>Чувствительное, для тихих или далёких голосов</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>Выключено: слушать всё</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Как распознано</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>Упрощённые</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Традиционные</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>Предложение в ожидаемом стиле и на ожидаемую тему</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>&amp;Писать текст</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>&amp;Говорящие</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>Мо&amp;дели говорящих</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>&amp;Обнаружение речи</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>Китайские &amp;иероглифы</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>&amp;Контекст</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Словарь…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Модели…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>Эти настройки действуют для записей, которые вы добавите после этого.</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>&amp;Автоматически экспортировать каждую готовую расшифровку</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Добавить папку…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Отслеживать папку</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Не отслеживать</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Пока окно Offscribe открыто, программа расшифровывает записи в этих папках и все, что в них появляются.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>&amp;Ширина луча</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>&amp;Точность</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>&amp;Потоки процессора</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>При ширине луча 5 рассматривается больше вариантов: чуть точнее, но медленнее.</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>&amp;Использовать как можно меньше памяти</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>Пробует процессор и видеокарты и оставляет самую быструю из верных конфигураций.</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>Ищет неполадки, подсказывает решения и составляет отчёт для сообщения об ошибке.</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>Для разработчиков: узлы модели, где и как долго они выполняются.</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>Все субтитры</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>Начиная с выбранного</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>Какие субтитры</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>Измерить до указателя</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>Введите число (с минусом, чтобы сдвинуть раньше). Или выберите субтитр, поставьте указатель воспроизведения туда, где он должен начинаться, и измерьте.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвинуть</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>Сдвинуть время</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>Сначала выберите субтитр.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Новая клавиша</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Без клавиши</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Сбросить все</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>Чтобы изменить клавишу, выберите команду, нажмите Enter, а затем новую клавишу.</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Растяжение</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Закрыть панель</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>Инструменты для всех субтитров</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>Не удаётся записать {0}. Проверьте, что на диске есть место и он не защищён от записи.</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Программа Offscribe уже открыта, но не отвечает. Закройте её и повторите попытку.</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>Микрофон по умолчанию</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Неподключённый микрофон</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Звук компьютера</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} и звук компьютера</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>Новый говорящий</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Говорящий &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>&amp;Новый говорящий</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>Скачаются, когда понадобятся</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>Скачать вместо этого</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Указать папку…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>Папка с segmentation.onnx и embedding.onnx</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>Без разметки</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>По голосу, сколько бы их ни было</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>По каналам, как в записи звонка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln человек, по голосу</numerusform>
            <numerusform>%Ln человека, по голосу</numerusform>
            <numerusform>%Ln человек, по голосу</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>&amp;Пропустить это слово</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>&amp;Добавить в словарь</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>Нельзя проверить орфографию: у этого текста нет единого языка.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>Для языка «{0}» нет орфографического словаря. Поместите его файлы Hunspell (.dic и .aff) в папку.</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Открыть параметры</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>Для языка «{0}» нет орфографического словаря. Добавьте этот язык в параметрах Windows.</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>Орфографических ошибок нет.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{0}%</source>
        <translation>{0}%</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Подготовка…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Синхронизация</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Расшифровывается</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>Часть речи пропущена</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Не экспортировано</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>Нет речи</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ваш текст</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>С правками</translation>
    </message>
    <message>
        <source>{0}.</source>
        <comment>Ends a sentence</comment>
        <translation>{0}.</translation>
    </message>
</context>
<context>
    <name>StretchForm</name>
    <message>
        <source>First point, as it is</source>
        <translation>Первая точка, как есть</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>Первая точка, как должно быть</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>Вторая точка, как есть</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>Вторая точка, как должно быть</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Точка 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Точка 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>Для субтитров, которые постепенно расходятся с речью. Выберите субтитр ближе к началу, поставьте указатель воспроизведения туда, где он должен начинаться, и нажмите «Точка 1». Повторите ближе к концу и нажмите «Точка 2».</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>Растянуть время</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>Задайте две разные точки, сохранив их порядок.</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>В&amp;оспроизвести субтитр</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>&amp;Изменить текст</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>&amp;Ввести время</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>&amp;Курсив</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>Поместит&amp;ь сверху или снизу</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>Снов&amp;а оформлять по стилю</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Разделить</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>О&amp;бъединить со следующим</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>Вс&amp;тавить субтитр</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>&amp;Начало по указателю (вход)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>Коне&amp;ц по указателю (выход)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>&amp;На кадр раньше</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>На &amp;кадр позже</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>Н&amp;ачало на кадр раньше</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>На&amp;чало на кадр позже</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>Конец на кадр &amp;раньше</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>Конец на кадр &amp;позже</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>&amp;Указатель на кадр назад</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>Указатель на кадр &amp;вперёд</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>С&amp;ледующая проблема</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>&amp;Предыдущая проблема</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>&amp;Стиль</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>С&amp;двинуть время всех субтитров</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>Растянуть ме&amp;жду двумя точками</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>Прив&amp;язка к словам и кадрам</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>Ув&amp;еличить масштаб</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Уменьшить &amp;масштаб</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>Просмотр во весь &amp;экран</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>То&amp;чный сдвиг</translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Телевидение</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Стриминг</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Для детей</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>Вертикальное видео</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>Символов в строке</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Строк</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Символов в секунду</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>Не короче, с</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>Не дольше, с</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>Промежуток, с</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>Показывать имена говорящих</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>Выделять звучащее слово</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>Стиль и время</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Enter: готово · Shift+Enter: новая строка · Ctrl+K: разделить здесь · Esc: отмена</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>Создание субтитров…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>Звуковая волна с субтитрами</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>Размечать, кто что говорит, в записях, которые вы добавите далее</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}: для записей, которые вы добавите далее</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Любой язык</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>Перевести на английский</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Качество</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Устройство</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Говорящие</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>Текущая расшифровка останется, пока не будет готова новая.</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>Исправленная вами расшифровка сохранится, а новая появится в списке рядом с ней.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Расшифровать</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>У этих субтитров пока нет записи. Выберите её, чтобы появились изображение и звук.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>Записи больше нет в {0}, поэтому её нельзя воспроизвести.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>В этой расшифровке нет «э-э» и «эм».</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}, в переводе на английский</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>Эта расшифровка пуста.</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>В этой записи не найдено речи.</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>Ваш текст появится здесь, когда будет прослушана вся запись.</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>Текст появляется здесь по мере распознавания.</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>Очередь приостановлена. Возобновите её кнопкой под списком.</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>Эта запись ждёт своей очереди.</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>Расшифровки пока нет.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>Остановлено до завершения. Можно продолжить с того же места.</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>Идёт повторная расшифровка. Этот текст останется, пока не будет готов новый.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>Часть речи не удалось расшифровать: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать все</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>Offscribe пробует разные способы запуска модели {0} на этом компьютере и оставляет самый быстрый из тех, что дают верный текст. Это займёт до двух минут. В это время не нагружайте компьютер.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Обработчики</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>&amp;Принимать только тот же текст, что и при полной точности</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Начать</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>Начать &amp;с моей записью…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>&amp;Вернуть по умолчанию</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>Запись с речью</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>Записи в очереди помешают замерам. Дождитесь их расшифровки или отмените её.</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>Проверка конфигураций…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>Модель снова работает в конфигурации по умолчанию.</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>Возврат…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>Прежних версий пока нет. Они появляются, когда вы исправляете текст.</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>Версия восстановлена. Та, которую она заменила, тоже сохранена.</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Изменения после этой версии</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Восстановить эту версию</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>Оригинал
До всех исправлений</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>Во время работы</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>Перед крупным изменением</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>Перед восстановлением версии</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>С тех пор изменилось %Ln слово. Восстановление вернёт зачёркнутое.</numerusform>
            <numerusform>С тех пор изменились %Ln слова. Восстановление вернёт зачёркнутое.</numerusform>
            <numerusform>С тех пор изменилось %Ln слов. Восстановление вернёт зачёркнутое.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>Слова те же, что и сейчас; время или разбивка могут отличаться.</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>Видео ещё сохраняется, и сохранение будет прервано.</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>Сохранение видео…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>Сохранение {0}</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Сохранено: {0}.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>Уагадугу
фотограмметрия
оф скрайб =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>Впишите имена и термины, которые часто распознаются неверно, по одному в строке. Чтобы что-то исправлялось всегда, напишите то, что слышится, затем =&gt;, затем то, что нужно. Это действует для записей, которые вы добавите после этого.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Добавить из файла…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>Не удаётся сохранить словарь: {0}.</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Добавить из файла</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Что обнаружено</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>Выберите строку, чтобы перейти к этому месту в записи.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>Позиция в записи</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>У меня есть текст</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Попробовать на примере</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>Перетащите записи сюда</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>Аудио, видео, субтитры или целые папки, любой длительности.</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>Ваши записи никогда не покидают этот компьютер.</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>С первой записью начнётся скачивание модели {1} ({0}).</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>осталось {0} с</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>осталось {0} ч {1} мин</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>осталось {0} мин</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>Подключение для скачивания моделей говорящих…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>Скачивание моделей говорящих: {done} из {all}. Это нужно только один раз.</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>Подключение для скачивания модели {model}…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>Скачивание модели {model}: {done} из {all}. Это нужно только один раз.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>The pattern of the date under a document&apos;s title, in Qt&apos;s letters</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>Говорящий {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>(Речь до {0} не удалось расшифровать.)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>Чтобы послушать, выберите запись:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>Первый субтитр закончился бы раньше, чем начнётся запись.</translation>
    </message>
</context>
</TS>
