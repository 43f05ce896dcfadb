<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebVTT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAXQDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVivo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Praat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Czech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maori</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galician</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somali</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lao</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} s</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} min</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>By voice: %Ln people</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>{0}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}.</source>
        <comment>Ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StretchForm</name>
    <message>
        <source>First point, as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Television</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>The pattern of the date under a document&apos;s title, in Qt&apos;s letters</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
