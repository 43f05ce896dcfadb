<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>Logiciel libre sous licence MIT. Il exécute les modèles Whisper d’OpenAI et Parakeet de NVIDIA (CC BY 4.0) avec ONNX Runtime, et utilise Qt et FFmpeg sous licence LGPL.</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>Les langues autres que l’anglais sont des traductions automatiques. Le manuel explique comment en corriger une ou ajouter une langue.</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>De la parole au texte, sans que rien ne quitte votre ordinateur.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licences</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>Audio et vidéo</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>Scripts et sous-titres</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>Ou collez le texte ici</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>Un script (Word, Markdown ou texte brut) est minuté et garde son orthographe. Les sous-titres décalés sont recalés. Votre fichier n’est pas modifié.</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Enregistrement</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Synchroniser</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>Une réinstallation peut résoudre le problème.</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>Plus récents</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Plus anciens</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Plus longs</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>Par projet</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminés</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiés</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Sous-titres Offscribe</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>Masquer les sous-titres</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>Optimale ici (auto)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>Très rapide (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>Rapide (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>Équilibrée (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>Précise et rapide (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>Précise (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>Très précise (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>Maximale (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>Le modèle le plus précis de cet ordinateur pour la langue de chaque enregistrement</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>Brouillons, si la parole est claire</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>Parole claire, sur un ordinateur ancien</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>Toutes langues, sur la plupart des ordinateurs</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>Recommandé pour 25 langues européennes</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>Enregistrements difficiles&#xa0;; lent sans carte graphique</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>Proche du meilleur, et plus rapide&#xa0;; ne traduit pas</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>Le moins d’erreurs&#xa0;; exige un ordinateur puissant</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>Plusieurs langues</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>Ouvrir des enregistrements ou &amp;sous-titres…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>&amp;J’ai déjà le texte…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>Essayer &amp;l’exemple</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>Quel modèle me &amp;convient&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulaire…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>&amp;Trouver la configuration la plus rapide…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>&amp;Vérifier cet ordinateur…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>&amp;Inspecter le modèle…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>&amp;Afficher le fichier journal</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>À propos &amp;d’Offscribe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>Versions &amp;précédentes…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ouper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Copi&amp;er</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>Copier to&amp;ute la transcription</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Rechercher…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Rec&amp;hercher le suivant</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rechercher &amp;le précédent</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>Rechercher &amp;dans toutes les transcriptions</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>Mot &amp;douteux suivant</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>&amp;Mot douteux précédent</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>Retirer le&amp;s «&#xa0;euh&#xa0;» et les «&#xa0;hum&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>Scinder le segment &amp;ici</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>&amp;Fusionner avec le segment suivant</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>A&amp;juster le minutage</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>Corriger ce &amp;nom partout</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>Surli&amp;gner ou ajouter un signet</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Ajouter &amp;une note…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>&amp;Aller aux notes</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>&amp;Exporter les citations…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>&amp;Identifier les locuteurs…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>Ceci est &amp;dit par</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>&amp;Fusionner ce locuteur avec</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Locuteur &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>&amp;Retirer l’identification</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Li&amp;re</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>Copie&amp;r comme citation</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Guides</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Ce mot est correct</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>Lire &amp;chaque mot douteux</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>&amp;Ajouter ce nom au vocabulaire</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>&amp;Transcrire de nouveau le passage…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>&amp;Faute d’orthographe suivante</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>Enregistrer l’e&amp;xtrait sonore…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>&amp;Nommer les locuteurs…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>&amp;Lire à partir du curseur</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>Reculer &amp;de 5 secondes</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>&amp;Avancer de 5 secondes</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Plus lent</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>Pl&amp;us rapide</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>Lire la &amp;sélection en boucle</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>Plus &amp;fort</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Moins fort</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>R&amp;eculer un peu après une pause</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>A&amp;ttendre pendant la saisie</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>T&amp;ouches et pédales actives dans tout programme</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>Lire u&amp;n mot en cliquant dessus</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Suspendre la file d’attente</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>Ré&amp;essayer</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>Trans&amp;crire de nouveau…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>&amp;Transcrire en priorité</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>Classer dans &amp;un projet…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>Afficher dans &amp;le dossier</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>L&amp;ocaliser l’enregistrement…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>&amp;Un segment par ligne</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>Signaler les &amp;mots douteux</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>&amp;Vérifier l’orthographe</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Agrandir le &amp;texte</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>Taille &amp;de texte normale</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>Aller au&amp;x enregistrements</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>Aller à &amp;la transcription</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>Aller aux &amp;sous-titres</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>Comme &amp;le système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>S&amp;uspendre l’enregistrement</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>Op&amp;tions d’enregistrement…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>&amp;Afficher au premier plan</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>Agrandir les &amp;sous-titres</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>&amp;Réduire les sous-titres</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>&amp;Changer le contraste</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>Dicter dans &amp;tout programme</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>&amp;Options de dictée…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>&amp;Dictées récentes…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>L&amp;ocuteurs</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>&amp;Sous-titres</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>Fil&amp;e d’attente</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affi&amp;chage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>&amp;Dictée</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>&amp;Vérifier les mots</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>&amp;Attribuer la sélection à</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>Sous-titres &amp;en direct</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>Impossible de scinder ici&#xa0;: chaque moitié doit avoir du texte et une durée.</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>Aucun sous-titre n’enfreint les règles du style.</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>Chevauche le suivant de {0} s</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>Ligne trop longue&#xa0;: {0} caractères, maximum {1}</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>Trop de lignes&#xa0;: {0}, maximum {1}</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>Trop bref&#xa0;: {0} s, minimum {1}</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>Affiché trop longtemps&#xa0;: {0} s, maximum {1}</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>Trop rapide&#xa0;: {0} caractères par seconde, maximum {1}</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>Trop près du suivant&#xa0;: {0} s, minimum {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>Sous-titres&#xa0;: {0} · À revoir&#xa0;: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>Sous-titres&#xa0;: {0} · Aucun problème</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>Texte du sous-titre</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>processeur</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>Automatique ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (introuvable)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>&amp;Copier le rapport</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Moteur d’exécution</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microphone</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>J’ai déjà le texte</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>Identifier les locuteurs</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Transcrire de nouveau</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>Trouver la configuration la plus rapide</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>Inspecter le modèle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>Remplacer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>Un fichier de ce nom existe déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>À propos d’Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulaire</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>Passages à vérifier</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>Nommer les locuteurs</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>Options d’enregistrement</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>Transcrire de nouveau le passage</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guides</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>Un appui démarre, un autre arrête</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>Maintenir en parlant</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>&amp;Lancer Offscribe dans la zone de notification à la connexion</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Microphone par défaut</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Un microphone non connecté</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>Le système ne l’a pas autorisé&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>Dicter dans tout programme</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>Options de dictée</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>Dictées récentes</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>Appuyez sur une touche dans n’importe quel programme et parlez&#xa0;: le texte s’insère au curseur</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>La dictée reste activée. Pour quitter, utilisez le menu de cette icône.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>Sous macOS, Offscribe n’a pas de touche à lui et ne peut pas saisir de texte. Dans l’app Raccourcis, attribuez une touche à la commande «&#xa0;{0}&#xa0;». Le texte va dans le Presse-papiers, prêt à être collé.</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>Ce bureau n’accorde aucune touche à Offscribe. Dans ses paramètres de clavier, attribuez-en une à la commande «&#xa0;{0}&#xa0;». S’il n’autorise pas non plus la saisie, le texte va dans le Presse-papiers.</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>Ce bureau vous demande de confirmer les touches et d’autoriser la saisie. Ici, Échap ne permet pas d’annuler.</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>Démarrez, parlez, puis arrêtez.</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>Maintenez {0}, parlez, puis relâchez.</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>Appuyez sur {0}, parlez, puis appuyez de nouveau.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>En attente du microphone…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>À l’écoute</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Échap pour annuler</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason} Le texte est dans le Presse-papiers&#xa0;: collez-le.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason} Le texte est conservé&#xa0;: cliquez là où il doit aller, puis appuyez sur {key}.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason} Le texte est conservé&#xa0;: vous pouvez le copier depuis le message affiché dans la fenêtre d’Offscribe.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copier le texte</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Préparation du modèle {0} pour cet ordinateur. Ce que vous dites entre-temps n’est pas perdu.</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>Dicter</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>Répéter la dernière dictée</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>Options de dictée…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>&amp;Ouvrir la fenêtre</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Revérifier</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>Le rapport ne contient ni texte transcrit ni nom d’utilisateur.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>Quelque chose ne va pas. Chaque résultat indique quoi faire.</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>Rien n’est en panne, mais certains points sont à regarder.</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>Tout fonctionne.</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>Paragraphes</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>avec minutage</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>sans minutage</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>un repère toutes les</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>Paragraphes ou phrases</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Minutage</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>Secondes entre deux repères</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Noms des locuteurs</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>Titre et date</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>Signaler les pauses</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Numéros de ligne</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>Déposez pour ouvrir ou transcrire</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>Il n’y a aucun mot douteux.</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>La transcription a été copiée.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Offscribe ne peut pas démarrer.</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>Vous pouvez continuer. Si cela se reproduit, redémarrez Offscribe et signalez le problème en joignant le fichier journal.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Une erreur s’est produite.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Afficher le journal</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln transcription</numerusform>
            <numerusform>%Ln transcriptions</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>Rien n’a été exporté, car vos dernières corrections ne peuvent pas encore être enregistrées.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>Exportation terminée&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>Exportation non effectuée&#xa0;: {0}. Le fichier existant a été modifié ou ne vient pas d’Offscribe&#xa0;; il est laissé tel quel.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>%Ln autre fichier n’a pas été écrit.</numerusform>
            <numerusform>%Ln autres fichiers n’ont pas été écrits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>{0} est synchronisé avec un cloud&#xa0;: les transcriptions qui y sont exportées quittent donc cet ordinateur.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Paramètres…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>Tout dans un seul document</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Aucune copie</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>Copie avec piste de sous-titres (rapide)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>Copie avec sous-titres incrustés (lent)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>Format de l’aperçu</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transcriptions</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>Caractères par ligne de sous-titre</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Lignes par sous-titre</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Enregistrer dans</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>lignes de</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caractères</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Noms des locuteurs</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>Surligner chaque mot</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>Mot pour mot</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>Épuré&#xa0;: sans «&#xa0;euh&#xa0;» ni «&#xa0;hum&#xa0;», hors sous-titres</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formats</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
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
        <translation>Page web</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Sous-titres SRT</translation>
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
        <translation>CSV Excel</translation>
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
        <translation>Le dossier de l’enregistrement</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Un autre dossier…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>Aucun fichier choisi</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>Ce dossier ne contient aucun enregistrement.</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>Ouverture de {0}…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>Recherche d’enregistrements… {0} pour l’instant</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>Audio, vidéo et sous-titres</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>Sous-titres et transcriptions</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>Ouvrir des enregistrements ou sous-titres</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemple</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>Ce nom sert dans cette liste et dans le titre des documents. Le fichier garde le sien.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>Classer dans un projet</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Aucun projet</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>Choisissez un projet ou saisissez-en un nouveau. Laissez vide pour n’en utiliser aucun.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projet</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} sur {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln remplacement</numerusform>
            <numerusform>%Ln remplacements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>Vos paroles s’affichent ici.</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>Ce que vous avez dicté</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microphone</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>Usage de la touche</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. Dites quelque chose. L’indicateur de niveau doit bouger.</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. Gardez cette touche, ou cliquez dessus et appuyez sur une autre.</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. Essayez.</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>Une fois la dictée activée, le texte s’insère au curseur dans n’importe quel programme. Aucun son n’est conservé.</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>Tous les nœuds</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>Nœuds fusionnés</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>Lieu d’exécution des nœuds</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Temps par opérateur</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>Le premier nœud erroné</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Éléments à afficher</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphes</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>&amp;Le modèle utilisé</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>&amp;Un fichier ONNX…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modèles ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>Un fichier ONNX</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>Lecture des graphes…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe convertit la parole en texte sans rien envoyer sur Internet. Ce programme d’installation contient tout le nécessaire.</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Offscribe se trouve dans le menu Démarrer. Déposez un enregistrement sur sa fenêtre pour obtenir le texte.</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Transcrire avec Offscribe</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>De la parole au texte, sans quitter cet ordinateur</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe, avec le modèle base</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>«&#xa0;Transcrire avec Offscribe&#xa0;» dans l’Explorateur</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>Raccourci sur le Bureau</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>Commande pour les terminaux (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>Impossible d’écrire dans {folder}. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Offscribe est installé, mais n’a pas pu être ajouté au PATH.</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Offscribe nécessite Windows 10 64 bits (version 1903 ou ultérieure) ou Windows 11.</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Offscribe est installé dans {earlier}. Pour le déplacer, désinstallez-le d’abord.</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>Seul un administrateur peut modifier Offscribe pour tous les utilisateurs.</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Fermeture d’Offscribe</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Offscribe est toujours en cours d’exécution. Fermez-le, y compris dans les terminaux et pour les autres utilisateurs, puis réessayez.</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>Supprimer aussi votre bibliothèque de transcriptions, vos paramètres et vos modèles téléchargés&#xa0;?

Cela supprime définitivement {data}. Vos enregistrements et les fichiers que vous avez exportés sont conservés.</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>{data} n’a pas pu être entièrement supprimé.</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>Cette touche est attribuée à «&#xa0;{0}&#xa0;». Retirez-la d’abord de cette commande.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Cette touche sert à la saisie. Ajoutez Ctrl ou Alt, ou prenez une touche de fonction.</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>Cliquez ici, puis appuyez sur les touches voulues.</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Seule la touche Ctrl, Alt ou Maj a été reçue. Ajoutez une autre touche. Si vous l’avez fait, cette combinaison est déjà prise.</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>Recherche des locuteurs dans {0}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>%Ln locuteur a été trouvé dans {0}. Cliquez sur son nom pour le modifier.</numerusform>
            <numerusform>%Ln locuteurs ont été trouvés dans {0}. Cliquez sur un nom pour le modifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>Les locuteurs ne sont pas identifiés. {0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Locuteurs</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modèles</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>Le texte et vos corrections restent tels quels, et vous pouvez continuer à corriger pendant ce temps.</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>Les propos sont réattribués&#xa0;; chaque nom reste associé à sa voix.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Identifier</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinois</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russe</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugais</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polonais</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalan</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Néerlandais</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Suédois</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italien</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>Indonésien</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finnois</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ukrainien</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Malais</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Tchèque</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Roumain</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Danois</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Hongrois</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamoul</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norvégien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>Ourdou</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>Croate</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>Bulgare</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>Lituanien</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latin</translation>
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
        <translation>Gallois</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Slovaque</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Télougou</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persan</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Letton</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengali</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Serbe</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Azerbaïdjanais</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Slovène</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Kannada</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Estonien</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Macédonien</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Breton</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Basque</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Islandais</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Arménien</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Népalais</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Mongol</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Bosniaque</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazakh</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Albanais</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Swahili</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Galicien</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Marathi</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Pendjabi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Cingalais</translation>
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
        <translation>Occitan</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>Géorgien</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>Biélorusse</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Tadjik</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Sindhi</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Goudjarati</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Amharique</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Yiddish</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Lao</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Ouzbek</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Féroïen</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Créole haïtien</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Pachto</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Turkmène</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>Nynorsk</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Maltais</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Sanskrit</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Luxembourgeois</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>Birman</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>Tibétain</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>Tagalog</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>Malgache</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Assamais</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Tatar</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Hawaïen</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>Lingala</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>Haoussa</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>Bachkir</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Javanais</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Soundanais</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Cantonais</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>Niveau sonore</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>Vos dernières corrections n’ont pas pu être enregistrées et seront perdues.</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>Aucun historique n’est conservé&#xa0;: tout ce que vous n’avez pas exporté sera perdu.</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>Un historique sera conservé à partir du prochain démarrage. Exportez les transcriptions actuelles dont vous avez besoin.</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>Vos corrections sont maintenant enregistrées.</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>Vos corrections ne sont pas encore enregistrées&#xa0;; Offscribe continue d’essayer. {0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Impossible de lire {0}. Réinstallez Offscribe.</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>Les mots s’affichent ici à mesure qu’ils sont prononcés.</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>Sous-titrage terminé</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Sous-titres en direct</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>Finalisation du texte…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>Masquer les sous-titres</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Afficher les sous-titres</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>Texte en direct</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>Quitter Offscribe&#xa0;?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Sommaire</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>Ces pages n’existent qu’en anglais.</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Impossible de lire {0}. Réinstallez Offscribe.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} ne contient aucun mot à minuter&#xa0;: vérifiez qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} est endommagé ou n’est pas un document Word&#xa0;: enregistrez-le de nouveau en .docx ou en texte brut.</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>Aucune parole n’a été trouvée pour {name}&#xa0;: vérifiez qu’il s’agit du bon enregistrement et de la bonne piste audio.</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} ne correspond pas à ce qui est dit&#xa0;: vérifiez qu’il s’agit du texte de cet enregistrement, dans la langue parlée.</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>Les sous-titres de {name} ne correspondent pas à ce qui est dit&#xa0;: vérifiez que ce sont ceux de cet enregistrement.</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>La ligne {line} contient du texte qui n’a pas été entendu et qui est omis&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>Les lignes {line} à {last} contiennent du texte qui n’a pas été entendu et qui est omis&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>La ligne {line} contient du texte qui n’a pas pu être distingué&#xa0;; vérifiez qu’il est bien dit ici&#xa0;: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>Ces paroles ne figurent pas dans le texte&#xa0;: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>Les sous-titres étaient prévus pour une autre fréquence d’images&#xa0;; leurs temps ont été multipliés par {rate:.4f}.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>Les sous-titres {first} à {last} ont été retardés de {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>Les sous-titres {first} à {last} ont été avancés de {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>Les sous-titres {first} à {last} appartiennent à un passage absent de l’enregistrement et ont été resserrés ici&#xa0;: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>Il y a trop peu d’éléments pour savoir si les sous-titres sont synchronisés&#xa0;; ils ont donc été laissés tels quels.</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>fichier introuvable&#xa0;; vérifiez le nom, et que son lecteur est connecté</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>l’accès en lecture a été refusé&#xa0;; fermez tout programme qui l’utilise, ou vérifiez ses autorisations</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>inaccessible ({cause})&#xa0;; vérifiez le nom et les liens qu’il contient</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>son nom ou son chemin est trop long&#xa0;; vérifiez-le, ou raccourcissez le nom du fichier et de ses dossiers</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>lecture impossible ({cause})&#xa0;; vérifiez le lecteur ou la connexion, puis réessayez</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>n’a pas de piste audio&#xa0;; choisissez un enregistrement avec du son</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>n’a pas de piste audio {wanted!r}&#xa0;; choisissez parmi&#xa0;: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>la piste {number} est dans un format impossible à décoder&#xa0;; exportez-la en WAV ou en MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>a {channels} canal, au-delà de la limite de {limit}&#xa0;; exportez ceux qui contiennent de la parole</numerusform>
            <numerusform>a {channels} canaux, au-delà de la limite de {limit}&#xa0;; exportez ceux qui contiennent de la parole</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>a une fréquence d’échantillonnage de {rate:,} Hz, hors des limites de {lowest:,} à {highest:,} Hz&#xa0;; exportez-le à 48&#xa0;000 Hz</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>il a raccourci pendant sa lecture</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>L’enregistrement est endommagé à {start}&#xa0;; il peut y manquer des mots.</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>L’enregistrement est endommagé de {start} à {end}&#xa0;; il peut y manquer des mots.</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>Il manque du son à {start}&#xa0;: il a été perdu ou n’a jamais été enregistré.</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>Il manque du son de {start} à {end}&#xa0;: il a été perdu ou n’a jamais été enregistré.</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>L’enregistrement s’interrompt à {start}&#xa0;: il manque le reste du fichier.</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>Aucune parole n’a été trouvée sur la piste audio {number}. Choisissez une autre piste de cet enregistrement&#xa0;: {tracks}.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>Aucun microphone n’a été détecté. Branchez-en un et réessayez.</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>Le microphone choisi est introuvable. Branchez-le ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>Impossible d’ouvrir le microphone «&#xa0;{name}&#xa0;». Autorisez Offscribe à l’utiliser dans les paramètres de confidentialité du système, et fermez tout programme qui le monopolise.</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>Ce système ne permet pas aux programmes d’enregistrer le son qu’il émet.</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>Les haut-parleurs ou écouteurs choisis sont introuvables. Connectez-les ou choisissez-en d’autres.</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>Impossible d’enregistrer le son de l’ordinateur. Vérifiez que des haut-parleurs ou des écouteurs sont connectés et que le son fonctionne.</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>Le serveur audio du système s’est arrêté. Redémarrez Offscribe pour utiliser un microphone.</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>Le microphone «&#xa0;{name}&#xa0;» a été débranché. Ce qui a été dit jusqu’ici est conservé. Rebranchez-le pour continuer.</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>Les haut-parleurs ont été déconnectés. Ce qui a été dit jusqu’ici est conservé. Reconnectez-les pour continuer.</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>«&#xa0;{name}&#xa0;» ne capte aucun son. Vérifiez qu’il n’est pas coupé et qu’Offscribe est autorisé à l’utiliser.</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>L’ordinateur n’émet aucun son.</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>Rien n’a été enregistré pendant {length}&#xa0;: l’ordinateur était en veille ou figé.</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>Un périphérique audio a été déconnecté pendant {length}.</translation>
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
            <numerusform>{count} min</numerusform>
            <numerusform>{count} min</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation>Impossible de sauvegarder l’enregistrement dans {folder}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>L’enregistrement s’est arrêté, car il ne peut pas être sauvegardé&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>L’enregistrement s’est arrêté, car le fichier a atteint la taille maximale.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>Périphérique {device!r} inconnu&#xa0;: utilisez auto, cpu, directml[:N], cuda[:N] ou webgpu.</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}. Le périphérique auto fonctionne sans cela.</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>Cet ordinateur n’a pas de périphérique {device}&#xa0;: utilisez l’un des siens ({others}).</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>Le périphérique {device} est inutilisable ({problem})&#xa0;: utilisez le périphérique auto.</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>CUDA n’est pas installé&#xa0;: remplacez le paquet onnxruntime par onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>DirectML n’est pas installé&#xa0;: il nécessite Windows et onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>WebGPU n’est pas installé&#xa0;: ajoutez le paquet onnxruntime-ep-webgpu</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows ne peut pas répertorier ses cartes graphiques, {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>c’est un adaptateur logiciel, pas un GPU</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>DirectML.dll est manquant&#xa0;; réinstallez Offscribe</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>le module WebGPU ne se charge pas, {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>a manqué de mémoire</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>a été réinitialisé</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>a planté</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>a cessé de répondre</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>n’a pas pu exécuter le modèle</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>a produit des nombres non valides</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>a donné d’autres résultats que le processeur</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>La dictée est déjà activée dans un autre Offscribe. Commencez par l’y désactiver.</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>Il faut des touches différentes pour dicter et pour répéter.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Rien n’a encore été dicté.</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>Aucune parole n’a été entendue.</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>Une partie des paroles n’a pas pu être transcrite.</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>La dictée a été arrêtée au bout de {minutes} minutes.</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>La dictée ne peut pas démarrer, car il est impossible d’écrire dans {folder}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>répertorier les modèles</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>stocker les modèles</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>stocker le modèle {model}</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>télécharger le modèle {model}</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>préparer le modèle {model}</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>supprimer {model}</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>lire les modèles de locuteurs</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>stocker les modèles de locuteurs</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>supprimer les modèles de locuteurs</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>vérification impossible ({type}&#xa0;: {cause})</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}, programme installé, {system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}, Python {python}, {system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>la bibliothèque {library} ne se charge pas ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt ne se charge pas, il n’y a donc pas de fenêtre ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>il manque des fichiers&#xa0;: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}, avec {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>des paquets en conflit s’écrasent mutuellement&#xa0;: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime ne se charge pas ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>ONNX Runtime {version} est trop ancien</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>son propre DirectML.dll a été chargé, {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>{path} a été chargé à la place de {own} et est peut-être trop ancien</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>{path} est manquant</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} cœur utilisé, avec calcul int8 rapide</numerusform>
            <numerusform>{name}, {cores} cœurs utilisés, avec calcul int8 rapide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} cœur utilisé, sans calcul int8 rapide</numerusform>
            <numerusform>{name}, {cores} cœurs utilisés, sans calcul int8 rapide</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>{free} libres sur {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>seulement {free} libres sur {total}</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>aucun détecté, le processeur fait donc le travail</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}, non utilisé&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}, non utilisé&#xa0;: c’est un adaptateur logiciel</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}, inutilisable&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}, a échoué avec {failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>{count} détecté</numerusform>
            <numerusform>{count} détectés</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>aucun détecté</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>Offscribe n’est pas autorisé à l’utiliser</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>le module audio de Qt ne se charge pas ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}&#xa0;: {free} libres</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}&#xa0;: seulement {free} libres</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}&#xa0;: écriture impossible ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}&#xa0;: écriture impossible (le lecteur est absent)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} est présent et occupe {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} est incomplet, ou son dossier a disparu</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}&#xa0;: {file} est endommagé</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>{model}, le modèle utilisé, n’est pas prêt sur cet ordinateur</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} est optimisé pour le processeur en {precision}</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} est optimisé pour {gpu} en {precision}</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} donne le bon texte, en {seconds:.1f} s</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} se trompe sur {percent:.0f}&#xa0;% des mots</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>pilote {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{model} en {precision} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>modèles dans {folder}</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>transcriptions dans {folder}</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model} sur cpu</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model} sur {device} en {precision}</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>Ce modèle n’a pas de sortie d’attention&#xa0;: le minutage des mots n’est donc qu’une estimation.</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 ne fonctionne que sur le processeur&#xa0;: utilisez fp16 ou fp32 sur un GPU.</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>Le moteur a été fermé.</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>Le moteur vocal {failure}&#xa0;; il a donc été redémarré.</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>Une fois de plus, le moteur vocal {failure}&#xa0;: fermez d’autres programmes ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>Cela ressemble à de la parole, mais aucun mot n’a pu être distingué.</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>La parole n’a pas pu être transcrite ici&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>le modèle n’a renvoyé aucun mot</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>trop de tentatives ont échoué</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>le moteur d’exécution a échoué&#xa0;: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} est inutilisable ({problem})&#xa0;; le processeur fait donc le travail.</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} a déjà échoué avec {model}, le processeur fait donc le travail&#xa0;; choisissez {id} pour le réessayer.</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} n’a pas assez de mémoire pour {model}&#xa0;; le processeur fait donc le travail.</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} a été interrompu pendant la veille de l’ordinateur et reprend maintenant.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}&#xa0;; le travail continue donc sur le processeur.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}&#xa0;; le travail continue donc par lots plus petits.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}&#xa0;; le travail continue donc en pleine précision.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}&#xa0;; un nouvel essai est en cours.</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} provient d’une version plus récente d’Offscribe&#xa0;: mettez Offscribe à jour ou supprimez ce fichier.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>Impossible d’écrire {path} ({cause})&#xa0;: vérifiez ce dossier.</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>Le GPU</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>Le GPU ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (erreur {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>un adaptateur logiciel, que le mode auto ne choisit jamais</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{failure} avec {model} en {precision}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>a échoué</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} ne trouve aucun GPU</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>Erreur {kind} inattendue&#xa0;: {text} (détails dans {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>Erreur {kind} inattendue&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} n’a pas de modèle à la révision {revision!r}&#xa0;; vérifiez cette branche, ce tag ou ce commit</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>le hub, ou un filtre placé devant lui, indique qu’il ne s’y trouve pas (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>le hub, ou un filtre placé devant lui, indique que {file} ne s’y trouve pas (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} est bloqué ici ou refuse la demande (HTTP {status})&#xa0;; essayez un autre réseau</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} ne le fournit pas actuellement (HTTP {status})&#xa0;; réessayez plus tard</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>une page web répond à la place de {host}&#xa0;: ce réseau le bloque ou vous demande de vous connecter&#xa0;; ouvrez-le dans un navigateur et réessayez</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>le certificat de {host} n’est pas approuvé ({reason})&#xa0;; vérifiez l’horloge de cet ordinateur et, si votre réseau inspecte le trafic, faites ajouter son certificat au magasin de certificats du système</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>le proxy bloque {host} (HTTP {status})&#xa0;; demandez qu’il soit autorisé</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>l’adresse du proxy ou du hub est inutilisable&#xa0;; un proxy doit être de la forme http://hôte:port</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>{host} est injoignable ({reason})&#xa0;; vérifiez la connexion Internet</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>{host} est injoignable par le proxy ({reason})&#xa0;; vérifiez la connexion Internet</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} ne répond pas&#xa0;; vérifiez la connexion et réessayez</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>la connexion à {host} s’interrompt sans cesse&#xa0;; réessayez, le téléchargement reprendra</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} a envoyé la mauvaise partie de {file}&#xa0;; essayez un autre réseau</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>{file} arrive incomplet&#xa0;; réessayez, le téléchargement reprendra</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>{file} arrive endommagé&#xa0;: quelque chose l’altère sur ce réseau&#xa0;; essayez un autre réseau</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>Impossible de lire {path} ({cause})&#xa0;: vérifiez le chemin.</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} n’est pas un modèle ONNX, ou est tronqué&#xa0;: récupérez de nouveau ce fichier.</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>L’entrée {name} n’est pas un tenseur&#xa0;: ce graphe peut donc être affiché, mais pas exécuté.</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} n’est pas une touche&#xa0;: écrivez par exemple ctrl+alt+space ou f9.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl, Alt, Maj et la touche Windows ne peuvent pas être utilisées seules. Ajoutez une autre touche.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>{key} sert à la saisie. Ajoutez Ctrl ou Alt, ou prenez une touche de fonction.</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>Le système ou un autre programme utilise déjà {key}. Choisissez une autre touche.</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>Cette disposition de clavier n’a pas de touche {key}. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>Il n’y a aucun bureau où saisir du texte&#xa0;: DISPLAY ne désigne aucun serveur X qui réponde.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>Sous macOS, Offscribe ne peut pas avoir de touche active dans les autres programmes.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>Ce bureau ne permet pas à Offscribe d’avoir une touche active dans les autres programmes.</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>Le bureau n’a pas accordé ses touches à Offscribe.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>Ce bureau ne permet pas à Offscribe de saisir du texte dans les autres programmes.</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>Ce programme s’exécute en tant qu’administrateur&#xa0;: Windows ne permet donc pas à Offscribe d’y saisir du texte.</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>Le système n’a pas laissé passer le texte.</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>Une autre fenêtre est passée au premier plan&#xa0;; le texte n’y a donc pas été saisi.</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>Aucune fenêtre n’était prête à recevoir le texte.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Ctrl, Alt, Maj ou la touche Windows est restée enfoncée&#xa0;; le texte n’a donc pas été saisi.</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>Ce programme n’a pas accepté le texte.</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>Impossible d’utiliser le Presse-papiers.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}&#xa0;: impossible d’écrire dans la bibliothèque&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}&#xa0;: impossible d’écrire dans la bibliothèque&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}&#xa0;: la bibliothèque est endommagée. Déplacez-la pour en commencer une nouvelle.</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}&#xa0;: la transcription de {name} est endommagée dans la bibliothèque. Supprimez-la de la liste dans la fenêtre, puis transcrivez de nouveau l’enregistrement.</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>La bibliothèque a été fermée.</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}&#xa0;: contient encore du texte supprimé&#xa0;: {reason}. Supprimez ce fichier.</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>La transcription a été supprimée de la bibliothèque.</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}&#xa0;: lecture impossible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}&#xa0;: ce n’est pas l’enregistrement qui a été transcrit, ou il a changé depuis.</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>Cette recherche est trop longue&#xa0;: indiquez au plus {limit} mots.</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}&#xa0;: impossible d’enregistrer les paramètres&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}&#xa0;: le modèle ne se charge pas ({cause})&#xa0;; utilisez un autre modèle.</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>Il n’y a pas de dossier de modèle {name!r}&#xa0;: vérifiez le chemin, ou indiquez une taille comme small.</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} est un fichier, pas un modèle&#xa0;: indiquez une taille comme small, ou un dossier contenant config.json et model.safetensors.</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} n’a pas de config.json&#xa0;: choisissez le dossier qui contient config.json et model.safetensors.</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} est un modèle {model_type!r}, or Offscribe n’exécute que Whisper et Parakeet&#xa0;: essayez small.</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} n’a pas de model.safetensors&#xa0;: utilisez un modèle au format safetensors de Transformers.</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}&#xa0;: {file} ne répertorie pas les fichiers de poids&#xa0;; récupérez de nouveau le modèle.</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>Il manque à {model} le fichier {file}, une partie de ses poids&#xa0;: récupérez de nouveau le modèle.</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} n’a pas de tokenizer.json (ni vocab.json et merges.txt)&#xa0;: placez ses fichiers dans un dossier avec le tokenizer.json du modèle à partir duquel il a été entraîné.</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} n’est qu’un adaptateur LoRA&#xa0;: fusionnez-le avec son modèle de base et utilisez le dossier obtenu.</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} est un modèle CTranslate2 (faster-whisper), qu’Offscribe ne peut pas lire&#xa0;: utilisez le modèle Transformers dont il est issu.</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} est un modèle whisper.cpp, qu’Offscribe ne peut pas lire&#xa0;: utilisez le modèle Transformers dont il est issu.</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} est un modèle MLX, qu’Offscribe ne peut pas lire&#xa0;: utilisez le modèle Transformers dont il est issu.</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>Les poids de {model} n’existent qu’en fichiers .bin de PyTorch&#xa0;: enregistrez-le avec save_pretrained de Transformers, qui écrit model.safetensors.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} contient plusieurs modèles sherpa-onnx ({names})&#xa0;: placez chacun dans son propre dossier.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} contient plusieurs modèles sherpa-onnx (un sans nom, {names})&#xa0;: placez chacun dans son propre dossier.</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>Il manque {file} dans {folder}&#xa0;: copiez-y tous les fichiers du modèle.</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>Il n’y a pas de {file} dans {folder}&#xa0;: le dossier des modèles de locuteurs doit contenir segmentation.onnx et embedding.onnx.</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>Impossible de lire le modèle dans {folder}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} est illisible ({reason})&#xa0;: vérifiez ce fichier.</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} est tronqué ou endommagé&#xa0;: récupérez de nouveau ce fichier.</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} est une page web, pas le fichier lui-même&#xa0;: utilisez le bouton de téléchargement de la page.</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}&#xa0;: {file} est endommagé (ce n’est pas un objet JSON)&#xa0;; récupérez de nouveau ce fichier.</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>Le fichier {file} du modèle {model} est endommagé&#xa0;; nouveau téléchargement en cours.</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>Le fichier {file} du modèle {model} a été endommagé sur le disque&#xa0;: réessayez pour le retélécharger.</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>Le modèle {model} est manquant ou endommagé, et une requête ne lance jamais de téléchargement&#xa0;: téléchargez-le d’abord.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>Impossible de télécharger le modèle {model}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Impossible de télécharger le modèle {model}&#xa0;: {reason}. Ou bien téléchargez vous-même {files} depuis {page} et placez-les dans {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Impossible de télécharger le modèle {model}&#xa0;: {reason}. Votre fichier {flaw} Ou bien téléchargez vous-même {files} depuis {page} et placez-les dans {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>Impossible de remplacer les graphes endommagés dans {folder}&#xa0;: fermez les autres instances d’Offscribe.</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>Mémoire insuffisante pour préparer le modèle {model}&#xa0;: fermez d’autres programmes ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} est en cours de téléchargement ou de préparation&#xa0;: arrêtez l’opération ou attendez, puis supprimez-le.</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>Les modèles de locuteurs sont en cours de téléchargement&#xa0;: arrêtez l’opération ou attendez, puis supprimez-les.</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>Le modèle {model} doit être préparé de nouveau, or ses poids ont été libérés&#xa0;; nouveau téléchargement en cours.</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>Le modèle {model!r:.100} n’est pas sur cet ordinateur&#xa0;: téléchargez-le dans Offscribe, ou choisissez parmi {names}.</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} n’est pas celui d’un modèle Parakeet TDT ({cause})&#xa0;: utilisez nvidia/parakeet-tdt-0.6b-v3 ou une version affinée.</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}&#xa0;: {tensor} est manquant ou ne correspond pas à config.json&#xa0;; prenez tous les fichiers du même modèle.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} est endommagé ou appartient à un autre modèle&#xa0;: prenez tous les fichiers du même modèle.</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>Le modèle {model} ne peut pas traduire&#xa0;: utilisez small, medium ou large-v3.</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>Le modèle {model} ne connaît que l’anglais&#xa0;: utilisez un modèle multilingue, comme small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>Le modèle {model} ne connaît pas cette langue ({language})&#xa0;: utilisez un modèle multilingue, comme small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>Le modèle {model} ne connaît pas cette langue ({language})&#xa0;: utilisez {instead}.</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>Le modèle {model} n’accepte pas de contexte initial&#xa0;: retirez-le ou utilisez un autre modèle.</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>Le modèle {model} n’a pas de recherche en faisceau&#xa0;: utilisez un faisceau de 1 ou un autre modèle.</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>Utilisation du modèle {model}, le meilleur de cet ordinateur pour ces paroles et ces options.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>Le modèle {model} ne connaît pas cette langue ({language})&#xa0;; {other} a donc transcrit ces paroles.</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>Le moteur de reconnaissance a été fermé.</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}&#xa0;: un seul canal a un son qui lui est propre&#xa0;; identifiez les locuteurs par la voix</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>Un seul canal contient des paroles qui lui sont propres&#xa0;: pour distinguer les personnes, identifiez les locuteurs par la voix.</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>Les locuteurs ne sont pas identifiés. {problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>Impossible de charger les modèles de locuteurs dans {folder}&#xa0;: téléchargez-les de nouveau.</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>La mémoire était insuffisante&#xa0;: fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>Les modèles de locuteurs se sont arrêtés ({cause})&#xa0;: vérifiez qu’il s’agit des deux bons fichiers, puis réessayez.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Réinstallez Offscribe.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Réinstallez Offscribe. Si cela ne suffit pas, installez le runtime Visual C++ de Microsoft.</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>Installez la version 1.24.4 ou ultérieure.</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>Mettez à jour le pilote graphique. En attendant, le processeur fait le travail.</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>Installez-le pour utiliser ce GPU. En attendant, le processeur fait le travail.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>Mettez à jour le pilote graphique, ou choisissez le périphérique {device} pour le réessayer.</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>Pour enregistrer, branchez-en un et autorisez-le dans les paramètres de confidentialité.</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>Autorisez-le dans les paramètres de confidentialité du système.</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>Pour enregistrer, installez les bibliothèques audio du système ou réinstallez Offscribe.</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>Autorisez l’écriture à cet emplacement ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>Libérez de l’espace ou supprimez un modèle que vous n’utilisez pas.</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>Choisissez un autre modèle ou un autre dossier de modèles.</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>Récupérez de nouveau le modèle ou utilisez-en un autre. Si tous les modèles échouent, réinstallez Offscribe.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>Mettez à jour le pilote graphique ou utilisez le périphérique cpu.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>Fermez les programmes qui utilisent le GPU, ou choisissez un modèle plus petit ou le périphérique cpu.</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>Fermez d’autres programmes. {otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>C’est normal pour un modèle conçu pour une autre langue. Sinon&#xa0;: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>Le port {port} est utilisé, peut-être par un autre Offscribe&#xa0;: fermez ce programme ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>Le système ne permet pas à Offscribe d’utiliser le port {port}&#xa0;: choisissez un autre port.</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} n’est pas un port&#xa0;: choisissez un nombre jusqu’à {highest}.</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>Impossible d’écouter sur {host} ({cause})&#xa0;: indiquez une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} n’est pas une origine&#xa0;: écrivez par exemple app://obsidian.md ou http://localhost:3000, sans chemin.</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>Une requête a échoué&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>Une requête a échoué avec une erreur inattendue&#xa0;: consultez faults.log dans le dossier des journaux.</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>le contenu de ce dossier n’a pas pu être lu à l’instant&#xa0;; réessayez</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>a changé pendant sa transcription&#xa0;; réessayez</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>Offscribe s’est arrêté {count} fois sur cet enregistrement&#xa0;; vérifiez qu’il peut être lu</numerusform>
            <numerusform>Offscribe s’est arrêté {count} fois sur cet enregistrement&#xa0;; vérifiez qu’il peut être lu</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>{folder} est inaccessible. Reconnectez son lecteur.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>Le disque qui contient {folder} est plein. Libérez-y de l’espace.</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>Un autre Offscribe transcrit le même enregistrement.</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>{folder} est inaccessible. Sa surveillance reprendra dès qu’il sera disponible.</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} n’a pas de son à ce moment-là.</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>Un aussi long extrait de {name} ne tient pas dans un fichier WAV.</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>Il n’y a pas encore de transcription à exporter.</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} est le fichier d’origine, qui n’est jamais modifié. Choisissez un autre dossier ou un autre format.</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} ne peut pas être un nom de fichier&#xa0;: évitez \ / : * ? &quot; &lt; &gt; et |.</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} est en lecture seule. Choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>Impossible d’écrire {path}&#xa0;: {reason}. Choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>Impossible d’écrire {path}&#xa0;: {reason}. Fermez tout programme dans lequel il est ouvert, ou choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} mène à un enregistrement ou à un périphérique, et n’est jamais remplacé. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>Impossible d’écrire {path}&#xa0;: son nom est trop long. Donnez un nom plus court à l’enregistrement.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>Impossible d’écrire {path}&#xa0;: le nom de son dossier est trop long. Choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} a été modifié à la main, et ces modifications ne figurent pas dans les fichiers qui viennent d’être écrits. Les corrections faites dans la fenêtre d’Offscribe s’appliquent à tous les formats.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Cette version d’Offscribe ne peut pas lire {count} tâche inachevée. Elle reste dans la bibliothèque, mais ne figure pas dans la liste. Ajoutez de nouveau son enregistrement pour le transcrire.</numerusform>
            <numerusform>Cette version d’Offscribe ne peut pas lire {count} tâches inachevées. Elles restent dans la bibliothèque, mais ne figurent pas dans la liste. Ajoutez de nouveau leurs enregistrements pour les transcrire.</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} est endommagé ou illisible&#xa0;; les paramètres par défaut sont donc utilisés&#xa0;: corrigez ou supprimez ce fichier.</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} est plus lent que le processeur avec {model}&#xa0;; le processeur fait donc désormais le travail.</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>plus lent que le processeur avec {model}</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} est manquant ou endommagé&#xa0;: récupérez de nouveau ce fichier.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>Impossible de lire {path} ({cause})&#xa0;: vérifiez que son disque est présent.</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}&#xa0;: le fichier est tronqué&#xa0;; téléchargez de nouveau le modèle.</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}&#xa0;: {tensor} contient NaN ou l’infini&#xa0;; le fichier ou son entraînement est donc défectueux.</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} est quantifié ({dtype})&#xa0;: utilisez le modèle fp32, fp16 ou bf16 dont il est issu.</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} contient un adaptateur LoRA non fusionné&#xa0;: fusionnez-le, puis enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>Impossible de lire {path} ({cause})&#xa0;: vérifiez son nom.</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>Impossible de lire {path} (c’est un dossier)&#xa0;: vérifiez son nom.</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} dépasse {megabytes:g} Mo&#xa0;: vérifiez qu’il s’agit du bon fichier, ou scindez-le.</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} est un document Word, Excel ou un autre document compressé&#xa0;: enregistrez-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} est un document Word ou Excel&#xa0;: enregistrez-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} est un document PDF&#xa0;: enregistrez-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} est un document en texte enrichi&#xa0;: enregistrez-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} n’est pas un fichier texte, ou son encodage est inconnu&#xa0;: enregistrez-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} n’est pas en Unicode&#xa0;; il a donc été lu en {encoding}. Si des lettres sont incorrectes, ouvrez-le là où il s’affiche bien et enregistrez-le en UTF-8&#xa0;: dans le Bloc-notes, Fichier &gt; Enregistrer sous &gt; Encodage, et dans Excel, le type CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} doit être un nombre entier de 1 à {highest}, et non {value!r}.</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration doit être compris entre 0,5 et {highest:g} secondes, et non {value!r}.</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration doit être compris entre 0 et {highest:g} secondes (max_duration), et non {value!r}.</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed doit être compris entre 1 et {highest:g} caractères par seconde, et non {value!r}.</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap doit être compris entre 0 et {highest:g} secondes, et non {value!r}.</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>Un sous-titre doit commencer avant sa fin, et pas avant l’enregistrement.</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>Un segment ne peut être scindé qu’entre deux parties de son texte.</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>Un segment doit commencer avant sa fin et rester entre ses voisins.</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} est un dossier ou un périphérique&#xa0;: indiquez un nom de fichier.</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} est peut-être un enregistrement, et n’est jamais remplacé&#xa0;: choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>Impossible d’écrire {path} ({cause})&#xa0;: libérez-le ou choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} n’est pas du JSON ({cause})&#xa0;: chargez une transcription enregistrée au format json.</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Ce n’est pas une transcription Offscribe&#xa0;: elle n’a pas de format_version.</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>Cette transcription est au format version {version}, et cet Offscribe ne lit que jusqu’à la version {supported}&#xa0;: mettez Offscribe à jour.</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>Cette transcription est endommagée ({cause})&#xa0;: générez-la de nouveau.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>&quot;{name}&quot; est manquant</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; n’est pas un nombre</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; n’est pas du texte</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>le segment {id} se termine avant de commencer</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}&#xa0;: dans le segment {id}, &quot;words&quot; et &quot;text&quot; diffèrent. Le texte a été conservé&#xa0;: pour changer un mot, modifiez-le dans &quot;text&quot;.</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} n’est ni un fichier de sous-titres SRT, WebVTT ou ASS, ni une transcription Offscribe en JSON&#xa0;: choisissez l’un de ces formats.</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} ne contient aucun sous-titre&#xa0;: vérifiez qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path}, ligne {line}&#xa0;: le minutage d’un sous-titre est illisible&#xa0;; ce sous-titre a donc été omis. Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path}, ligne {line}&#xa0;: un sous-titre se termine avant de commencer&#xa0;; il a donc été omis. Corrigez son minutage.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path}, ligne {line}&#xa0;: un sous-titre compte plus de {limit} caractères&#xa0;; il a donc été omis. Scindez-le.</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}&#xa0;: {count} autre sous-titre n’a pas pu être lu et a été omis.</numerusform>
            <numerusform>{path}&#xa0;: {count} autres sous-titres n’ont pas pu être lus et ont été omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>Aucune parole n’a été trouvée dans cet enregistrement&#xa0;: choisissez-en un autre, ou aucun.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>retenue</translation>
    </message>
    <message>
        <source>default</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>valide, mais pas nettement plus rapide</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}, poids constants</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>non essayée&#xa0;: le modèle est trop gros pour elle, ou y a déjà échoué</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>temps écoulé</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>lente&#xa0;: interrompue</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>lente&#xa0;: vite écartée</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>instable&#xa0;: le texte change d’une exécution à l’autre</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>perte supérieure à {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>la ponctuation ou les majuscules diffèrent</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>non vérifiée&#xa0;: la référence fp32 n’a pas été exécutée</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>Aucune configuration n’a pu être confirmée, rien n’a donc été enregistré&#xa0;: accordez plus de temps ou utilisez un modèle plus petit.</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>La configuration par défaut, {device} en {precision}, est conservée&#xa0;: aucune autre n’était à la fois correcte et nettement plus rapide.</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>Enregistré&#xa0;: {device} en {precision} est {gain:.2f} fois plus rapide que la configuration par défaut.</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>La configuration par défaut a été rejetée. Enregistré&#xa0;: {device} en {precision}, la plus rapide des configurations valides, à {gain:.2f} fois sa vitesse.</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary} Certaines configurations n’ont pas été essayées, faute de temps.</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary} Cette configuration ne sert que si le périphérique et la précision sont automatiques et que l’économie de mémoire est désactivée.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>Impossible de lire {name} comme une vidéo ({cause})&#xa0;: vérifiez son nom, et qu’il s’ouvre dans un lecteur.</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} n’a pas d’image sur laquelle placer des sous-titres&#xa0;: choisissez une vidéo.</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} n’a pas de sous-titres à mettre dans la vidéo.</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>Impossible de copier {name} avec une piste de sous-titres ({cause})&#xa0;: incrustez plutôt les sous-titres.</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>Impossible de réencoder {name} ({cause})&#xa0;: ajoutez plutôt les sous-titres sous forme de piste.</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>Aucune police de cet ordinateur ne contient les lettres {letters}&#xa0;: installez-en une qui les contient, comme Noto Sans.</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} est endommagé ou incomplet&#xa0;; il peut donc manquer des passages dans sa copie. Vérifiez qu’elle se lit jusqu’au bout.</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>Le vocabulaire {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>Le vocabulaire {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>dépasse {megabytes} Mo&#xa0;: ne gardez que les noms, les termes et les corrections.</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>est du JSON ou une page web&#xa0;: écrivez sur chaque ligne un terme, ou entendu =&gt; voulu.</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>(ligne {number}) {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>contient une flèche à l’envers&#xa0;: écrivez entendu =&gt; voulu.</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>contient plusieurs flèches&#xa0;: écrivez un seul entendu =&gt; voulu par ligne.</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>n’a pas de texte d’un côté de la flèche&#xa0;: écrivez entendu =&gt; voulu.</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>ouvre un guillemet sans le fermer&#xa0;: fermez-le sur la même ligne.</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>corrige {heard!r} en {wanted!r}, mais la ligne {earlier} le corrige en {other!r}&#xa0;: ne gardez qu’une correction.</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>mélange une liste et une correction&#xa0;: mettez chacune sur sa propre ligne, ou placez la virgule entre guillemets droits.</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>contient deux colonnes, qui peuvent être deux termes ou une correction&#xa0;: écrivez {first} =&gt; {second}, ou intitulez les colonnes heard et wanted, ou mettez chaque terme sur sa propre ligne.</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>contient plus de cellules que l’en-tête&#xa0;: placez entre guillemets droits toute cellule contenant un séparateur.</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>contient une entrée de plus de {limit} caractères&#xa0;: mettez chaque terme sur sa propre ligne.</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} n’est pas celui d’un modèle Whisper standard&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}&#xa0;: il manque {tensor} dans les poids&#xa0;; utilisez un modèle Whisper complet et son propre config.json.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}&#xa0;: les poids ne correspondent pas à config.json ({tensor} a la forme {shape}, et non {expected})&#xa0;; prenez les deux du même modèle.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}&#xa0;: les poids ne correspondent pas à config.json (la partie {side} a plus de {layers} couches)&#xa0;; prenez les deux du même modèle.</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}&#xa0;: un vocabulaire de {size} jetons n’est pas celui de Whisper&#xa0;; utilisez un autre modèle.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}&#xa0;: le tokenizer est endommagé ou appartient à un autre modèle&#xa0;; copiez-y le tokenizer.json du modèle à partir duquel celui-ci a été entraîné.</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} n’est pas un modèle Whisper de sherpa-onnx (ses métadonnées n’ont pas de {key} utilisable)&#xa0;: Offscribe n’exécute que les modèles Whisper.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} est endommagé ou appartient à un autre modèle&#xa0;: récupérez celui qui accompagnait les graphes.</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} ne suit pas la structure Whisper habituelle de sherpa-onnx&#xa0;: utilisez ses fichiers pour processeur, pas pour NPU.</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} ne va pas avec {encoder}&#xa0;: prenez les deux du même modèle.</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} ne se charge pas ({cause})&#xa0;: récupérez de nouveau le modèle.</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>Dans quelles langues seront vos enregistrements&#xa0;?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>Langue {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Aucune autre</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>Langue principale</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>Recommandation pour cet ordinateur&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>Une heure de son prend environ {0} min sur le processeur, et moins sur la carte graphique.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>Une heure de son prend environ {0} min.</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>Ce modèle est déjà sur cet ordinateur.</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>Il faut télécharger {0}.</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>En attendant, vous pouvez commencer avec {0}.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>Préparation de {0}…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>Le modèle {0} est prêt et fonctionne hors ligne. Dans Modèles, vous pouvez libérer l’essentiel de son espace disque.</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modèles…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>Modèles de locuteurs</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>Recherche des modèles de locuteurs…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>Les modèles de locuteurs sont sur cet ordinateur et fonctionnent hors ligne.</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>Supprimer les modèles de locuteurs&#xa0;?</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>Vous pourrez les télécharger de nouveau.</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>Recherche de {0}…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>Le modèle {0} est sur cet ordinateur et fonctionne hors ligne.</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Supprimer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Vous pourrez le télécharger de nouveau.</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>Le modèle large précédent</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>Le premier modèle large</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>Anglais seul&#xa0;; le plus rapide, pour des brouillons</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>Anglais seul&#xa0;; rapide, si la parole est claire</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>Anglais seul&#xa0;; précis sur la plupart des ordinateurs</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>Anglais seul&#xa0;; plus précis, lent</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>Anglais seul&#xa0;; un small allégé</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>Anglais seul&#xa0;; un medium allégé</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>Anglais seul&#xa0;; un large-v2 allégé</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>Anglais seul&#xa0;; un large-v3 allégé</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>Anglais seul&#xa0;; le dernier large-v3 allégé</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>Distinguer les voix, avec tout modèle ci-dessus</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>Idéal pour</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Sur le disque</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Télécharger</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>&amp;Libérer l’espace…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>Ajouter de &amp;Hugging Face…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Déplacer…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>Stocker les modèles dans</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Stockés dans</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>Déplacement des modèles…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>Les modèles sont désormais stockés dans {0}.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Téléchargé</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incomplet</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>Choisi, non téléchargé</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Ajouter depuis Hugging Face</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>Identifiant ou adresse du modèle</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Indiquez l’identifiant d’un modèle Whisper ou Parakeet, ou l’adresse de sa page.</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>Un dossier contenant un modèle vocal</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>Libérer {0} du modèle {1}&#xa0;?</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>Il continuera de fonctionner hors ligne, sur le processeur. Pour utiliser une carte graphique ou une autre précision, et peut-être après une mise à jour d’Offscribe, il faudra le télécharger de nouveau.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>Libération de l’espace…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>Espace libéré&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>Votre propre dossier est conservé.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>Des enregistrements de la file d’attente ont besoin des modèles. Attendez qu’ils soient terminés, ou annulez-les.</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>Corriger partout</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>Ajouter au vocabulaire</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>«&#xa0;{0}&#xa0;» est devenu «&#xa0;{1}&#xa0;». Autres occurrences de «&#xa0;{0}&#xa0;»&#xa0;: {2}.</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>Privilégier «&#xa0;{1}&#xa0;» dans les prochains enregistrements&#xa0;?</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>Nom de {0}</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>Écouter {0}</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>Écouter (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 fait entendre la voix. Donnez le même nom à deux locuteurs pour les fusionner.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>La note a été supprimée.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Note</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>La citation a été copiée.</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} - citations</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>Exporter les citations</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>Enregistrer l’extrait sonore</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>Impossible d’enregistrer {0}&#xa0;: {1}. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>Enregistrement de {0}…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Enregistré&#xa0;: {0}.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Supprimer la note</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Signet</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Collage</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>De nombreux terminaux exigent l’une des deux dernières combinaisons.</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>&amp;Aller à la ligne quand je dis «&#xa0;{0}&#xa0;» ou «&#xa0;{1}&#xa0;»</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>Utiliser &amp;Entrée pour cela, ce qui peut envoyer un message</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Microphone</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Touche</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>&amp;Usage de la touche</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>Touche pour &amp;répéter le texte</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>&amp;Insérer le texte par</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>&amp;Coller avec</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>&amp;Omettre les «&#xa0;euh&#xa0;» et les «&#xa0;hum&#xa0;»</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>Afficher les mots &amp;pendant que je parle</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>Laisser le microphone ouvert, pour un casque lent à &amp;démarrer</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>La langue, la qualité en direct et le vocabulaire sont ceux du bouton «&#xa0;Enregistrer&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Dictée Offscribe</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>Nouvelle transcription du passage…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>Une partie de ses paroles n’a pas pu être transcrite.</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>Aucune parole n’y a été trouvée.</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>Le passage est prêt. Il sera inséré quand vous rouvrirez sa transcription.</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>Vous avez modifié le passage entre-temps&#xa0;; il reste donc tel quel. {0} a entendu&#xa0;: «&#xa0;{1}&#xa0;»</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} a entendu les mêmes mots.</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>Transcrit de nouveau. «&#xa0;Annuler&#xa0;» rétablit&#xa0;: «&#xa0;{0}&#xa0;»</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>Le passage reste tel qu’il était. {0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualité</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>Seuls ces mots sont remplacés, et vous pouvez annuler. Vous pouvez continuer vos modifications pendant ce temps.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcrire</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>Tant qu’un enregistrement est ouvert, ces touches fonctionnent dans tous les programmes&#xa0;: {0}. Appuyez brièvement sur la première pour lire ou mettre en pause, ou maintenez-la comme une pédale.</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Modifier les touches…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>Ici, les touches de lecture ne peuvent pas fonctionner dans les autres programmes. {0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>Cet enregistrement ne peut pas être lu ici.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>Aucun haut-parleur ni casque n’a été détecté. Connectez-en un pour écouter.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lire</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>Modèle {name!r} inconnu&#xa0;: choisissez-en un dans Fichier &gt; Modèles, ou indiquez-y un identifiant Hugging Face ou un dossier.</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>Modèle {name!r} inconnu (vouliez-vous dire {guess}&#xa0;?)&#xa0;: choisissez-en un dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} n’est qu’un pointeur Git LFS&#xa0;: téléchargez le fichier lui-même dans ce dossier.</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>Il n’y a aucun fichier de {model} dans {folder}.</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>Le modèle {model} est préparé. Vous pouvez maintenant libérer {size} d’espace disque dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} n’a pas de poids téléchargés à libérer.</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>Cela nécessite les poids de {model}, qui ont été libérés&#xa0;: téléchargez-le de nouveau dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>Le modèle {model} ne peut pas reconnaître la langue parlée&#xa0;: choisissez la langue, ou téléchargez le modèle {detector}, qui en est capable. {cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} n’accepte pas le jeton enregistré sur cet ordinateur&#xa0;; vérifiez le nom et le jeton</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>Impossible de {action} dans {folder} ({reason})&#xa0;: vérifiez ce dossier, ou choisissez-en un autre dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>Espace disque insuffisant pour {action} dans {folder}&#xa0;: libérez de l’espace, ou choisissez un autre dossier dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>Espace disque insuffisant pour {action} dans {folder}&#xa0;: libérez {size}, ou choisissez un autre dossier dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>il n’est pas sur cet ordinateur, et les téléchargements Hugging Face sont désactivés ici&#xa0;; choisissez un modèle déjà présent</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>l’adresse Hugging Face définie sur cet ordinateur n’est pas valide&#xa0;; faites-la corriger</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>le jeton Hugging Face défini sur cet ordinateur n’est pas valide&#xa0;; faites-le corriger</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} n’accepte pas le jeton défini sur cet ordinateur&#xa0;; vérifiez le nom et le jeton</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>son accès est restreint&#xa0;; acceptez ses conditions sur {page}, téléchargez-y ses fichiers, puis ajoutez leur dossier dans Fichier &gt; Modèles</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>il n’y a ni dossier de ce nom ici, ni modèle public de ce nom sur {host}&#xa0;; vérifiez le nom</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>le proxy demande un mot de passe&#xa0;; contactez l’administrateur du réseau ou essayez un autre réseau</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Mémoire insuffisante pour ce modèle&#xa0;: fermez d’autres programmes, choisissez une qualité inférieure, ou activez «&#xa0;Utiliser le moins de mémoire possible&#xa0;» dans Paramètres &gt; Avancé.</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>Le modèle ne peut pas s’exécuter ({cause})&#xa0;: choisissez la précision fp32 dans Paramètres &gt; Avancé, ou une autre qualité.</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>Le processeur ne peut pas calculer en fp16&#xa0;: choisissez une autre précision dans Paramètres &gt; Avancé, ou une carte graphique.</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>c’est un dossier, pas un enregistrement&#xa0;; choisissez un fichier qu’il contient</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>c’est un tube (pipe) ou un périphérique, pas un enregistrement&#xa0;; sauvegardez d’abord le son dans un fichier</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>c’est une liste de lecture ou un lien, pas un enregistrement&#xa0;; choisissez les enregistrements correspondants</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>c’est une page web, pas un enregistrement&#xa0;; téléchargez de nouveau l’enregistrement</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>vide (0 octet)&#xa0;; copiez-le ou téléchargez-le de nouveau</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>incomplet&#xa0;: il contient des métadonnées, mais pas de son&#xa0;; copiez-le ou téléchargez-le de nouveau</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>incomplet&#xa0;: il se termine avant le début du son&#xa0;; copiez-le ou téléchargez-le de nouveau</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>incomplet ou endommagé&#xa0;: il manque son index&#xa0;; copiez-le ou téléchargez-le de nouveau, ou laissez l’enregistreur terminer</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>incomplet ou endommagé&#xa0;: il manque une partie de son en-tête&#xa0;; copiez-le ou téléchargez-le de nouveau, ou laissez l’enregistreur terminer</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>incomplet ou endommagé&#xa0;: il manque le début&#xa0;; copiez-le ou téléchargez-le de nouveau, ou laissez l’enregistreur terminer</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>ce n’est pas un fichier audio ou vidéo lisible&#xa0;; vérifiez qu’il s’ouvre dans un lecteur, ou exportez-le en WAV ou en MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>impossible à décoder&#xa0;: il est endommagé, incomplet ou protégé contre la copie&#xa0;; vérifiez qu’il s’ouvre dans un lecteur</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>dépasse la limite de {hours} heure&#xa0;; scindez-le en enregistrements plus courts</numerusform>
            <numerusform>dépasse la limite de {hours} heures&#xa0;; scindez-le en enregistrements plus courts</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} n’a pas de graphes {precision}&#xa0;: choisissez la précision {choices} dans Paramètres &gt; Avancé.</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} a été modifié ou n’a pas été écrit par Offscribe&#xa0;; il est laissé tel quel. Renommez-le ou exportez vers un autre dossier.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}&#xa0;: impossible d’ouvrir la bibliothèque&#xa0;: {reason}. Vérifiez ce dossier et son lecteur.</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}&#xa0;: la bibliothèque est en lecture seule. Vérifiez ses autorisations et son lecteur.</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}&#xa0;: la bibliothèque provient d’une version plus récente d’Offscribe. Mettez Offscribe à jour.</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>Une requête adressée au nom {host!r:.100} a été refusée&#xa0;: donnez à ce programme l’adresse ci-dessus.</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>Une requête de {origin!r:.100} a été refusée&#xa0;: si vous lui faites confiance, ajoutez cette adresse à «&#xa0;Applis web autorisées&#xa0;».</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>ce n’est pas un fichier ordinaire&#xa0;; sauvegardez d’abord l’enregistrement dans un fichier</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Fermez d’autres programmes, choisissez une qualité inférieure, ou activez «&#xa0;Utiliser le moins de mémoire possible&#xa0;» dans Paramètres &gt; Avancé.</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>Désinstallez ces paquets avec pip, puis installez seulement {kept}.</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>Téléchargez {model} dans Fichier &gt; Modèles, ou lancez une transcription pendant que vous êtes en ligne.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>Supprimez {model} dans Fichier &gt; Modèles.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>Supprimez {model} dans Fichier &gt; Modèles, puis téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>Choisissez la précision fp32 dans Paramètres &gt; Avancé. {otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>Aucune configuration n’a pu être confirmée, rien n’a donc été enregistré&#xa0;: «&#xa0;Vérifier cet ordinateur&#xa0;» peut en indiquer la raison.</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}&#xa0;: {device} {failure}&#xa0;; essayez «&#xa0;Vérifier cet ordinateur&#xa0;».</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}&#xa0;: {device} {failure}&#xa0;; le fichier a peut-être besoin d’autres entrées que les valeurs aléatoires qu’il a reçues.</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>L’entrée {name} contiendrait {count:.3g} valeurs&#xa0;: ce graphe peut donc être affiché, mais pas exécuté.</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>{0} à télécharger</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}, sur cet ordinateur</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln enregistrement</numerusform>
            <numerusform>%Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Supprimer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>Vous avez une minute pour annuler. Ensuite, le texte, vos corrections et toutes les versions précédentes sont supprimés définitivement. Les enregistrements et les fichiers exportés sont conservés.</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>Supprimer définitivement tout de suite</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer définitivement</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>Supprimé&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>Où se trouve {0} maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>L’enregistrement pour {0}</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} n’est pas le même fichier. L’utiliser quand même&#xa0;?</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>S’il s’agit d’un autre enregistrement, ou s’il a été coupé, le minutage des mots ne correspondra pas.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0} Tant que ce problème n’est pas réglé, les transcriptions sont perdues à la fermeture&#xa0;: exportez-les.</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>{0} à faire</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>Aucun historique conservé</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>&amp;Reprendre la file d’attente</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>Suspendre la &amp;file d’attente</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>Préparation du modèle {0} pour cet ordinateur. Cela n’est nécessaire qu’une fois.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>%Ln fichier a été ignoré, car il s’agit de texte et non d’un enregistrement.</numerusform>
            <numerusform>%Ln fichiers ont été ignorés, car il s’agit de texte et non d’enregistrements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>Le modèle doit être téléchargé une fois. Connectez-vous à Internet ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>La transcription ne peut pas démarrer. {0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modèles…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>Terminé. Transcrits&#xa0;: {0}. Échecs&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>Tout est transcrit.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>L’historique est désactivé&#xa0;; aucune dictée n’est donc affichée.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Rien n’a encore été dicté.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>&amp;Tout supprimer</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>À l’écoute…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Arrêter l’enregistrement</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>&amp;Reprendre l’enregistrement</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>&amp;Suspendre l’enregistrement</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>Le texte a {0} s de retard. Rien n’est perdu. Une qualité en direct plus rapide suivrait le rythme.</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Préparation du modèle {0} pour cet ordinateur. Ce que vous dites entre-temps n’est pas perdu.</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0} Le son continue d’être enregistré et sera transcrit à l’arrêt.</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>Il n’y a pas de texte en direct.</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0} Ce qui a été dit jusque-là est conservé.</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>Enregistrement {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>Options d’enregistrement…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Terminer plus tard</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>Certains passages n’ont pas pu être transcrits.</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>Le son est enregistré au fur et à mesure</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>Rien n’est enregistré</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Chargement du modèle…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>Automatique&#xa0;: la meilleure sans retard</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>&amp;Sous-titres seuls&#xa0;: ne rien enregistrer</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>&amp;Afficher les sous-titres au premier plan</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>Le son de l’ordinateur est tout ce qui passe par vos haut-parleurs ou vos écouteurs, comme une réunion ou une vidéo.</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>Son &amp;de l’ordinateur via</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>É&amp;couter</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>&amp;Qualité en direct</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>Les haut-parleurs ou écouteurs utilisés</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>Un périphérique non connecté</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>Rechercher dans toutes les transcriptions</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>Le nom correspond</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>%Ln premier résultat</numerusform>
            <numerusform>Les %Ln premiers résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>Autoriser les autres programmes &amp;de cet ordinateur à utiliser Offscribe</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>Le serveur est désactivé</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>Aucune. Pour Obsidian, écrivez app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>&amp;Répondre aussi aux programmes de Docker Desktop</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Les programmes conçus pour la transcription d’OpenAI fonctionnent alors sans Internet tant qu’Offscribe est ouvert. Donnez-leur cette adresse, le modèle whisper-1 et n’importe quelle clé. Pour Bazarr, omettez /v1.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>&amp;Applis web autorisées</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Catégories de paramètres</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Dossiers surveillés</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>La langue changera au prochain démarrage d’Offscribe.</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>Sans historique, les nouvelles transcriptions ne sont jamais stockées&#xa0;: elles sont perdues à la fermeture, sauf si vous les exportez. Celles que vous avez déjà sont masquées, pas supprimées.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>&amp;Langue de l’interface</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>&amp;M’avertir quand tout est transcrit</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>&amp;Conserver un historique des transcriptions</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>Dans la langue parlée</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>Traduit en anglais</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>Sensible, pour les voix faibles ou lointaines</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>Désactivée&#xa0;: tout écouter</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Tels que reconnus</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>Simplifiés</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionnels</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>Une phrase dans le style et sur le sujet attendus</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>Écrire le &amp;texte</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>&amp;Locuteurs</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>Modèles &amp;de locuteurs</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>Détection de la &amp;parole</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>C&amp;aractères chinois</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>&amp;Contexte</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulaire…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>Ces paramètres s’appliquent aux enregistrements ajoutés à partir de maintenant.</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>&amp;Exporter automatiquement chaque transcription terminée</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Surveiller un dossier</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Ne plus surveiller</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Tant qu’Offscribe est ouvert, il transcrit les enregistrements de ces dossiers et ceux qui y arrivent.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>&amp;Taille du faisceau</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>&amp;Précision</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>Threads &amp;du processeur</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>Un faisceau de 5 compare plus de possibilités&#xa0;: un peu plus précis, mais plus lent.</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>&amp;Utiliser le moins de mémoire possible</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>Essaie le processeur et les cartes graphiques, et retient le plus rapide qui donne le bon texte.</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>Recherche les anomalies, indique comment les corriger et crée un rapport pour signaler un bogue.</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>Pour les développeurs&#xa0;: les nœuds du modèle, où ils s’exécutent et en combien de temps.</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>Tous les sous-titres</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>À partir de la sélection</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>Sous-titres concernés</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>Mesurer à la tête de lecture</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>Saisissez un nombre, négatif pour plus tôt. Ou sélectionnez un sous-titre, placez la tête de lecture là où il doit commencer, puis mesurez.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>Décaler le minutage</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>Sélectionnez d’abord un sous-titre.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouvelle touche</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>Pour changer une touche, choisissez la commande, appuyez sur Entrée, puis sur la nouvelle touche.</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Étirer</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Fermer le volet</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>Outils pour tous les sous-titres</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>Impossible d’écrire {0}. Vérifiez que le lecteur a de l’espace libre et n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Offscribe est déjà ouvert, mais ne répond pas. Fermez-le et réessayez.</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>Microphone par défaut</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Un microphone non connecté</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Son de l’ordinateur</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} et son de l’ordinateur</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>Un nouveau locuteur</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Locuteur &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>&amp;Un nouveau locuteur</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>Téléchargés à la première utilisation</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>Télécharger plutôt</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Utiliser un dossier…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>Le dossier contenant segmentation.onnx et embedding.onnx</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>Non identifiés</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>Par la voix, en nombre quelconque</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>Par canal, comme pour un appel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln personne, par la voix</numerusform>
            <numerusform>%Ln personnes, par la voix</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Locuteurs</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>&amp;Ignorer ce mot</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>&amp;Ajouter au vocabulaire</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>Impossible de vérifier l’orthographe, car ce texte n’est pas dans une seule langue.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Afficher le dossier</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>Il n’y a pas de dictionnaire pour cette langue ({0}). Placez ses fichiers Hunspell (.dic et .aff) dans le dossier.</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Ouvrir les paramètres</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>Il n’y a pas de dictionnaire pour cette langue ({0}). Ajoutez-la dans les paramètres de Windows.</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>Il n’y a aucune faute d’orthographe.</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Synchronisation</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>Il manque des passages</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Non exporté</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>Aucune parole</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Traduit</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Votre texte</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifié</translation>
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
        <translation>Premier point, actuel</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>Premier point, souhaité</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>Second point, actuel</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>Second point, souhaité</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Relever 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Relever 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>Pour des sous-titres qui dérivent. Sélectionnez-en un vers le début, placez la tête de lecture là où il doit commencer, puis relevez ce point. Faites de même vers la fin.</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>Étirer le minutage</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>Relevez deux points différents, en respectant leur ordre.</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>&amp;Lire le sous-titre</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>&amp;Modifier le texte</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>Saisi&amp;r le minutage</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>&amp;Italique</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>Placer en &amp;haut ou en bas</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>Laisser de nouveau le st&amp;yle décider</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>S&amp;cinder</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>Fusionner a&amp;vec le suivant</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>I&amp;nsérer un sous-titre</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>S&amp;upprimer</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>&amp;Début à la tête de lecture (entrée)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>Fin à la tête de lecture (s&amp;ortie)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>&amp;Une image plus tôt</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>Une image plus &amp;tard</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>&amp;Début une image plus tôt</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>Début une &amp;image plus tard</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>&amp;Fin une image plus tôt</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>Fin une image &amp;plus tard</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>&amp;Reculer la tête de lecture d’une image</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>&amp;Avancer la tête de lecture d’une image</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>Pro&amp;blème suivant</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>&amp;Problème précédent</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>&amp;Style</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>Décaler tout le minuta&amp;ge</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>É&amp;tirer entre deux points</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>Aimanter au&amp;x mots et aux images</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>Aperçu &amp;en plein écran</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>Ajuster &amp;finement</translation>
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
        <translation>Télévision</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Streaming</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>Vidéo verticale</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>Caractères par ligne</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Caractères par seconde</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>Durée min. (s)</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>Durée max. (s)</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>Intervalle (s)</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>Afficher le nom des locuteurs</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>Surligner chaque mot prononcé</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>Style et minutage</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Entrée&#xa0;: valider · Maj+Entrée&#xa0;: nouvelle ligne · Ctrl+K&#xa0;: scinder ici · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>Création des sous-titres…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>Forme d’onde avec les sous-titres</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Locuteurs</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>Identifier qui dit quoi dans les prochains enregistrements ajoutés</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}, pour les prochains enregistrements ajoutés</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Toute langue</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>Traduire en anglais</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualité</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Périphérique</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>L&amp;ocuteurs</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>La transcription actuelle est conservée jusqu’à ce que la nouvelle soit terminée.</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>La transcription que vous avez corrigée est conservée, et la nouvelle figure à côté dans la liste.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcrire</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>Ces sous-titres n’ont pas encore d’enregistrement. Choisissez-le pour avoir l’image et le son.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>L’enregistrement n’est plus dans {0}&#xa0;; il ne peut donc pas être lu.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>Il n’y a ni «&#xa0;euh&#xa0;» ni «&#xa0;hum&#xa0;» dans cette transcription.</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}, traduit en anglais</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>Cette transcription est vide.</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>Aucune parole n’a été trouvée dans cet enregistrement.</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>Votre texte s’affichera ici une fois tout l’enregistrement écouté.</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>Le texte s’affiche ici à mesure qu’il est reconnu.</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>La file d’attente est en pause. Reprenez-la avec le bouton situé sous la liste.</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>Cet enregistrement attend son tour.</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>Il n’y a pas encore de transcription.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>La transcription s’est arrêtée avant la fin. Elle peut reprendre là où elle en était.</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>Nouvelle transcription en cours. Ce texte est conservé jusqu’à ce qu’elle soit terminée.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>Certains passages n’ont pas pu être transcrits&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>Offscribe essaie les différentes façons d’exécuter le modèle {0} sur cet ordinateur, et retient la plus rapide qui donne le bon texte. Cela prend jusqu’à deux minutes. N’utilisez pas l’ordinateur pendant ce temps.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Instances</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>&amp;N’accepter qu’un texte identique à celui de la pleine précision</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>&amp;Avec mon enregistrement…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>&amp;Rétablir par défaut</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>Un enregistrement contenant de la parole</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>Les enregistrements de la file d’attente fausseraient la mesure. Attendez qu’ils soient terminés, ou annulez-les.</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>Essai des configurations…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>Le modèle utilise de nouveau la configuration par défaut.</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>Rétablissement…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>Il n’y a pas encore de version précédente. Il en est créé une quand vous corrigez le texte.</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>Cette version est restaurée. Celle qu’elle remplace est également conservée.</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Modifications depuis cette version</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurer cette version</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>L’original
Avant toute correction</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>Pendant votre travail</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>Avant une modification importante</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>Avant la restauration d’une version</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>%Ln mot a changé depuis. La restauration rétablit ce qui est barré.</numerusform>
            <numerusform>%Ln mots ont changé depuis. La restauration rétablit ce qui est barré.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>Les mots sont les mêmes qu’actuellement&#xa0;; le minutage ou le découpage peut différer.</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>Une vidéo est encore en cours d’enregistrement, et l’opération serait interrompue.</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>Enregistrement de la vidéo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>Enregistrement de {0}</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Enregistré&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulaire</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>Ouagadougou
photogrammétrie
off scribe =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>Écrivez les noms et les termes souvent mal compris, un par ligne. Pour corriger quelque chose à chaque fois, écrivez ce qui est entendu, puis =&gt;, puis ce que vous voulez. Cela s’applique aux enregistrements ajoutés à partir de maintenant.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Ajouter depuis un fichier…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>Impossible d’enregistrer le vocabulaire&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Ajouter depuis un fichier</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Ce qui a été trouvé</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>Choisissez une ligne pour aller à ce passage de l’enregistrement.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>Position dans l’enregistrement</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>J’ai déjà le texte</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>Déposez des enregistrements ici</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>Audio, vidéo, sous-titres ou dossiers entiers, de toute durée.</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>Vos enregistrements ne quittent jamais cet ordinateur.</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>Votre premier enregistrement lance un téléchargement de {0}&#xa0;: le modèle {1}.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>encore {0} s</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>encore {0} h {1} min</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>encore {0} min</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>Connexion pour télécharger les modèles de locuteurs…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>Téléchargement des modèles de locuteurs&#xa0;: {done} sur {all}. Cela n’est nécessaire qu’une fois.</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>Connexion pour télécharger le modèle {model}…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>Téléchargement du modèle {model}&#xa0;: {done} sur {all}. Cela n’est nécessaire qu’une fois.</translation>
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
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>Locuteur {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>(Les paroles jusqu’à {0} n’ont pas pu être transcrites.)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>Pour écouter, choisissez l’enregistrement&#xa0;:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>Le premier sous-titre se terminerait avant le début de l’enregistrement.</translation>
    </message>
</context>
</TS>
