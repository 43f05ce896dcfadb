<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln transcript</numerusform>
            <numerusform>%Ln transcripts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>%Ln other file was not written.</numerusform>
            <numerusform>%Ln other files were not written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln replaced</numerusform>
            <numerusform>%Ln replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>%Ln speaker was found in {0}. Click the name to change it.</numerusform>
            <numerusform>%Ln speakers were found in {0}. Click a name to change it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>has {channels} channel, past the limit of {limit}; export the ones with speech</numerusform>
            <numerusform>has {channels} channels, past the limit of {limit}; export the ones with speech</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} core in use, with fast int8 products</numerusform>
            <numerusform>{name}, {cores} cores in use, with fast int8 products</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} core in use, without fast int8 products</numerusform>
            <numerusform>{name}, {cores} cores in use, without fast int8 products</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>{count} found</numerusform>
            <numerusform>{count} found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>Offscribe has stopped on this recording {count} time; check that it plays</numerusform>
            <numerusform>Offscribe has stopped on this recording {count} times; check that it plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</numerusform>
            <numerusform>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: {count} more subtitle could not be read, and was left out.</numerusform>
            <numerusform>{path}: {count} more subtitles could not be read, and were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>longer than the limit of {hours} hour; split it into shorter recordings</numerusform>
            <numerusform>longer than the limit of {hours} hours; split it into shorter recordings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln recording</numerusform>
            <numerusform>%Ln recordings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>%Ln file was skipped because it is text, not a recording.</numerusform>
            <numerusform>%Ln files were skipped because they are text, not recordings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>The first %Ln found</numerusform>
            <numerusform>The first %Ln found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln person, by voice</numerusform>
            <numerusform>%Ln people, by voice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>%Ln word has changed since. Restoring brings back what is struck out.</numerusform>
            <numerusform>%Ln words have changed since. Restoring brings back what is struck out.</numerusform>
        </translation>
    </message>
</context>
</TS>
