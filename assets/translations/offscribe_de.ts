<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie führt die Whisper-Modelle von OpenAI und Parakeet von NVIDIA (CC BY 4.0) mit ONNX Runtime aus und verwendet Qt und FFmpeg unter der LGPL.</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt. Im Handbuch steht, wie Sie eine Übersetzung korrigieren oder eine Sprache hinzufügen.</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>Aus Sprache wird Text, und nichts verlässt Ihren Computer.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>Audio und Video</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>Manuskripte und Untertitel</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>Oder den Text hier einfügen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>Ein Manuskript (Word, Markdown oder reiner Text) erhält Zeiten und behält seine Schreibweise. Asynchrone Untertitel werden korrigiert. Ihre Datei wird nicht verändert.</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Aufnahme</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Synchronisieren</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>Eine Neuinstallation kann helfen.</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Älteste</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>Nach Projekt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Offscribe-Live-Untertitel</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>Live-Untertitel ausblenden</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>Beste verfügbare (auto)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>Am schnellsten (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>Schnell (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>Ausgewogen (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>Genau und schnell (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>Genau (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>Sehr genau (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>Am besten (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>Das genaueste Modell auf diesem Computer für die Sprache der jeweiligen Aufnahme</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>Rohfassungen bei deutlicher Sprache</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>Deutliche Sprache, auf älteren Computern</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>Jede Sprache, auf den meisten Computern</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>Empfohlen für 25 europäische Sprachen</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>Schwierige Aufnahmen; ohne Grafikkarte langsam</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>Fast das beste, aber schneller; kann nicht übersetzen</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>Die wenigsten Fehler; braucht einen starken Computer</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>Mehrere Sprachen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>Auf&amp;nahmen oder Untertitel öffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>&amp;Ich habe den Text…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>Bei&amp;spiel ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelle…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>Welches Modell passt &amp;zu mir?</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Wortliste…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>&amp;Schnellste Konfiguration finden…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>&amp;Computer prüfen…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>&amp;Modell untersuchen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkombinationen</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>&amp;Protokolldatei anzeigen</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>Über &amp;Offscribe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wie&amp;derholen</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>&amp;Frühere Versionen…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>&amp;Ganzes Transkript kopieren</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Weitersu&amp;chen</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rückwärts suc&amp;hen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erse&amp;tzen…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>Alle Tra&amp;nskripte durchsuchen</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>&amp;Nächstes unsicheres Wort</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>&amp;Vorheriges unsicheres Wort</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>„Äh“ &amp;und „ähm“ entfernen</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>Seg&amp;ment hier teilen</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>Mit nächstem Segment &amp;verbinden</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>&amp;Zeiten anpassen</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>Diesen Namen überall &amp;korrigieren</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>&amp;Hervorheben oder Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>&amp;Zu den Notizen</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>Zitate &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>Sprecher &amp;kennzeichnen…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>&amp;Gesprochen von</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>&amp;Diesen Sprecher zusammenführen mit</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Sprecher &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>Kennzeichnung &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>A&amp;bspielen</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>Als Zi&amp;tat kopieren</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Anleitungen</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Dieses Wort ist richtig</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>&amp;Jedes unsichere Wort abspielen</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>Diesen Namen &amp;zur Wortliste hinzufügen</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>&amp;Passage neu transkribieren…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>Nächster &amp;Rechtschreibfehler</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>T&amp;on als Ausschnitt speichern…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>&amp;Sprecher benennen…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>Ab &amp;Cursor abspielen</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>5 Sekunden &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>5 Sekunden &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>La&amp;ngsamer</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>Auswahl &amp;in Schleife abspielen</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>L&amp;auter</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Leiser</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>Nach &amp;einer Pause etwas zurückspulen</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>Beim &amp;Tippen warten</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>Tasten &amp;und Pedale wirken in jedem Programm</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>&amp;Wort per Klick abspielen</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Warteschlange anhalten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>Erneut &amp;versuchen</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>Neu &amp;transkribieren…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>Als Näc&amp;hstes transkribieren</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Nach oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Na&amp;ch unten</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>Einem &amp;Projekt zuordnen…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>&amp;Im Ordner anzeigen</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>Aufnahme &amp;suchen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>&amp;Ein Segment pro Zeile</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>Unsichere &amp;Wörter markieren</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>&amp;Rechtschreibung prüfen</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Text vergrößern</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Text &amp;verkleinern</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>&amp;Normale Textgröße</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>&amp;Zu den Aufnahmen</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>Z&amp;um Transkript</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>Zu &amp;den Untertiteln</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>A&amp;ufnahme anhalten</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>Au&amp;fnahmeoptionen…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>Über &amp;anderen Fenstern anzeigen</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>&amp;Untertitel vergrößern</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>Untertitel &amp;verkleinern</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>&amp;Kontrast ändern</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>&amp;In jedes Programm diktieren</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>&amp;Diktatoptionen…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>&amp;Letzte Diktate…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Sprecher</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>&amp;Untertitel</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>Wa&amp;rteschlange</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>&amp;Diktat</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>&amp;Wörter prüfen</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>&amp;Auswahl zuweisen an</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>&amp;Live-Untertitel</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>D&amp;arstellung</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>Hier kann nicht geteilt werden: Jede Hälfte braucht etwas Text und etwas Zeit.</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>Kein Untertitel verstößt gegen eine Regel des Stils.</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>Überlappt den nächsten um {0} s</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>Zeile zu lang: {0} Zeichen, höchstens {1}</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>Zu viele Zeilen: {0}, höchstens {1}</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>Zu kurz: {0} s, mindestens {1}</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>Zu lange sichtbar: {0} s, höchstens {1}</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>Zu schnell: {0} Zeichen pro Sekunde, höchstens {1}</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>Zu nah am nächsten: {0} s, mindestens {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>Untertitel: {0} · Mit Problemen: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>Untertitel: {0} · Keine Probleme</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>Text des Untertitels</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>Automatisch ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (nicht gefunden)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Mikrofon</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>Ich habe den Text</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>Sprecher kennzeichnen</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Neu transkribieren</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Computer prüfen</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>Schnellste Konfiguration finden</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>Modell untersuchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>{0} ersetzen?</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>Eine Datei mit diesem Namen ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkombinationen</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>Über Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>Zu prüfende Stellen</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>Sprecher benennen</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>Aufnahmeoptionen</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>Passage neu transkribieren</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Anleitungen</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>Zum Starten und Stoppen drücken</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>Beim Sprechen gedrückt halten</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>Offscribe bei der &amp;Anmeldung im Infobereich starten</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Standardmikrofon</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Ein nicht angeschlossenes Mikrofon</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>Das System hat das nicht zugelassen: {0}.</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>In jedes Programm diktieren</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>Diktatoptionen</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>Letzte Diktate</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>In einem beliebigen Programm eine Taste drücken und sprechen: Der Text erscheint am Cursor</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>Das Diktat bleibt eingeschaltet. Zum Beenden verwenden Sie das Menü dieses Symbols.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>Unter macOS hat Offscribe keine eigene Taste und kann nicht tippen. Weisen Sie in der App „Kurzbefehle“ dem Befehl „{0}“ eine Taste zu. Der Text kommt in die Zwischenablage, aus der Sie ihn einfügen können.</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>Dieser Desktop gibt Offscribe keine Taste. Weisen Sie in seinen Tastatureinstellungen dem Befehl „{0}“ eine zu. Erlaubt er auch das Tippen nicht, kommt der Text in die Zwischenablage.</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>Dieser Desktop bittet Sie, die Tasten zu bestätigen und das Tippen zu erlauben. Mit Esc lässt sich hier nicht abbrechen.</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>Starten, sprechen und stoppen.</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>{0} gedrückt halten, sprechen und loslassen.</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>{0} drücken, sprechen und erneut drücken.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Warten auf das Mikrofon…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Hört zu</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Schreibt…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc bricht ab</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason} Der Text liegt in der Zwischenablage: Fügen Sie ihn ein.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason} Der Text bleibt erhalten: Klicken Sie an die gewünschte Stelle und drücken Sie {key}.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason} Der Text bleibt erhalten: Sie können ihn über den Hinweis im Offscribe-Fenster kopieren.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Das Modell {0} wird für diesen Computer vorbereitet. Was Sie inzwischen sagen, geht nicht verloren.</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>Diktieren</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>Letztes Diktat wiederholen</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>Diktatoptionen…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>&amp;Fenster öffnen</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>Der Bericht enthält weder Text aus Transkripten noch einen Benutzernamen.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>Etwas stimmt nicht. Bei jedem Ergebnis steht, was zu tun ist.</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>Nichts ist defekt, aber einiges sollten Sie sich ansehen.</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>Alles funktioniert.</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>Absätze</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>mit Zeiten</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>ohne Zeiten</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>Zeitangabe alle</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>Absätze oder Sätze</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>Sekunden zwischen zwei Zeitangaben</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Sprechernamen</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>Titel und Datum</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>Pausen markieren</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Zeilennummern</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>Zum Öffnen oder Transkribieren ablegen</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>Es gibt keine unsicheren Wörter.</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>Das Transkript wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Offscribe kann nicht gestartet werden.</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>Sie können weiterarbeiten. Wenn es erneut passiert, starten Sie Offscribe neu und melden Sie den Fehler mit der Protokolldatei.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Ein Fehler ist aufgetreten.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Protokoll anzeigen</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln Transkript</numerusform>
            <numerusform>%Ln Transkripte</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>Es wurde nichts exportiert, weil Ihre letzten Korrekturen noch nicht gespeichert werden können.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>Exportiert: {0}.</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>Nicht exportiert: {0}. Die vorhandene Datei wurde bearbeitet oder stammt nicht von Offscribe und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>%Ln weitere Datei wurde nicht geschrieben.</numerusform>
            <numerusform>%Ln weitere Dateien wurden nicht geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>{0} wird mit einer Cloud synchronisiert. Dorthin exportierte Transkripte verlassen also diesen Computer.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>Alle in einem Dokument</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Keine Kopie</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>Kopie mit Untertitelspur (schnell)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>Kopie mit eingebrannten Untertiteln (langsam)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>Format der Vorschau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transkripte</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>Zeichen pro Untertitelzeile</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Zeilen pro Untertitel</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>Zeilen mit je</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Sprechernamen</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>Jedes Wort hervorheben</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>Wortgetreu</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>Bereinigt: ohne „äh“ und „ähm“, außer in Untertiteln</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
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
        <translation>Webseite</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>SRT-Untertitel</translation>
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
        <translation>Excel-CSV</translation>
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
        <translation>Ordner der Aufnahme</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>Keine Datei ausgewählt</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>Dieser Ordner enthält keine Aufnahmen.</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>{0} wird geöffnet…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>Aufnahmen werden gesucht… bisher {0}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>Audio, Video und Untertitel</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>Untertitel und Transkripte</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>Aufnahmen oder Untertitel öffnen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>Der Name gilt für diese Liste und für die Überschriften von Dokumenten. Die Datei behält ihren eigenen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>Einem Projekt zuordnen</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Kein Projekt</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>Wählen Sie ein Projekt oder geben Sie ein neues ein. Ein leeres Feld bedeutet: kein Projekt.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zuordnen</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} von {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln ersetzt</numerusform>
            <numerusform>%Ln ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>Hier erscheinen Ihre Worte.</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>Ihr Diktat</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Mikrofon</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>Bedienung der Taste</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. Sagen Sie etwas. Die Pegelanzeige sollte ausschlagen.</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. Behalten Sie diese Taste, oder klicken Sie darauf und drücken Sie eine andere.</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. Probieren Sie es aus.</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>Ist das Diktat eingeschaltet, erscheint der Text in jedem Programm am Cursor. Es wird kein Ton gespeichert.</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>Zusammengeführte Knoten</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>Wo Knoten laufen</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Zeit pro Operator</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>Erster falscher Knoten</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>&amp;Verwendetes Modell</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>&amp;ONNX-Datei…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>ONNX-Datei</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>Graphen werden gelesen…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe wandelt Sprache in Text um, ohne etwas über das Internet zu senden. Alles Nötige ist in diesem Installationsprogramm enthalten.</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Sie finden Offscribe im Startmenü. Ziehen Sie eine Aufnahme in das Fenster, um den Text zu erhalten.</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Mit Offscribe transkribieren</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>Aus Sprache wird Text, und alles bleibt auf diesem Computer</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe mit dem Modell base</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>„Mit Offscribe transkribieren“ im Explorer</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>Desktopverknüpfung</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>Befehl für Terminals (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>In {folder} kann nicht geschrieben werden. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Offscribe ist installiert, konnte aber nicht zu PATH hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Offscribe benötigt Windows 10 (64 Bit, ab Version 1903) oder Windows 11.</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Offscribe ist in {earlier} installiert. Um es zu verschieben, deinstallieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>Um Offscribe für alle Benutzer zu ändern, sind Administratorrechte nötig.</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Offscribe wird geschlossen</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Offscribe läuft noch. Schließen Sie es, auch in Terminals und bei anderen Benutzern, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>Auch Ihre Bibliothek mit den Transkripten, Ihre Einstellungen und die heruntergeladenen Modelle löschen?

Dadurch wird {data} endgültig gelöscht. Ihre Aufnahmen und die exportierten Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>{data} konnte nicht vollständig gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>Diese Taste gehört zu „{0}“. Entfernen Sie sie zuerst dort.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Diese Taste wird zum Schreiben gebraucht. Nehmen Sie Strg oder Alt hinzu oder wählen Sie eine Funktionstaste.</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>Klicken Sie hier und drücken Sie dann die gewünschten Tasten.</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Nur Strg, Alt oder Umschalt wurde erkannt. Drücken Sie eine weitere Taste dazu. Falls Sie das getan haben, ist die Kombination schon belegt.</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>Sprecher in {0} werden erkannt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>In {0} wurde %Ln Sprecher gefunden. Klicken Sie auf den Namen, um ihn zu ändern.</numerusform>
            <numerusform>In {0} wurden %Ln Sprecher gefunden. Klicken Sie auf einen Namen, um ihn zu ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>Die Sprecher wurden nicht gekennzeichnet. {0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Sprecher</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>Der Text und Ihre Korrekturen bleiben unverändert, und Sie können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>Wer was sagt, wird neu bestimmt; jeder Name bleibt bei seiner Stimme.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Kennzeichnen</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugiesisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polnisch</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Katalanisch</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Niederländisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Schwedisch</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italienisch</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>Indonesisch</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finnisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ukrainisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Malaiisch</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Tschechisch</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Rumänisch</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dänisch</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Ungarisch</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamil</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norwegisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>Urdu</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>Kroatisch</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>Bulgarisch</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>Litauisch</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latein</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>Maori</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>Malayalam</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>Walisisch</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Slowakisch</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Telugu</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persisch</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Lettisch</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengalisch</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Serbisch</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Aserbaidschanisch</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Slowenisch</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Kannada</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Estnisch</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Mazedonisch</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Bretonisch</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Baskisch</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Isländisch</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Armenisch</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Nepalesisch</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Mongolisch</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Bosnisch</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kasachisch</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Albanisch</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suaheli</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Galicisch</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Marathi</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Punjabi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Singhalesisch</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>Khmer</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>Shona</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>Yoruba</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somali</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>Afrikaans</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>Okzitanisch</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>Georgisch</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>Belarussisch</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Tadschikisch</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Sindhi</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Gujarati</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Amharisch</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Jiddisch</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Laotisch</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Usbekisch</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Färöisch</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Haiti-Kreolisch</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Paschtu</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Turkmenisch</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>Nynorsk</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Maltesisch</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Sanskrit</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Luxemburgisch</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>Birmanisch</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>Tibetisch</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>Tagalog</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>Malagasy</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Assamesisch</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Tatarisch</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Hawaiisch</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>Lingala</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>Hausa</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>Baschkirisch</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Javanisch</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Sundanesisch</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Kantonesisch</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>Pegel</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>Ihre letzten Korrekturen konnten nicht gespeichert werden und gehen verloren.</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>Es wird kein Verlauf gespeichert. Was Sie nicht exportiert haben, geht verloren.</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>Ab dem nächsten Start wird ein Verlauf gespeichert. Exportieren Sie, was Sie von den jetzigen Transkripten brauchen.</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>Ihre Korrekturen sind jetzt gespeichert.</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>Ihre Korrekturen sind noch nicht gespeichert; Offscribe versucht es weiter. {0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>{0} kann nicht gelesen werden. Installieren Sie Offscribe neu.</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>Die Wörter erscheinen hier, sobald sie gesprochen werden.</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>Live-Untertitel beendet</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Live-Untertitel</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>Text wird fertiggestellt…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>Untertitel ausblenden</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Untertitel anzeigen</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>Live-Text</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>Offscribe beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>Diese Seiten gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>{0} kann nicht gelesen werden. Installieren Sie Offscribe neu.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} enthält keine Wörter zum Synchronisieren: Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} ist beschädigt oder kein Word-Dokument: Speichern Sie die Datei erneut als .docx oder als reinen Text.</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>Für {name} wurde keine Sprache gefunden: Prüfen Sie, ob Aufnahme und Tonspur die richtigen sind.</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} passt nicht zum Gesprochenen: Prüfen Sie, ob es der Text dieser Aufnahme in der gesprochenen Sprache ist.</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>Die Untertitel in {name} passen nicht zum Gesprochenen: Prüfen Sie, ob sie zu dieser Aufnahme gehören.</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>Zeile {line} enthält Text, der nicht zu hören war und ausgelassen wird: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>Die Zeilen {line} bis {last} enthalten Text, der nicht zu hören war und ausgelassen wird: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>Zeile {line} enthält Text, der nicht zu verstehen war. Prüfen Sie, ob er hier gesagt wird: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>Dies wird gesagt, steht aber nicht im Text: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>Die Untertitel wurden für eine andere Bildrate erstellt; ihre Zeiten wurden mit {rate:.4f} multipliziert.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>Die Untertitel {first} bis {last} beginnen jetzt {seconds:.2f} s später.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>Die Untertitel {first} bis {last} beginnen jetzt {seconds:.2f} s früher.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>Die Untertitel {first} bis {last} gehören zu einem Teil, der in der Aufnahme fehlt, und wurden hier eingeschoben: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>Es gibt zu wenige Anhaltspunkte dafür, ob die Untertitel synchron sind. Sie bleiben daher unverändert.</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>Datei nicht gefunden; prüfen Sie den Namen und ob das Laufwerk angeschlossen ist</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>Lesezugriff verweigert; schließen Sie Programme, die die Datei verwenden, oder prüfen Sie die Berechtigungen</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>ist nicht erreichbar ({cause}); prüfen Sie den Namen und darin enthaltene Verknüpfungen</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>hat einen zu langen Namen oder Pfad; prüfen Sie ihn oder geben Sie der Datei und ihren Ordnern kürzere Namen</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>konnte nicht gelesen werden ({cause}); prüfen Sie das Laufwerk oder die Verbindung und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>hat keine Tonspur; wählen Sie eine Aufnahme mit Ton</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>hat keine Tonspur {wanted!r}; wählen Sie eine von diesen: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>Spur {number} hat ein Format, das nicht decodiert werden kann; exportieren Sie sie als WAV oder MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>hat {channels} Kanal, möglich sind höchstens {limit}; exportieren Sie die Kanäle mit Sprache</numerusform>
            <numerusform>hat {channels} Kanäle, möglich sind höchstens {limit}; exportieren Sie die Kanäle mit Sprache</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>hat eine Abtastrate von {rate:,} Hz, möglich sind {lowest:,} bis {highest:,} Hz; exportieren Sie die Aufnahme mit 48.000 Hz</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>die Datei wurde beim Lesen kürzer</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>Die Aufnahme ist bei {start} beschädigt; dort können Wörter fehlen.</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>Die Aufnahme ist von {start} bis {end} beschädigt; dort können Wörter fehlen.</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>Bei {start} fehlt Ton: Er ging verloren oder wurde nie aufgenommen.</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>Von {start} bis {end} fehlt Ton: Er ging verloren oder wurde nie aufgenommen.</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>Die Aufnahme bricht bei {start} ab: Der Rest der Datei fehlt.</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>In Tonspur {number} wurde keine Sprache gefunden. Wählen Sie eine andere Spur dieser Aufnahme: {tracks}.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>Es wurde kein Mikrofon gefunden. Schließen Sie eines an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>Das gewählte Mikrofon wurde nicht gefunden. Schließen Sie es an oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>Das Mikrofon „{name}“ kann nicht geöffnet werden. Erlauben Sie Offscribe den Zugriff in den Datenschutzeinstellungen des Systems und schließen Sie Programme, die es exklusiv verwenden.</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>Dieses System erlaubt Programmen nicht, seine Wiedergabe aufzunehmen.</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>Die gewählten Lautsprecher oder Kopfhörer wurden nicht gefunden. Schließen Sie sie an oder wählen Sie andere.</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>Die Wiedergabe des Computers kann nicht aufgenommen werden. Prüfen Sie, ob Lautsprecher oder Kopfhörer angeschlossen sind und Ton zu hören ist.</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>Der Audioserver des Systems wurde beendet. Starten Sie Offscribe neu, um ein Mikrofon zu verwenden.</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>Das Mikrofon „{name}“ wurde getrennt. Das bisher Gesagte bleibt erhalten. Schließen Sie es wieder an, um fortzufahren.</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>Die Lautsprecher wurden getrennt. Das bisher Gesagte bleibt erhalten. Schließen Sie sie an, um fortzufahren.</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>„{name}“ liefert keinen Ton. Stellen Sie sicher, dass es nicht stummgeschaltet ist und Offscribe es verwenden darf.</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>Der Computer gibt nichts wieder.</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>Für {length} wurde nichts aufgenommen, weil der Computer im Energiesparmodus war oder stillstand.</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>Ein Audiogerät war {length} lang getrennt.</translation>
    </message>
    <message numerus="yes">
        <source>{count} s</source>
        <translation>
            <numerusform>{count} s</numerusform>
            <numerusform>{count} s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} min</source>
        <translation>
            <numerusform>{count} Min.</numerusform>
            <numerusform>{count} Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation>Die Aufnahme kann nicht in {folder} gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>Die Aufnahme wurde beendet, weil sie nicht gespeichert werden kann: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>Die Aufnahme wurde beendet, weil die maximale Dateigröße erreicht ist.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>Unbekanntes Gerät {device!r}: Verwenden Sie auto, cpu, directml[:N], cuda[:N] oder webgpu.</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}. Das Gerät auto funktioniert auch so.</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>Dieser Computer hat kein Gerät {device}: Verwenden Sie ein vorhandenes ({others}).</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>Das Gerät {device} kann nicht verwendet werden ({problem}): Verwenden Sie das Gerät auto.</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>CUDA ist nicht installiert: Ersetzen Sie das Paket onnxruntime durch onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>DirectML ist nicht installiert: Es benötigt Windows und onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>WebGPU ist nicht installiert: Fügen Sie das Paket onnxruntime-ep-webgpu hinzu</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows kann seine Grafikadapter nicht auflisten, {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>es ist ein Softwareadapter, keine GPU</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>DirectML.dll fehlt, installieren Sie Offscribe daher neu</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>das WebGPU-Plug-in lässt sich nicht laden, {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>hatte zu wenig Speicher</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>ist abgestürzt</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>hat nicht mehr reagiert</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>konnte das Modell nicht ausführen</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>hat ungültige Zahlen geliefert</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>hat andere Ergebnisse als die CPU geliefert</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>Das Diktat ist bereits in einem anderen Offscribe eingeschaltet. Schalten Sie es zuerst dort aus.</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>Diktieren und Wiederholen brauchen verschiedene Tasten.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Es wurde noch nichts diktiert.</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>Es war nichts Gesprochenes zu hören.</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>Ein Teil des Gesprochenen konnte nicht transkribiert werden.</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>Das Diktat wurde nach {minutes} Minuten gestoppt.</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>Das Diktat kann nicht starten, weil in {folder} nicht geschrieben werden kann: {reason}.</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>die Modelle aufzulisten</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>die Modelle zu speichern</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>das Modell {model} zu speichern</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>das Modell {model} herunterzuladen</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>das Modell {model} vorzubereiten</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>{model} zu entfernen</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>die Sprechermodelle zu lesen</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>die Sprechermodelle zu speichern</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>die Sprechermodelle zu entfernen</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>kann nicht geprüft werden ({type}: {cause})</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}, installiertes Programm, {system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}, Python {python}, {system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>die Programmbibliothek {library} lässt sich nicht laden ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt lässt sich nicht laden, daher gibt es kein Fenster ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>Dateien fehlen: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}, mit {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>unverträgliche Pakete überschreiben einander: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime lässt sich nicht laden ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>ONNX Runtime {version} ist zu alt</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>die eigene DirectML.dll wurde geladen, {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>{path} wurde anstelle von {own} geladen und ist möglicherweise zu alt</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>{path} fehlt</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} Kern in Verwendung, mit schneller int8-Multiplikation</numerusform>
            <numerusform>{name}, {cores} Kerne in Verwendung, mit schneller int8-Multiplikation</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} Kern in Verwendung, ohne schnelle int8-Multiplikation</numerusform>
            <numerusform>{name}, {cores} Kerne in Verwendung, ohne schnelle int8-Multiplikation</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>{free} von {total} frei</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>nur {free} von {total} frei</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>keine gefunden, daher rechnet die CPU</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}, wird nicht verwendet: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}, wird nicht verwendet: Es ist ein Softwareadapter</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}, kann nicht verwendet werden: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}, ist fehlgeschlagen bei {failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>{count} gefunden</numerusform>
            <numerusform>{count} gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>keines gefunden</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>Offscribe darf es nicht verwenden</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>die Audiounterstützung von Qt lässt sich nicht laden ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}: {free} frei</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}: nur {free} frei</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}: Schreiben nicht möglich ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}: Schreiben nicht möglich (das Laufwerk fehlt)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} ist vorhanden und belegt {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} ist unvollständig oder sein Ordner fehlt</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}: {file} ist beschädigt</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>{model}, das verwendete Modell, ist auf diesem Computer nicht bereit</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} ist auf die CPU in {precision} abgestimmt</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} ist auf {gpu} in {precision} abgestimmt</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} liefert den richtigen Text, in {seconds:.1f} s</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} erkennt {percent:.0f} % der Wörter falsch</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>Treiber {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{model} in {precision} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>Modelle in {folder}</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>Transkripte in {folder}</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model} auf cpu</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model} auf {device} in {precision}</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>Dieses Modell hat keine Attention-Ausgabe, daher sind die Wortzeiten nur geschätzt.</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 läuft nur auf der CPU: Verwenden Sie auf einer GPU fp16 oder fp32.</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>Die Spracherkennung wurde beendet.</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>Die Spracherkennung {failure}. Sie wurde daher neu gestartet.</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>Die Spracherkennung {failure}, und das zum wiederholten Mal: Schließen Sie andere Programme oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>Das klingt nach Sprache, aber es waren keine Wörter zu verstehen.</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>Hier konnte Gesprochenes nicht transkribiert werden: {cause}.</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>das Modell hat keine Wörter geliefert</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>zu viele Versuche sind fehlgeschlagen</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>Fehler in der Laufzeitumgebung: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} kann nicht verwendet werden ({problem}), daher rechnet die CPU.</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} ist mit {model} schon einmal fehlgeschlagen, daher rechnet die CPU; wählen Sie {id}, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} hat zu wenig Speicher für {model}, daher rechnet die CPU.</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} wurde durch den Energiesparmodus unterbrochen und arbeitet jetzt weiter.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}, daher geht es auf der CPU weiter.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}, daher geht es in kleineren Stapeln weiter.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}, daher geht es mit voller Präzision weiter.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}, daher folgt ein weiterer Versuch.</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} stammt von einer neueren Offscribe-Version: Aktualisieren Sie Offscribe oder löschen Sie diese Datei.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>{path} kann nicht geschrieben werden ({cause}): Prüfen Sie den Ordner.</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>Die GPU</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>Die GPU ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (Fehler {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>ein Softwareadapter, den auto nie wählt</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{failure} (mit {model} in {precision})</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} findet keine GPU</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>Unerwarteter Fehler {kind}: {text} (Details in {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>Unerwarteter Fehler {kind}: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} hat kein Modell in der Revision {revision!r}; prüfen Sie Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>der Hub oder ein vorgeschalteter Filter meldet, dass es nicht vorhanden ist (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>der Hub oder ein vorgeschalteter Filter meldet, dass {file} nicht vorhanden ist (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} ist hier gesperrt oder verweigert den Zugriff (HTTP {status}); versuchen Sie es in einem anderen Netzwerk</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} stellt es gerade nicht bereit (HTTP {status}); versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>statt {host} antwortet eine Webseite, dieses Netzwerk sperrt also den Zugriff oder verlangt eine Anmeldung; öffnen Sie die Adresse im Browser und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>das Zertifikat von {host} ist nicht vertrauenswürdig ({reason}); prüfen Sie die Uhr dieses Computers und lassen Sie, falls Ihr Netzwerk den Datenverkehr untersucht, dessen Zertifikat in den Zertifikatspeicher des Systems aufnehmen</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>der Proxy sperrt {host} (HTTP {status}); bitten Sie um Freigabe</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>die Adresse des Proxys oder Hubs ist unbrauchbar; ein Proxy muss die Form http://host:port haben</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>{host} ist nicht erreichbar ({reason}); prüfen Sie die Internetverbindung</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>{host} ist über den Proxy nicht erreichbar ({reason}); prüfen Sie die Internetverbindung</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} antwortet nicht; prüfen Sie die Verbindung und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>die Verbindung zu {host} bricht immer wieder ab; versuchen Sie es erneut, der Download wird dann fortgesetzt</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} hat den falschen Teil von {file} gesendet; versuchen Sie es in einem anderen Netzwerk</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>{file} kommt unvollständig an; versuchen Sie es erneut, der Download wird dann fortgesetzt</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>{file} kommt beschädigt an, wird also in diesem Netzwerk verändert; versuchen Sie es in einem anderen Netzwerk</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>{path} kann nicht gelesen werden ({cause}): Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} ist kein ONNX-Modell oder unvollständig: Beschaffen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>Die Eingabe {name} ist kein Tensor, daher lässt sich dieser Graph auflisten, aber nicht ausführen.</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} ist keine Taste: Schreiben Sie zum Beispiel ctrl+alt+space oder f9.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Strg, Alt, Umschalt und die Windows-Taste können nicht allein verwendet werden. Nehmen Sie eine weitere Taste hinzu.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>{key} wird zum Schreiben gebraucht. Nehmen Sie Strg oder Alt hinzu oder wählen Sie eine Funktionstaste.</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>{key} ist vom System oder einem anderen Programm belegt. Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>Dieses Tastaturlayout hat keine Taste {key}. Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>Es gibt keinen Desktop für die Texteingabe: DISPLAY nennt keinen X-Server, der antwortet.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>Unter macOS kann Offscribe keine Taste belegen, die in anderen Programmen wirkt.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>Dieser Desktop erlaubt Offscribe keine Taste, die in anderen Programmen wirkt.</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>Der Desktop hat Offscribe die Tasten nicht zugewiesen.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>Dieser Desktop erlaubt Offscribe nicht, in andere Programme zu schreiben.</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>Das Programm läuft als Administrator, daher lässt Windows Offscribe dort nicht schreiben.</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>Das System hat den Text nicht durchgelassen.</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>Ein anderes Fenster kam in den Vordergrund, daher wurde der Text dort nicht eingegeben.</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>Kein Fenster war für den Text bereit.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Strg, Alt, Umschalt oder die Windows-Taste blieb gedrückt, daher wurde der Text nicht eingegeben.</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>Das Programm hat den Text nicht angenommen.</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>Die Zwischenablage kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}: In die Bibliothek kann nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}: In die Bibliothek kann nicht geschrieben werden: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}: Die Bibliothek ist beschädigt. Verschieben Sie sie, um eine neue zu beginnen.</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}: Das Transkript von {name} in der Bibliothek ist beschädigt. Entfernen Sie es aus der Liste im Fenster und transkribieren Sie die Aufnahme neu.</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>Die Bibliothek wurde geschlossen.</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path} enthält noch gelöschten Text: {reason}. Löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>Das Transkript wurde aus der Bibliothek gelöscht.</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name} ist nicht die transkribierte Aufnahme oder wurde seitdem verändert.</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>Der Suchtext ist zu lang: Geben Sie höchstens {limit} Wörter ein.</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}: Die Einstellungen können nicht gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}: Das Modell lässt sich nicht laden ({cause}); verwenden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>Es gibt keinen Modellordner {name!r}: Prüfen Sie den Pfad oder geben Sie eine Größe wie small an.</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} ist eine Datei, kein Modell: Geben Sie eine Größe wie small an oder einen Ordner mit config.json und model.safetensors.</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} hat keine config.json: Wählen Sie den Ordner, der config.json und model.safetensors enthält.</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} ist ein Modell vom Typ {model_type!r}, Offscribe führt aber nur Whisper und Parakeet aus: Versuchen Sie small.</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} hat keine model.safetensors: Verwenden Sie ein Modell im safetensors-Format von Transformers.</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}: {file} führt die Dateien mit den Gewichten nicht auf; beschaffen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>Bei {model} fehlt {file}, ein Teil der Gewichte: Beschaffen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} hat keine tokenizer.json (auch nicht vocab.json und merges.txt): Legen Sie seine Dateien in einen Ordner mit der tokenizer.json des Modells, auf dessen Basis es trainiert wurde.</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} ist nur ein LoRA-Adapter: Führen Sie ihn mit seinem Basismodell zusammen und verwenden Sie den so entstandenen Ordner.</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} ist ein CTranslate2-Modell (faster-whisper), das Offscribe nicht lesen kann: Verwenden Sie das Transformers-Modell, aus dem es erstellt wurde.</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} ist ein whisper.cpp-Modell, das Offscribe nicht lesen kann: Verwenden Sie das Transformers-Modell, aus dem es erstellt wurde.</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} ist ein MLX-Modell, das Offscribe nicht lesen kann: Verwenden Sie das Transformers-Modell, aus dem es erstellt wurde.</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>{model} enthält seine Gewichte nur als .bin-Dateien von PyTorch: Speichern Sie es mit save_pretrained von Transformers, das model.safetensors schreibt.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} enthält mehrere sherpa-onnx-Modelle ({names}): Legen Sie jedes in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} enthält mehrere sherpa-onnx-Modelle (eines ohne Namen, {names}): Legen Sie jedes in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>In {folder} fehlt {file}: Kopieren Sie alle Dateien des Modells hinein.</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>In {folder} fehlt {file}: Der Ordner der Sprechermodelle muss segmentation.onnx und embedding.onnx enthalten.</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>Das Modell in {folder} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} kann nicht gelesen werden ({reason}): Prüfen Sie diese Datei.</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} ist unvollständig oder beschädigt: Beschaffen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} ist eine Webseite, nicht die Datei selbst: Laden Sie sie mit der Download-Schaltfläche der Seite herunter.</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}: {file} ist beschädigt (kein JSON-Objekt); beschaffen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>{file} des Modells {model} ist beschädigt und wird erneut heruntergeladen.</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>{file} des Modells {model} war auf dem Datenträger beschädigt: Versuchen Sie es noch einmal, um die Datei neu herunterzuladen.</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>Das Modell {model} fehlt oder ist beschädigt, und eine Anfrage startet nie einen Download: Laden Sie es zuerst herunter.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>Das Modell {model} kann nicht heruntergeladen werden: {reason}.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Das Modell {model} kann nicht heruntergeladen werden: {reason}. Oder laden Sie {files} selbst von {page} herunter und legen Sie sie in {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Das Modell {model} kann nicht heruntergeladen werden: {reason}. Zu Ihrer Kopie: {flaw} Oder laden Sie {files} selbst von {page} herunter und legen Sie sie in {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>Die beschädigten Graphen in {folder} können nicht ersetzt werden: Schließen Sie andere Instanzen von Offscribe.</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>Nicht genug Arbeitsspeicher, um das Modell {model} vorzubereiten: Schließen Sie andere Programme oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} wird gerade heruntergeladen oder vorbereitet: Brechen Sie das ab oder warten Sie, und entfernen Sie es danach.</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>Die Sprechermodelle werden gerade heruntergeladen: Brechen Sie das ab oder warten Sie, und entfernen Sie sie danach.</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>Das Modell {model} muss neu vorbereitet werden. Seine Gewichte wurden gelöscht, um Platz freizugeben, und werden erneut heruntergeladen.</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>Das Modell {model!r:.100} ist nicht auf diesem Computer: Laden Sie es in Offscribe herunter oder verwenden Sie eines von diesen: {names}.</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} gehört nicht zu einem Parakeet-TDT-Modell ({cause}): Verwenden Sie nvidia/parakeet-tdt-0.6b-v3 oder eine nachtrainierte Variante.</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}: {tensor} fehlt oder passt nicht zu config.json; nehmen Sie alle Dateien vom selben Modell.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} ist beschädigt oder gehört zu einem anderen Modell: Nehmen Sie alle Dateien vom selben Modell.</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>Das Modell {model} kann nicht übersetzen: Verwenden Sie small, medium oder large-v3.</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>Das Modell {model} versteht nur Englisch: Verwenden Sie ein mehrsprachiges, etwa small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>Das Modell {model} versteht kein {language}: Verwenden Sie ein mehrsprachiges, etwa small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>Das Modell {model} versteht kein {language}: Verwenden Sie {instead}.</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>Das Modell {model} nimmt keinen Kontext an: Lassen Sie ihn weg oder verwenden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>Das Modell {model} hat keine Beam-Suche: Verwenden Sie die Beam-Größe 1 oder ein anderes Modell.</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>Verwendet wird das Modell {model}, auf diesem Computer das beste für diese Aufnahme und diese Optionen.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>Das Modell {model} versteht kein {language}, daher hat {other} diese Passagen transkribiert.</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>Die Erkennung wurde beendet.</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name} hat nur auf einem Kanal eigenen Ton; kennzeichnen Sie die Sprecher nach Stimme</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>Nur ein Kanal enthält eigene Sprache: Um Personen zu unterscheiden, kennzeichnen Sie die Sprecher nach Stimme.</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>Die Sprecher wurden nicht gekennzeichnet. {problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>Die Sprechermodelle in {folder} können nicht geladen werden: Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>Der Arbeitsspeicher hat nicht gereicht: Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>Die Sprechermodelle haben abgebrochen ({cause}): Prüfen Sie, ob es die beiden richtigen Dateien sind, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Installieren Sie Offscribe neu.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Installieren Sie Offscribe neu. Wenn das nicht hilft, installieren Sie die Visual C++-Laufzeitumgebung von Microsoft.</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>Installieren Sie Version 1.24.4 oder neuer.</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>Aktualisieren Sie den Grafiktreiber. Bis dahin rechnet die CPU.</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>Installieren Sie das, um diese GPU zu verwenden. Bis dahin rechnet die CPU.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>Aktualisieren Sie den Grafiktreiber oder wählen Sie das Gerät {device}, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>Schließen Sie zum Aufnehmen eines an und erlauben Sie den Zugriff in den Datenschutzeinstellungen.</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>Erlauben Sie das in den Datenschutzeinstellungen des Systems.</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>Installieren Sie zum Aufnehmen die Audiobibliotheken des Systems oder installieren Sie Offscribe neu.</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>Erlauben Sie dort das Schreiben oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>Geben Sie Speicherplatz frei oder entfernen Sie ein Modell, das Sie nicht verwenden.</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>Wählen Sie ein anderes Modell oder einen anderen Modellordner.</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>Beschaffen Sie das Modell erneut oder verwenden Sie ein anderes. Wenn kein Modell funktioniert, installieren Sie Offscribe neu.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>Aktualisieren Sie den Grafiktreiber oder verwenden Sie das Gerät cpu.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>Schließen Sie Programme, die die GPU nutzen, oder wählen Sie ein kleineres Modell oder das Gerät cpu.</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>Schließen Sie andere Programme. {otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>Bei einem Modell für eine andere Sprache ist das normal. Andernfalls: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>Port {port} ist belegt, vielleicht von einem anderen Offscribe: Schließen Sie das Programm oder wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>Das System erlaubt Offscribe nicht, Port {port} zu verwenden: Wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} ist kein Port: Wählen Sie eine Zahl bis {highest}.</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>Unter {host} können keine Verbindungen angenommen werden ({cause}): Geben Sie eine Adresse dieses Computers an.</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} ist kein Ursprung (Origin): Schreiben Sie zum Beispiel app://obsidian.md oder http://localhost:3000, ohne Pfad.</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>Eine Anfrage ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>Eine Anfrage ist mit einem unerwarteten Fehler fehlgeschlagen: Siehe faults.log im Protokollordner.</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>dieser Ordner konnte eben nicht aufgelistet werden; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>wurde während der Transkription verändert; versuchen Sie es erneut</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>Offscribe ist bei dieser Aufnahme {count}-mal abgestürzt; prüfen Sie, ob sie sich abspielen lässt</numerusform>
            <numerusform>Offscribe ist bei dieser Aufnahme {count}-mal abgestürzt; prüfen Sie, ob sie sich abspielen lässt</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>{folder} ist nicht erreichbar. Schließen Sie das Laufwerk wieder an.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>Der Datenträger mit {folder} ist voll. Schaffen Sie dort Platz.</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>Ein anderes Offscribe transkribiert gerade dieselbe Aufnahme.</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>{folder} ist nicht erreichbar. Der Ordner wird wieder überwacht, sobald er verfügbar ist.</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} hat an dieser Stelle keinen Ton.</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>Ein so langer Teil von {name} passt nicht in eine WAV-Datei.</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} ist bereits vorhanden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>Es gibt noch kein Transkript zum Exportieren.</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} ist die eingelesene Datei und wird nie verändert. Wählen Sie einen anderen Ordner oder ein anderes Format.</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} ist als Dateiname nicht möglich: Lassen Sie \ / : * ? &quot; &lt; &gt; und | weg.</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} ist schreibgeschützt. Wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>{path} kann nicht geschrieben werden: {reason}. Wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>{path} kann nicht geschrieben werden: {reason}. Schließen Sie Programme, in denen die Datei geöffnet ist, oder wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} verweist auf eine Aufnahme oder ein Gerät und wird nie ersetzt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>{path} kann nicht geschrieben werden: Der Name ist zu lang. Geben Sie der Aufnahme einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>{path} kann nicht geschrieben werden: Der Name des Ordners ist zu lang. Wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} wurde von Hand bearbeitet, und diese Änderungen fehlen in den jetzt geschriebenen Dateien. Korrekturen im Fenster von Offscribe gelangen in jedes Format.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Diese Version von Offscribe kann {count} unerledigten Auftrag nicht lesen. Er bleibt in der Bibliothek, steht aber nicht in der Liste. Fügen Sie die Aufnahme erneut hinzu, um sie zu transkribieren.</numerusform>
            <numerusform>Diese Version von Offscribe kann {count} unerledigte Aufträge nicht lesen. Sie bleiben in der Bibliothek, stehen aber nicht in der Liste. Fügen Sie die Aufnahmen erneut hinzu, um sie zu transkribieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} ist beschädigt oder nicht lesbar, daher gelten die Standardeinstellungen: Korrigieren oder löschen Sie diese Datei.</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} ist mit {model} langsamer als die CPU, daher rechnet ab jetzt die CPU.</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>mit {model} langsamer als die CPU</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} fehlt oder ist beschädigt: Beschaffen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>{path} kann nicht gelesen werden ({cause}): Prüfen Sie, ob der Datenträger angeschlossen ist.</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}: Die Datei ist unvollständig; laden Sie das Modell erneut herunter.</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}: {tensor} enthält NaN oder Unendlich, die Datei oder das Training ist also fehlerhaft.</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} ist quantisiert ({dtype}): Verwenden Sie das ursprüngliche Modell in fp32, fp16 oder bf16.</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} enthält einen nicht zusammengeführten LoRA-Adapter: Führen Sie ihn zusammen und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>{path} kann nicht gelesen werden ({cause}): Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>{path} kann nicht gelesen werden (es ist ein Ordner): Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} ist größer als {megabytes:g} MB: Prüfen Sie, ob es die richtige Datei ist, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} ist ein Word-, Excel- oder anderes ZIP-komprimiertes Dokument: Speichern Sie es als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} ist ein Word- oder Excel-Dokument: Speichern Sie es als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} ist ein PDF-Dokument: Speichern Sie es als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} ist ein Rich-Text-Dokument: Speichern Sie es als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} ist keine Textdatei oder hat eine unbekannte Codierung: Speichern Sie die Datei als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} ist nicht in Unicode und wurde daher als {encoding} gelesen. Wenn Buchstaben falsch erscheinen, öffnen Sie die Datei in einem Programm, das sie richtig anzeigt, und speichern Sie sie als UTF-8: im Editor unter Datei &gt; Speichern unter &gt; Codierung, in Excel mit dem Dateityp CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} muss eine ganze Zahl von 1 bis {highest} sein, nicht {value!r}.</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration muss zwischen 0,5 und {highest:g} Sekunden liegen, nicht bei {value!r}.</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration muss zwischen 0 und {highest:g} Sekunden (max_duration) liegen, nicht bei {value!r}.</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed muss zwischen 1 und {highest:g} Zeichen pro Sekunde liegen, nicht bei {value!r}.</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap muss zwischen 0 und {highest:g} Sekunden liegen, nicht bei {value!r}.</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>Ein Untertitel muss vor seinem Ende beginnen, aber nicht vor der Aufnahme.</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>Ein Segment kann nur zwischen zwei Teilen seines Textes geteilt werden.</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>Ein Segment muss vor seinem Ende beginnen und zwischen seinen Nachbarn bleiben.</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} ist ein Ordner oder ein Gerät: Geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} ist möglicherweise eine Aufnahme und wird nie ersetzt: Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>{path} kann nicht geschrieben werden ({cause}): Geben Sie die Datei frei oder wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} ist kein JSON ({cause}): Laden Sie ein Transkript, das als json gespeichert wurde.</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Dies ist kein Offscribe-Transkript: format_version fehlt.</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>Dieses Transkript hat die Formatversion {version}, dieses Offscribe liest aber nur bis {supported}: Aktualisieren Sie Offscribe.</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>Dieses Transkript ist beschädigt ({cause}): Speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>&quot;{name}&quot; fehlt</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; ist kein Text</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>Segment {id} endet vor seinem Anfang</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}: In Segment {id} weichen &quot;words&quot; und &quot;text&quot; voneinander ab. Der Text wurde beibehalten: Um ein Wort zu ändern, ändern Sie es in &quot;text&quot;.</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} enthält weder Untertitel in SRT, WebVTT oder ASS noch ein Offscribe-Transkript in JSON: Wählen Sie eine solche Datei.</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} enthält keine Untertitel: Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path}, Zeile {line}: Die Zeiten eines Untertitels sind nicht lesbar, daher wurde er ausgelassen. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path}, Zeile {line}: Ein Untertitel endet vor seinem Anfang und wurde daher ausgelassen. Korrigieren Sie seine Zeiten.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path}, Zeile {line}: Ein Untertitel hat mehr als {limit} Zeichen und wurde daher ausgelassen. Teilen Sie ihn.</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: {count} weiterer Untertitel war nicht lesbar und wurde ausgelassen.</numerusform>
            <numerusform>{path}: {count} weitere Untertitel waren nicht lesbar und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>In dieser Aufnahme wurde keine Sprache gefunden: Wählen Sie eine andere oder gar keine.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>bestanden, aber nicht deutlich schneller</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}, konstante Gewichte</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>nicht getestet: Das Modell ist dafür zu groß oder dort schon fehlgeschlagen</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>keine Zeit mehr</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>langsam: abgebrochen</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>langsam: früh ausgeschieden</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>instabil: Der Text ändert sich von Lauf zu Lauf</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>Verlust über {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>Satzzeichen oder Großschreibung weichen ab</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>nicht geprüft: Die fp32-Referenz lief nicht</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>Keine Konfiguration ließ sich bestätigen, daher wurde nichts gespeichert: Lassen Sie mehr Zeit oder verwenden Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>Der Standard, {device} in {precision}, bleibt: Nichts anderes war deutlich schneller und zugleich korrekt.</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>Gespeichert: {device} in {precision} ist {gain:.2f}-mal so schnell wie der Standard.</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>Der Standard wurde verworfen. Gespeichert: {device} in {precision}, die schnellste korrekte Konfiguration, {gain:.2f}-mal so schnell wie er.</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary} Einige Konfigurationen wurden aus Zeitmangel ausgelassen.</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary} Das gilt nur, solange Gerät und Präzision automatisch gewählt werden und kein Arbeitsspeicher gespart wird.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>{name} kann nicht als Video gelesen werden ({cause}): Prüfen Sie den Namen und ob es sich abspielen lässt.</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} hat kein Bild für die Untertitel: Wählen Sie ein Video.</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} hat keine Untertitel, die ins Video eingefügt werden könnten.</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>{name} kann nicht mit Untertitelspur kopiert werden ({cause}): Brennen Sie die Untertitel stattdessen ein.</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>{name} kann nicht neu codiert werden ({cause}): Fügen Sie die Untertitel stattdessen als Spur hinzu.</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>Keine Schriftart auf diesem Computer enthält die Zeichen {letters}: Installieren Sie eine passende, etwa Noto Sans.</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} ist beschädigt oder unvollständig, daher können in der Kopie Teile fehlen. Prüfen Sie, ob sie sich bis zum Ende abspielen lässt.</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>Die Wortliste {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>Die Wortliste {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>ist größer als {megabytes} MB: Behalten Sie nur Namen, Begriffe und Korrekturen.</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>ist JSON oder eine Webseite: Schreiben Sie pro Zeile einen Begriff oder einmal „gehört =&gt; gewünscht“.</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>(Zeile {number}) {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>enthält einen Pfeil, der rückwärts zeigt: Schreiben Sie „gehört =&gt; gewünscht“.</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>enthält mehr als einen Pfeil: Schreiben Sie pro Zeile einmal „gehört =&gt; gewünscht“.</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>hat auf einer Seite des Pfeils keinen Text: Schreiben Sie „gehört =&gt; gewünscht“.</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>öffnet ein Anführungszeichen, ohne es zu schließen: Schließen Sie es in derselben Zeile.</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>korrigiert {heard!r} zu {wanted!r}, Zeile {earlier} aber zu {other!r}: Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>vermischt eine Aufzählung mit einer Korrektur: Verwenden Sie je eine eigene Zeile oder setzen Sie Text mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>hat zwei Spalten, die zwei Begriffe oder eine Korrektur sein könnten: Schreiben Sie {first} =&gt; {second}, überschreiben Sie die Spalten mit heard und wanted oder setzen Sie jeden Begriff in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>hat mehr Zellen als die Kopfzeile: Setzen Sie Zellen, die ein Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>enthält einen Eintrag mit mehr als {limit} Zeichen: Setzen Sie jeden Begriff in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} gehört nicht zu einem üblichen Whisper-Modell: {cause}.</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}: In den Gewichten fehlt {tensor}; verwenden Sie ein vollständiges Whisper-Modell mit seiner eigenen config.json.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}: Die Gewichte passen nicht zu config.json ({tensor} hat die Form {shape} statt {expected}); nehmen Sie beides vom selben Modell.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}: Die Gewichte passen nicht zu config.json ({side} hat mehr als {layers} Schichten); nehmen Sie beides vom selben Modell.</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}: Ein Vokabular mit {size} Token gehört nicht zu Whisper; verwenden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}: Der Tokenizer ist beschädigt oder gehört zu einem anderen Modell; kopieren Sie die tokenizer.json des Modells hinein, auf dessen Basis dieses trainiert wurde.</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} ist kein Whisper-Modell von sherpa-onnx (in den Metadaten fehlt ein brauchbarer Wert für {key}): Offscribe führt nur Whisper-Modelle aus.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} ist beschädigt oder gehört zu einem anderen Modell: Verwenden Sie die Datei, die mit den Graphen geliefert wurde.</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} hat nicht den bei sherpa-onnx üblichen Whisper-Aufbau: Verwenden Sie die Dateien für die CPU, nicht die für eine NPU.</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} gehört nicht zu {encoder}: Nehmen Sie beide vom selben Modell.</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} lässt sich nicht laden ({cause}): Beschaffen Sie das Modell erneut.</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>In welchen Sprachen werden Ihre Aufnahmen sein?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>Sprache {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Keine weitere</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>Hauptsprache</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>Empfohlen für diesen Computer: {0}.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>Eine Stunde Ton dauert mit dem Prozessor etwa {0} Min., mit der Grafikkarte weniger.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>Eine Stunde Ton dauert etwa {0} Min.</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>Es ist bereits auf diesem Computer.</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>Der Download umfasst {0}.</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>Bis dahin können Sie mit {0} beginnen.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>{0} wird vorbereitet…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>{0} ist bereit und funktioniert offline. Unter „Modelle“ können Sie den Großteil seines Speicherplatzes freigeben.</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>Sprechermodelle</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>Sprechermodelle werden gesucht…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>Die Sprechermodelle sind auf diesem Computer und funktionieren offline.</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>Sprechermodelle entfernen?</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>Sie lassen sich erneut herunterladen.</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>{0} wird gesucht…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>{0} ist auf diesem Computer und funktioniert offline.</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>{0} entfernen?</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Es lässt sich erneut herunterladen.</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>Das vorherige große Modell</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>Das erste große Modell</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>Nur Englisch; am schnellsten, Rohfassungen</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>Nur Englisch; schnell, für deutliche Sprache</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>Nur Englisch; recht genau, für die meisten Computer</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>Nur Englisch; genauer, langsam</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>Nur Englisch; ein schlankeres small</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>Nur Englisch; ein schlankeres medium</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>Nur Englisch; ein schlankeres large-v2</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>Nur Englisch; ein schlankeres large-v3</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>Nur Englisch; das neueste schlankere large-v3</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>Stimmen unterscheiden, ergänzend zu jedem Modell</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>Geeignet für</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Download</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>&amp;Platz freigeben…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>Von &amp;Hugging Face hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>Ve&amp;rschieben…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>Modelle speichern in</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>Modelle werden verschoben…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>Die Modelle werden jetzt in {0} gespeichert.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>Gewählt, nicht heruntergeladen</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Von Hugging Face hinzufügen</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>Modell-ID oder Adresse</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Geben Sie die ID eines Whisper- oder Parakeet-Modells oder die Adresse seiner Seite an.</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>Ordner mit einem Spracherkennungsmodell</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>{0} von {1} freigeben?</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>Es funktioniert weiterhin offline auf dem Prozessor. Für eine Grafikkarte oder eine andere Präzision und eventuell nach einem Update von Offscribe müssten Sie es erneut herunterladen.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>Speicherplatz wird freigegeben…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>Freigegeben: {0}.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>Ihr eigener Ordner bleibt erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>Aufnahmen in der Warteschlange brauchen die Modelle. Warten Sie, bis sie fertig sind, oder brechen Sie sie ab.</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>Überall korrigieren</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>Zur Wortliste hinzufügen</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>„{0}“ heißt jetzt „{1}“. Weitere Stellen mit „{0}“: {2}.</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>Soll „{1}“ in künftigen Aufnahmen bevorzugt werden?</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>Name für {0}</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>{0} anhören</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>Anhören (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 spielt die Stimme ab. Geben Sie zwei Sprechern denselben Namen, um sie zusammenzuführen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>Die Notiz wurde gelöscht.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>Das Zitat wurde kopiert.</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} Zitate</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>Zitate exportieren</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>Ton als Ausschnitt speichern</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>{0} kann nicht gespeichert werden: {1}. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>{0} wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Notiz löschen</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>Viele Terminals brauchen eine der letzten beiden Kombinationen.</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>Umbruch einfügen, wenn ich „{0}“ oder „{1}“ &amp;sage</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>Dafür die Eingabetaste drücken (kann eine &amp;Nachricht senden)</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Mikrofon</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Taste</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>&amp;Bedienung der Taste</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>Taste &amp;zum Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>Text eingeben &amp;durch</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>&amp;Einfügen mit</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>„Äh“ &amp;und „ähm“ weglassen</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>&amp;Wörter beim Sprechen anzeigen</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>Mikrofon &amp;offen halten, für langsam startende Headsets</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>Sprache, Live-Qualität und Wortliste sind dieselben wie bei „Aufnehmen“.</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Offscribe-Diktat</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>Die Passage wird neu transkribiert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>Ein Teil des Gesprochenen darin konnte nicht transkribiert werden.</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>Darin wurde nichts Gesprochenes gefunden.</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>Die Passage ist fertig. Sie wird eingesetzt, wenn Sie das zugehörige Transkript wieder öffnen.</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>Sie haben die Passage inzwischen geändert, daher bleibt sie, wie sie ist. {0} hat gehört: „{1}“</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} hat dieselben Wörter gehört.</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>Neu transkribiert. „Rückgängig“ stellt wieder her: „{0}“</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>Die Passage bleibt, wie sie war. {0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>Nur diese Wörter werden ersetzt, und Sie können das rückgängig machen. Währenddessen können Sie weiterarbeiten.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transkribieren</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>Solange eine Aufnahme geöffnet ist, wirken diese Tasten in jedem Programm: {0}. Drücken Sie die erste kurz zum Abspielen oder Anhalten, oder halten Sie sie wie ein Pedal gedrückt.</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>Die Wiedergabetasten können hier nicht in anderen Programmen wirken. {0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>Diese Aufnahme kann hier nicht abgespielt werden.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>Es wurden keine Lautsprecher oder Kopfhörer gefunden. Schließen Sie zum Anhören welche an.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>A&amp;bspielen</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>Unbekanntes Modell {name!r}: Wählen Sie eines unter Datei &gt; Modelle oder geben Sie dort eine ID von Hugging Face oder einen Ordner an.</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>Unbekanntes Modell {name!r} (meinten Sie {guess}?): Wählen Sie eines unter Datei &gt; Modelle.</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} ist nur ein Git-LFS-Verweis: Laden Sie die Datei selbst in diesen Ordner herunter.</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>In {folder} liegt nichts von {model}.</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>Das Modell {model} ist vorbereitet. Unter Datei &gt; Modelle können Sie jetzt {size} Speicherplatz freigeben.</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} hat keine heruntergeladenen Gewichte, deren Platz sich freigeben ließe.</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>Dafür sind die Gewichte von {model} nötig, deren Platz freigegeben wurde: Laden Sie es unter Datei &gt; Modelle erneut herunter.</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>Das Modell {model} erkennt nicht, welche Sprache gesprochen wird: Wählen Sie die Sprache oder laden Sie das Modell {detector} herunter, das sie erkennt. {cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} akzeptiert das auf diesem Computer gespeicherte Token nicht; prüfen Sie den Namen und das Token</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>In {folder} ist es nicht möglich, {action} ({reason}): Prüfen Sie den Ordner oder wählen Sie unter Datei &gt; Modelle einen anderen.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>Nicht genug Speicherplatz in {folder}, um {action}: Geben Sie Platz frei oder wählen Sie unter Datei &gt; Modelle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>Nicht genug Speicherplatz in {folder}, um {action}: Geben Sie {size} frei oder wählen Sie unter Datei &gt; Modelle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>es ist nicht auf diesem Computer, und Downloads von Hugging Face sind hier ausgeschaltet; wählen Sie ein vorhandenes Modell</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>die auf diesem Computer eingestellte Adresse für Hugging Face ist ungültig; lassen Sie sie korrigieren</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>das auf diesem Computer eingestellte Token für Hugging Face ist ungültig; lassen Sie es korrigieren</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} akzeptiert das auf diesem Computer eingestellte Token nicht; prüfen Sie den Namen und das Token</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>der Zugang ist beschränkt; akzeptieren Sie die Bedingungen auf {page}, laden Sie dort die Dateien herunter und fügen Sie deren Ordner unter Datei &gt; Modelle hinzu</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>es gibt hier keinen solchen Ordner und auf {host} kein öffentliches Modell dieses Namens; prüfen Sie den Namen</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>der Proxy verlangt ein Kennwort; fragen Sie die Netzwerkadministration oder versuchen Sie es in einem anderen Netzwerk</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Nicht genug Arbeitsspeicher für dieses Modell: Schließen Sie andere Programme, wählen Sie eine niedrigere Qualität oder lassen Sie Offscribe unter Einstellungen &gt; Erweitert möglichst wenig Arbeitsspeicher verwenden.</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>Das Modell kann nicht ausgeführt werden ({cause}): Wählen Sie unter Einstellungen &gt; Erweitert die Präzision fp32 oder wählen Sie eine andere Qualität.</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>Der Prozessor kann nicht in fp16 rechnen: Wählen Sie unter Einstellungen &gt; Erweitert eine andere Präzision oder wählen Sie eine Grafikkarte.</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>ein Ordner, keine Aufnahme; wählen Sie eine Datei darin</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>eine Pipe oder ein Gerät, keine Aufnahme; speichern Sie den Ton zuerst in einer Datei</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>eine Wiedergabeliste oder Verknüpfung, keine Aufnahme; wählen Sie die Aufnahmen, auf die sie verweist</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>eine Webseite, keine Aufnahme; laden Sie die Aufnahme erneut herunter</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>leer (0 Byte); kopieren Sie die Datei erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>unvollständig: enthält Metadaten, aber keinen Ton; kopieren Sie die Datei erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>unvollständig: endet, bevor der Ton beginnt; kopieren Sie die Datei erneut oder laden Sie sie neu herunter</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>unvollständig oder beschädigt: Der Index fehlt; kopieren Sie die Datei erneut, laden Sie sie neu herunter oder warten Sie das Ende der Aufnahme ab</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>unvollständig oder beschädigt: Ein Teil des Dateikopfs fehlt; kopieren Sie die Datei erneut, laden Sie sie neu herunter oder warten Sie das Ende der Aufnahme ab</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>unvollständig oder beschädigt: Der Anfang fehlt; kopieren Sie die Datei erneut, laden Sie sie neu herunter oder warten Sie das Ende der Aufnahme ab</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>keine lesbare Audio- oder Videodatei; prüfen Sie, ob sie sich abspielen lässt, oder exportieren Sie sie als WAV oder MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>keine decodierbare Aufnahme: Sie ist beschädigt, unvollständig oder kopiergeschützt; prüfen Sie, ob sie sich abspielen lässt</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>länger als die Höchstdauer von {hours} Stunde; teilen Sie die Datei in kürzere Aufnahmen</numerusform>
            <numerusform>länger als die Höchstdauer von {hours} Stunden; teilen Sie die Datei in kürzere Aufnahmen</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} enthält keine Graphen in {precision}: Wählen Sie unter Einstellungen &gt; Erweitert die Präzision {choices}.</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} wurde bearbeitet oder stammt nicht von Offscribe und bleibt unverändert. Benennen Sie die Datei um oder exportieren Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}: Die Bibliothek kann nicht geöffnet werden: {reason}. Prüfen Sie den Ordner und sein Laufwerk.</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}: Die Bibliothek ist schreibgeschützt. Prüfen Sie die Berechtigungen und das Laufwerk.</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}: Die Bibliothek stammt von einer neueren Offscribe-Version. Aktualisieren Sie Offscribe.</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>Eine Anfrage an den Namen {host!r:.100} wurde abgelehnt: Tragen Sie in dem Programm die obige Adresse ein.</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>Eine Anfrage von {origin!r:.100} wurde abgelehnt: Wenn Sie dieser Quelle vertrauen, fügen Sie sie unter „Erlaubte Web-Apps“ hinzu.</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>keine gewöhnliche Datei; speichern Sie die Aufnahme zuerst als solche</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Schließen Sie andere Programme, wählen Sie eine niedrigere Qualität oder lassen Sie Offscribe unter Einstellungen &gt; Erweitert möglichst wenig Arbeitsspeicher verwenden.</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>Deinstallieren Sie diese Pakete mit pip und installieren Sie dann nur {kept}.</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>Laden Sie {model} unter Datei &gt; Modelle herunter oder transkribieren Sie etwas, während Sie online sind.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>Entfernen Sie {model} unter Datei &gt; Modelle.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>Entfernen Sie {model} unter Datei &gt; Modelle und laden Sie es dann erneut herunter.</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>Wählen Sie unter Einstellungen &gt; Erweitert die Präzision fp32. {otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>Keine Konfiguration ließ sich bestätigen, daher wurde nichts gespeichert: „Computer prüfen“ zeigt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}: {device} {failure}; versuchen Sie „Computer prüfen“.</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}: {device} {failure}; die Datei braucht möglicherweise andere Eingaben als die verwendeten Zufallswerte.</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>Die Eingabe {name} hätte {count:.3g} Werte, daher lässt sich dieser Graph auflisten, aber nicht ausführen.</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>{0} Download</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}, auf diesem Computer</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln Aufnahme</numerusform>
            <numerusform>%Ln Aufnahmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>{0} entfernen?</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>Sie können das eine Minute lang rückgängig machen. Danach werden der Text, Ihre Korrekturen und alle früheren Versionen endgültig gelöscht. Aufnahmen und exportierte Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>Sofort endgültig löschen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>Entfernt: {0}.</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>Wo ist {0} jetzt?</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>Die Aufnahme zu {0}</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} ist nicht dieselbe Datei. Trotzdem verwenden?</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>Wenn es eine andere oder eine geschnittene Aufnahme ist, passen die Zeiten der Wörter nicht dazu.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0} Bis das behoben ist, bleiben Transkripte nur bis zum Beenden erhalten. Exportieren Sie sie daher.</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>{0} offen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>Verlauf ist aus</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>Warteschlange &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Warteschlange anhalten</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>Das Modell {0} wird für diesen Computer vorbereitet. Das ist nur einmal nötig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>%Ln Datei wurde übersprungen, weil sie Text enthält und keine Aufnahme ist.</numerusform>
            <numerusform>%Ln Dateien wurden übersprungen, weil sie Text enthalten und keine Aufnahmen sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>Das Modell muss einmal heruntergeladen werden. Stellen Sie eine Internetverbindung her oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>Die Transkription kann nicht beginnen. {0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>Fertig. Transkribiert: {0}. Fehlgeschlagen: {1}.</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>Alles ist transkribiert.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>Der Verlauf ist aus, daher werden keine Diktate aufgeführt.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Es wurde noch nichts diktiert.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>&amp;Alle löschen</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Hört zu…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>Aufnahme &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>Aufnahme &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>A&amp;ufnahme anhalten</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>Der Text liegt {0} s zurück. Nichts geht verloren. Eine schnellere Live-Qualität würde mithalten.</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Das Modell {0} wird für diesen Computer vorbereitet. Was Sie inzwischen sagen, geht nicht verloren.</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0} Der Ton wird weiter gespeichert und transkribiert, sobald Sie die Aufnahme beenden.</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>Es gibt keinen Live-Text.</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0} Das bis dahin Gesagte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>Aufnahme {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>Aufnahmeoptionen…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Später fertigstellen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>Ein Teil des Gesprochenen konnte nicht transkribiert werden.</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>Der Ton wird beim Sprechen gespeichert</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>Nichts wird gespeichert</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>Automatisch: die beste, die mithält</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>&amp;Nur Live-Untertitel: nichts speichern</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>Live-Untertitel über &amp;anderen Fenstern anzeigen</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>Computerton ist alles, was Ihre Lautsprecher oder Kopfhörer wiedergeben, etwa eine Besprechung oder ein Video.</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>&amp;Computerton von</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>&amp;Tonquelle</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>&amp;Live-Qualität</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>Aktuelle Lautsprecher oder Kopfhörer</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>Ein nicht angeschlossenes Gerät</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>Alle Transkripte durchsuchen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>Treffer im Namen</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>Erster Treffer (%Ln)</numerusform>
            <numerusform>Die ersten %Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>&amp;Andere Programme auf diesem Computer dürfen Offscribe nutzen</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>Der Server ist aus</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>Keine. Für Obsidian: app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>Auch Programmen in &amp;Docker Desktop antworten</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Programme, die für die Transkription von OpenAI gemacht sind, funktionieren dann ohne Internet, solange Offscribe geöffnet ist. Tragen Sie dort diese Adresse, das Modell whisper-1 und einen beliebigen Schlüssel ein. Lassen Sie für Bazarr /v1 weg.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>&amp;Erlaubte Web-Apps</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Einstellungsbereiche</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transkription</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Überwachte Ordner</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Offscribe.</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>Ohne Verlauf werden neue Transkripte nie gespeichert: Sie bleiben nur bis zum Beenden, sofern Sie sie nicht exportieren. Vorhandene werden ausgeblendet, nicht gelöscht.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>&amp;Anzeigesprache</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>&amp;Benachrichtigen, wenn alles transkribiert ist</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>&amp;Verlauf der Transkripte speichern</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>In der gesprochenen Sprache</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>Ins Englische übersetzt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>Empfindlich, für leise oder ferne Stimmen</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>Aus: alles anhören</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>Vereinfacht</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>Ein Satz im erwarteten Stil und zum erwarteten Thema</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>&amp;Text schreiben</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>&amp;Sprecher</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>Sp&amp;rechermodelle</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>Spr&amp;achaktivität</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>&amp;Chinesische Schrift</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>&amp;Kontext</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Wortliste…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelle…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>Dies gilt für Aufnahmen, die Sie ab jetzt hinzufügen.</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>&amp;Jedes fertige Transkript automatisch exportieren</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner überwachen</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Nicht mehr überwachen</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Solange Offscribe geöffnet ist, transkribiert es die Aufnahmen in diesen Ordnern und alle, die hinzukommen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>&amp;Beam-Größe</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>&amp;Präzision</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>P&amp;rozessor-Threads</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>Die Beam-Größe 5 wägt mehr Alternativen ab: etwas genauer, aber langsamer.</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>&amp;Möglichst wenig Arbeitsspeicher verwenden</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>Testet Prozessor und Grafikkarten und behält die schnellste korrekte Konfiguration.</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>Sucht nach Fehlern, nennt Lösungen und erstellt einen Bericht für eine Fehlermeldung.</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>Für Entwickler: die Knoten des Modells, wo sie laufen und wie lange sie brauchen.</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>Alle Untertitel</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>Ab dem ausgewählten</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>Welche Untertitel</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>Bis Abspielposition messen</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>Geben Sie eine Zahl ein, mit Minus für früher. Oder wählen Sie einen Untertitel, setzen Sie die Abspielposition auf seinen gewünschten Anfang und messen Sie.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>Zeiten verschieben</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>Wählen Sie zuerst einen Untertitel aus.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>Um eine Taste zu ändern, wählen Sie den Befehl und drücken Sie die Eingabetaste, dann die neue Taste.</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnen</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Bereich schließen</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>Werkzeuge für alle Untertitel</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>{0} kann nicht geschrieben werden. Stellen Sie sicher, dass das Laufwerk Platz hat und nicht schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Offscribe ist bereits geöffnet, antwortet aber nicht. Schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>Standardmikrofon</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Ein nicht angeschlossenes Mikrofon</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Computerton</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} und Computerton</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>Neuer Sprecher</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Sprecher &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>&amp;Neuer Sprecher</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>Werden bei Bedarf heruntergeladen</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>Stattdessen herunterladen</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Ordner verwenden…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>Ordner mit segmentation.onnx und embedding.onnx</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>Nicht gekennzeichnet</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>Nach Stimme, beliebig viele</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>Nach Kanal, wie bei einem Telefonat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln Person, nach Stimme</numerusform>
            <numerusform>%Ln Personen, nach Stimme</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>&amp;Dieses Wort ignorieren</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>&amp;Zur Wortliste hinzufügen</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>Die Rechtschreibung kann nicht geprüft werden, weil dieser Text keine einheitliche Sprache hat.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>Für {0} gibt es kein Wörterbuch. Legen Sie die Hunspell-Dateien (.dic und .aff) dieser Sprache in den Ordner.</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>Für {0} gibt es kein Wörterbuch. Fügen Sie diese Sprache in den Windows-Einstellungen hinzu.</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>Es gibt keine Rechtschreibfehler.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{0}%</source>
        <translation>{0} %</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Vorbereitung…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Wird synchronisiert</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Wird transkribiert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>Gesprochenes fehlt teils</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>Nichts Gesprochenes</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Übersetzt</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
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
        <translation>Erster Punkt, bisher</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>Erster Punkt, neu</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>Zweiter Punkt, bisher</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>Zweiter Punkt, neu</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Punkt 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Punkt 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>Für Untertitel, die zunehmend abweichen. Wählen Sie einen nahe dem Anfang, setzen Sie die Abspielposition dorthin, wo er beginnen soll, und klicken Sie auf „Punkt 1“. Wiederholen Sie das nahe dem Ende mit „Punkt 2“.</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>Zeiten dehnen</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>Setzen Sie zwei verschiedene Punkte und behalten Sie ihre Reihenfolge bei.</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>Untert&amp;itel abspielen</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>Te&amp;xt bearbeiten</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>Zeiten einge&amp;ben</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>&amp;Nach oben oder unten setzen</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>&amp;Wieder den Stil entscheiden lassen</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>&amp;Mit nächstem zusammenführen</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>&amp;Untertitel einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>Anfang an Abspielp&amp;osition (In)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>En&amp;de an Abspielposition (Out)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>&amp;Ein Bild früher</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>Ein Bild &amp;später</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>&amp;Anfang ein Bild früher</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>An&amp;fang ein Bild später</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>Ende ein &amp;Bild früher</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>E&amp;nde ein Bild später</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>Abspielposition ein Bild &amp;zurück</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>Abspielposition ein Bild &amp;vor</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>Nä&amp;chstes Problem</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>Vor&amp;heriges Problem</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>&amp;Stil</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>Alle &amp;Zeiten verschieben</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>Zwischen zwei &amp;Punkten dehnen</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>&amp;An Wörtern und Bildern einrasten</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>&amp;Vorschau im Vollbild</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>&amp;Feinjustieren</translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Fernsehen</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Streaming</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>Zeichen pro Zeile</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Zeichen pro Sekunde</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>Mindestdauer (s)</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>Höchstdauer (s)</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>Abstand (s)</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>Sprechernamen anzeigen</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>Gesprochenes Wort hervorheben</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>Stil und Zeiten</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Eingabe: fertig · Umschalt+Eingabe: neue Zeile · Strg+K: hier teilen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>Untertitel werden erstellt…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>Wellenform mit den Untertiteln</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>In den nächsten Aufnahmen, die Sie hinzufügen, kennzeichnen, wer was sagt</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}, für die nächsten Aufnahmen, die Sie hinzufügen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Jede Sprache</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>Ins Englische übersetzen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Sprecher</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>Das jetzige Transkript bleibt, bis das neue fertig ist.</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>Das von Ihnen korrigierte Transkript bleibt erhalten, das neue erscheint zusätzlich in der Liste.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transkribieren</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>Zu diesen Untertiteln gibt es noch keine Aufnahme. Wählen Sie sie aus, um Bild und Ton zu erhalten.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>Die Aufnahme ist nicht mehr in {0} und kann daher nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>Dieses Transkript enthält kein „äh“ oder „ähm“.</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}, ins Englische übersetzt</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>Dieses Transkript ist leer.</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>In dieser Aufnahme wurde keine Sprache gefunden.</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>Ihr Text erscheint hier, sobald die ganze Aufnahme angehört wurde.</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>Der Text erscheint hier, sobald er erkannt wird.</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>Die Warteschlange ist angehalten. Setzen Sie sie mit der Schaltfläche unter der Liste fort.</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>Diese Aufnahme wartet, bis sie an der Reihe ist.</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>Es gibt noch kein Transkript.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>Vor dem Ende gestoppt. Es kann an derselben Stelle weitergehen.</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>Wird neu transkribiert. Dieser Text bleibt, bis der neue fertig ist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>Ein Teil des Gesprochenen konnte nicht transkribiert werden: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>Offscribe testet, auf welche Arten dieser Computer das Modell {0} ausführen kann, und behält die schnellste, die den richtigen Text liefert. Das dauert bis zu zwei Minuten. Verwenden Sie den Computer währenddessen nicht.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>&amp;Nur exakt denselben Text wie bei voller Präzision akzeptieren</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>&amp;Mit meiner Aufnahme starten…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>&amp;Zurück zum Standard</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>Eine Aufnahme mit Sprache</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>Aufnahmen in der Warteschlange würden die Messung stören. Warten Sie, bis sie fertig sind, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>Konfigurationen werden getestet…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>Das Modell läuft wieder mit der Standardkonfiguration.</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>Wird zurückgesetzt…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>Es gibt noch keine frühere Version. Sie entsteht, wenn Sie den Text korrigieren.</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>Die Version ist wiederhergestellt. Die ersetzte Version bleibt ebenfalls erhalten.</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Änderungen seit dieser Version</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>Das Original
Vor allen Korrekturen</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>Während der Arbeit</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>Vor einer großen Änderung</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>Vor einer Wiederherstellung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>Seitdem wurde %Ln Wort geändert. Das Wiederherstellen holt Durchgestrichenes zurück.</numerusform>
            <numerusform>Seitdem wurden %Ln Wörter geändert. Das Wiederherstellen holt Durchgestrichenes zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>Die Wörter sind dieselben wie jetzt; Zeiten oder Umbrüche können abweichen.</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>Ein Video wird noch gespeichert; das würde abgebrochen.</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>Video wird gespeichert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>{0} wird gespeichert</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} wurde gespeichert.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>Ouagadougou
Photogrammetrie
off scribe =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>Tragen Sie Namen und Begriffe ein, die oft falsch verstanden werden, je einen pro Zeile. Um etwas jedes Mal zu korrigieren, schreiben Sie das Gehörte, dann =&gt;, dann das Gewünschte. Das gilt für Aufnahmen, die Sie ab jetzt hinzufügen.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>Die Wortliste kann nicht gespeichert werden: {0}.</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Aus Datei hinzufügen</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>Wählen Sie eine Zeile, um zu ihrer Stelle in der Aufnahme zu springen.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>Position in der Aufnahme</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>Ich habe den Text</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>Aufnahmen hier ablegen</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>Audio, Video, Untertitel oder ganze Ordner, in jeder Länge.</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>Ihre Aufnahmen verlassen diesen Computer nie.</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>Mit Ihrer ersten Aufnahme startet ein Download von {0}: das Modell {1}.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>noch {0} s</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>noch {0} Std. {1} Min.</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>noch {0} Min.</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>Verbindung zum Herunterladen der Sprechermodelle wird hergestellt…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>Die Sprechermodelle werden heruntergeladen: {done} von {all}. Das ist nur einmal nötig.</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>Verbindung zum Herunterladen des Modells {model} wird hergestellt…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>Das Modell {model} wird heruntergeladen: {done} von {all}. Das ist nur einmal nötig.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>The pattern of the date under a document&apos;s title, in Qt&apos;s letters</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>Sprecher {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>(Gesprochenes bis {0} konnte nicht transkribiert werden.)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>Wählen Sie zum Anhören die Aufnahme aus:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>Der erste Untertitel wäre vorbei, bevor die Aufnahme beginnt.</translation>
    </message>
</context>
</TS>
