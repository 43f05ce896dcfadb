<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>MIT ライセンスのフリーソフトウェアです。OpenAI の Whisper モデルと NVIDIA の Parakeet (CC BY 4.0) を ONNX Runtime で実行し、Qt と FFmpeg を LGPL に基づいて使用しています。</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>英語以外の言語は機械翻訳です。翻訳の修正や言語の追加の方法は、マニュアルに記載されています。</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>音声を PC の外に出さずに、テキストにします。</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>ライセンス(&amp;L)</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>音声と動画</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>原稿と字幕</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>または、ここにテキストを貼り付けます</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>原稿 (Word、Markdown、テキスト) には、表記をそのままにして時刻を付けます。ずれた字幕はタイミングを直します。元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>録音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>同期</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>再インストールすると解決する場合があります。</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>新しい順</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>古い順</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>長い順</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>プロジェクト別</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集済み</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Offscribe の字幕</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>字幕を非表示</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>この PC で最適 (自動)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>最速 (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>高速 (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>バランス (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>高精度・高速 (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>高精度 (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>超高精度 (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>最高精度 (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>録音の言語ごとに、この PC にある最も正確なモデルを使用</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>明瞭な音声の下書き向け</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>古い PC での明瞭な音声向け</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>あらゆる言語、ほとんどの PC 向け</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>ヨーロッパの 25 言語におすすめ</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>聞き取りにくい録音向け。グラフィックカードがないと低速</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>最高精度に近く、より高速。翻訳は不可</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>誤りが最少。高性能な PC が必要</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>複数の言語</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>録音や字幕を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>手元のテキストと同期(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>録音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>サンプルを試す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>モデル(&amp;M)…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>おすすめのモデルを調べる(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>用語集(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>最速の構成を探す(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>この PC を診断(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>モデルを解析(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>ログファイルを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>Offscribe について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>以前のバージョン(&amp;L)…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>文字起こし全体をコピー(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>すべての文字起こしを検索(&amp;A)</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>次の不確かな単語(&amp;D)</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>前の不確かな単語(&amp;O)</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>「えー」「えーと」を取り除く(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>ここでセグメントを分割(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>次のセグメントと結合(&amp;J)</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>時刻を調整(&amp;I)</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>この名前をすべて修正(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>ハイライトまたはブックマーク(&amp;H)</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>メモを追加(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>メモへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>引用をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>話者を識別(&amp;L)…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>この発言の話者(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>この話者の統合先(&amp;M)</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>話者 &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>話者ラベルを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>引用としてコピー(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>ガイド(&amp;G)</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>この単語は正しい(&amp;G)</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>不確かな単語をその都度再生(&amp;D)</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>この名前を用語集に追加(&amp;B)</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>この部分の文字起こしをやり直す(&amp;G)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>次のスペルミス(&amp;X)</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>音声をクリップとして保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>話者に名前を付ける(&amp;E)…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>カーソル位置から再生(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>5 秒戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>5 秒進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅くする(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>速くする(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>選択範囲を繰り返す(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>音量を上げる(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>音量を下げる(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>一時停止の後に少し巻き戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>入力中は一時停止(&amp;T)</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>キーとペダルをすべてのプログラムで使う(&amp;E)</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>単語をクリックして再生(&amp;W)</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>キューを一時停止(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>再開(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>再試行(&amp;R)</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>文字起こしをやり直す(&amp;A)…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>次に文字起こしする(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>名前の変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>プロジェクトに入れる(&amp;J)…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>フォルダーで表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>録音の場所を指定(&amp;L)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>削除(&amp;V)…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>セグメントごとに改行(&amp;S)</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>不確かな単語に印を付ける(&amp;D)</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>スペルチェック(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>文字を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>文字を小さく(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>標準の文字サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>録音の一覧へ移動(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>文字起こしへ移動(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>字幕へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>録音を一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>録音オプション(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>常に手前に表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>字幕を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>字幕を小さく(&amp;M)</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>コントラストを切り替え(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>どのプログラムにも音声入力(&amp;D)</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>音声入力のオプション(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>最近の音声入力(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>メモ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>話者(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>字幕(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>キュー(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>音声入力(&amp;I)</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>単語の確認(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>選択範囲の話者(&amp;G)</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>ライブ字幕(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>ここでは分割できません。前後それぞれにテキストと時間が必要です。</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>スタイルの規則に反する字幕はありません。</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>次の字幕と {0} 秒重なっています</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>行が長すぎます: {0} 文字 (上限 {1})</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>行が多すぎます: {0} 行 (上限 {1})</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>表示が短すぎます: {0} 秒 (下限 {1})</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>表示が長すぎます: {0} 秒 (上限 {1})</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>速すぎます: 毎秒 {0} 文字 (上限 {1})</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>次の字幕に近すぎます: {0} 秒 (下限 {1})</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>字幕: {0} · 問題あり: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>字幕: {0} · 問題なし</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>字幕のテキスト</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>自動 ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (見つかりません)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>レポートをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>手元のテキストと同期</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>話者を識別</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>文字起こしをやり直す</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>この PC を診断</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>最速の構成を探す</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>モデルを解析</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>{0} を置き換えますか？</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>同じ名前のファイルが既にあります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>Offscribe について</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>以前のバージョン</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>確認が必要な箇所</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>話者に名前を付ける</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>録音オプション</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>この部分の文字起こしをやり直す</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>ガイド</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>押して開始、もう一度押して停止</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>話す間は押し続ける</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>サインイン時に Offscribe を通知領域で起動する(&amp;S)</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>既定のマイク</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>接続されていないマイク</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>システムに許可されませんでした: {0}。</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>どのプログラムにも音声入力</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>音声入力のオプション</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>最近の音声入力</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>音声入力</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>どのプログラムでも、キーを押して話すとカーソル位置にテキストが入力されます</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>音声入力はオンのままです。終了するには、このアイコンのメニューを使ってください。</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>macOS では、Offscribe は専用のキーを持てず、文字も入力できません。「ショートカット」アプリで、コマンド「{0}」にキーを割り当ててください。テキストはクリップボードに入るので、貼り付けて使えます。</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>このデスクトップでは、Offscribe にキーが割り当てられません。デスクトップのキーボード設定で、コマンド「{0}」にキーを割り当ててください。文字の入力も許可されない場合、テキストはクリップボードに入ります。</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>このデスクトップでは、キーの確認と文字入力の許可を求められます。ここでは Esc でキャンセルできません。</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>開始して話し、終わったら停止します。</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>{0} を押したまま話し、終わったら離します。</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>{0} を押して話し、終わったらもう一度押します。</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>マイクを待っています…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>聞き取り中</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>入力中…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc でキャンセル</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason}テキストはクリップボードにあります。貼り付けてください。</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason}テキストは残っています。入力したい場所をクリックして、{key} を押してください。</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason}テキストは残っています。Offscribe のウィンドウの通知からコピーできます。</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>モデル {0} をこの PC 用に準備しています。その間に話した内容は失われません。</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>音声入力</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>直前の音声入力を繰り返す</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>音声入力のオプション…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>ウィンドウを開く(&amp;W)</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>診断結果</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>再診断(&amp;A)</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>レポートには、文字起こしのテキストやユーザー名は含まれません。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>診断しています…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>問題があります。対処方法は各項目に記載されています。</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>故障はありませんが、確認が必要な項目があります。</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>すべて正常です。</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>時刻あり</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>時刻なし</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>一定間隔で時刻</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>段落または文</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>時刻を入れる間隔 (秒)</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>話者名</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>タイトルと日付</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>沈黙を示す</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>行番号</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>ドロップして開く、または文字起こしする</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>不確かな単語はありません。</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>文字起こしをコピーしました。</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Offscribe を起動できません。</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>作業は続けられます。再び発生する場合は、Offscribe を再起動し、ログファイルを添えて報告してください。</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>問題が発生しました。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>ログを表示</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln 件の文字起こし</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>最新の修正をまだ保存できないため、何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>{0} をエクスポートしました。</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>エクスポートされませんでした: {0}。保存先のファイルは編集されているか、Offscribe が作成したものではないため、そのままにしています。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>両方残す</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>ほかに %Ln 個のファイルが書き込まれませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>{0} はクラウドと同期されているため、ここにエクスポートした文字起こしは、この PC の外に送信されます。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>1 つの文書にまとめる</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>コピーを作らない</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>字幕トラック付きのコピー (高速)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>字幕を焼き込んだコピー (低速)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>動画</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>プレビューする形式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>字幕 1 行の文字数</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>字幕の行数</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>行、各</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>話者名</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>単語ごとに強調</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>発言どおり</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>ケバ取り: 「えー」「えーと」を除く (字幕以外)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>テキスト</translation>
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
        <translation>Web ページ</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>SRT 字幕</translation>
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
        <translation>Excel CSV</translation>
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
        <translation>録音と同じフォルダー</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>別のフォルダー…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>ファイルが選択されていません</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>このフォルダーには録音がありません。</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>{0} を開いています…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>録音を探しています… 現在 {0} 件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>音声、動画、字幕</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>字幕と文字起こし</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>録音や字幕を開く</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>この名前は、一覧と文書の見出しに使われます。ファイル名は変わりません。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>プロジェクトに入れる</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>プロジェクトなし</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>プロジェクトを選択するか、新しい名前を入力します。どこにも入れない場合は空欄にします。</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>プロジェクト(&amp;P)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大/小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>検索を閉じる</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>該当なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln 件を置換</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>話した言葉がここに表示されます。</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>音声入力した内容</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>キーの使い方</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. 何か話して、メーターが動くことを確認します。</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. このキーをそのまま使うか、クリックして別のキーを押します。</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. 試してみます。</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>音声入力をオンにすると、どのプログラムでもカーソル位置にテキストが入力されます。音声は保存されません。</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>オンにする</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>すべてのノード</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>統合されたノード</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>ノードの実行場所</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>演算子別の時間</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>最初の異常なノード</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>使用中のモデル(&amp;M)</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>ONNX ファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>ONNX ファイル</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>グラフを読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe は、インターネットに何も送信せずに音声をテキストにします。必要なものは、すべてこのインストーラーに含まれています。</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Offscribe はスタートメニューにあります。ウィンドウに録音をドロップすると、テキストになります。</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Offscribe で文字起こし</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>この PC だけで完結する文字起こし</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe (base モデル付き)</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>エクスプローラーの「Offscribe で文字起こし」</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>デスクトップのショートカット</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>ターミナル用のコマンド (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>{folder} に書き込めません。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Offscribe はインストールされましたが、PATH に追加できませんでした。</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Offscribe には、64 ビット版の Windows 10 (バージョン 1903 以降) または Windows 11 が必要です。</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Offscribe は {earlier} にインストールされています。移動するには、先にアンインストールしてください。</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>すべてのユーザー用の Offscribe を変更するには、管理者権限が必要です。</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Offscribe を終了しています</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Offscribe はまだ実行中です。ターミナルやほかのユーザーで実行中のものも含めて終了してから、再試行してください。</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>文字起こしのライブラリ、設定、ダウンロードしたモデルも削除しますか？

{data} が完全に削除されます。録音とエクスポートしたファイルは残ります。</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>{data} の一部を削除できませんでした。</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>このキーは「{0}」に割り当てられています。先にその割り当てを解除してください。</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>このキーは文字入力に必要です。Ctrl や Alt と組み合わせるか、ファンクションキーを使ってください。</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>ここをクリックしてから、使いたいキーを押してください。</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Ctrl、Alt、Shift しか検出されませんでした。ほかのキーも一緒に押してください。押していた場合、その組み合わせはすでに使われています。</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>{0} の話者を識別しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>{0} で %Ln 人の話者が見つかりました。名前をクリックすると変更できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>話者は識別されていません。{0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>話者(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>テキストと修正内容はそのまま残り、処理中も編集を続けられます。</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>誰の発言かを判定し直します。名前は同じ声に引き継がれます。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>識別</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>ポーランド語</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>カタルーニャ語</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>オランダ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>スウェーデン語</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>フィンランド語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ウクライナ語</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>マレー語</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>チェコ語</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>ルーマニア語</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>デンマーク語</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>ハンガリー語</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>タミル語</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>ノルウェー語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>ウルドゥー語</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>クロアチア語</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>ブルガリア語</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>リトアニア語</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>ラテン語</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>マオリ語</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>マラヤーラム語</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>ウェールズ語</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>スロバキア語</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>テルグ語</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>ペルシア語</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>ラトビア語</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>ベンガル語</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>セルビア語</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>アゼルバイジャン語</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>スロベニア語</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>カンナダ語</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>エストニア語</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>マケドニア語</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>ブルトン語</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>バスク語</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>アイスランド語</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>アルメニア語</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>ネパール語</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>モンゴル語</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>ボスニア語</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>カザフ語</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>アルバニア語</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>スワヒリ語</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>ガリシア語</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>マラーティー語</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>パンジャブ語</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>シンハラ語</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>クメール語</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>ショナ語</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>ヨルバ語</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>ソマリ語</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>アフリカーンス語</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>オック語</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>ジョージア語</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>ベラルーシ語</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>タジク語</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>シンド語</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>グジャラート語</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>アムハラ語</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>イディッシュ語</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>ラオ語</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>ウズベク語</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>フェロー語</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>ハイチ・クレオール語</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>パシュトゥー語</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>トルクメン語</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>ニーノシュク</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>マルタ語</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>サンスクリット語</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>ルクセンブルク語</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>ミャンマー語</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>チベット語</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>タガログ語</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>マダガスカル語</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>アッサム語</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>タタール語</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>ハワイ語</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>リンガラ語</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>ハウサ語</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>バシキール語</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>ジャワ語</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>スンダ語</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>広東語</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>音量レベル</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>最新の修正を保存できなかったため、その内容は失われます。</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>履歴を保存しないため、エクスポートしていないものは失われます。</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>履歴は次回の起動から保存されます。現在の文字起こしのうち、必要なものはエクスポートしてください。</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>修正を保存しました。</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>修正はまだ保存されていません。Offscribe は再試行を続けます。{0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>{0} を読み込めません。Offscribe を再インストールしてください。</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>入力元</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>話した言葉がここに順次表示されます。</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>字幕は終了しました</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音中</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>ライブ字幕</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>テキストを仕上げています…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>字幕を非表示</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>字幕を表示</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>ライブテキスト</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>Offscribe を終了しますか？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>これらのページは英語のみです。</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>{0} を読み込めません。Offscribe を再インストールしてください。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} には時刻を付ける単語がありません。正しいファイルか確認してください。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} は破損しているか、Word 文書ではありません。.docx またはテキスト形式で保存し直してください。</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>{name} に対応する発話が見つかりませんでした。録音と音声トラックが正しいか確認してください。</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} は発話と一致しません。この録音のテキストで、話されている言語で書かれているか確認してください。</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>{name} の字幕は発話と合いません。この録音の字幕か確認してください。</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>{line} 行目に音声にないテキストがあり、除外しました: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>{line}～{last} 行目に音声にないテキストがあり、除外しました: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>{line} 行目に聞き取れなかったテキストがあります。ここで話されているか確認してください: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>この発話はテキストにありません: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>字幕は別のフレームレート用に作られていたため、時刻を {rate:.4f} 倍しました。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>字幕 {first}～{last} を {seconds:.2f} 秒遅らせました。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>字幕 {first}～{last} を {seconds:.2f} 秒早めました。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>字幕 {first}～{last} は録音にない部分のものなので、ここに詰めて配置しました: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>字幕が同期しているか判断する材料が少ないため、そのままにしました。</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>ファイルがありません。名前と、ドライブが接続されているかを確認してください</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>読み取りが拒否されました。このファイルを使用中のプログラムを閉じるか、アクセス許可を確認してください</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>アクセスできません ({cause})。名前と、パスに含まれるリンクを確認してください</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>名前またはパスが長すぎます。確認するか、ファイルとフォルダーの名前を短くしてください</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>読み込めませんでした ({cause})。ドライブまたは接続を確認して、もう一度お試しください</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>音声トラックがありません。音声のある録音を選択してください</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>音声トラック {wanted!r} がありません。次から選択してください: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>トラック {number} はデコードできない形式です。WAV または MP3 でエクスポートしてください</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>チャンネルが {channels} 個あり、上限の {limit} 個を超えています。発話のあるチャンネルをエクスポートしてください</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>サンプルレートが {rate:,} Hz で、{lowest:,}～{highest:,} Hz の範囲外です。48,000 Hz でエクスポートしてください</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>読み込み中にファイルが短くなりました</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>録音の {start} の位置が破損しています。単語が抜けている可能性があります。</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>録音の {start} から {end} までが破損しています。単語が抜けている可能性があります。</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>{start} の位置に音声がありません。失われたか、録音されていません。</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>{start} から {end} までの音声がありません。失われたか、録音されていません。</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>録音が {start} で途切れています。ファイルの残りの部分がありません。</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>音声トラック {number} に発話が見つかりませんでした。この録音の別のトラックを選択してください: {tracks}。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>マイクが見つかりません。接続して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>選択したマイクが見つかりません。接続するか、別のマイクを選択してください。</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>マイク「{name}」を開けません。システムのプライバシー設定で Offscribe に使用を許可し、マイクを占有しているプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>このシステムでは、再生中の音をプログラムで録音できません。</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>選択したスピーカーまたはヘッドホンが見つかりません。接続するか、別のものを選択してください。</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>PC で再生中の音を録音できません。スピーカーまたはヘッドホンが接続され、音が出ることを確認してください。</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>システムのサウンドサーバーが停止しました。マイクを使うには、Offscribe を再起動してください。</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>マイク「{name}」が切断されました。ここまでの発話は残っています。続けるには、接続し直してください。</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>スピーカーが切断されました。ここまでの発話は残っています。続けるには、接続してください。</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>「{name}」から音が入っていません。ミュートされていないこと、Offscribe に使用が許可されていることを確認してください。</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>PC では何も再生されていません。</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>PC がスリープまたは停止していた {length}の間は、録音されていません。</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>サウンドデバイスが {length}の間、切断されていました。</translation>
    </message>
    <message numerus="yes">
        <source>{count} s</source>
        <translation>
            <numerusform>{count} 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} min</source>
        <translation>
            <numerusform>{count} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation>録音を {folder} に保存できません: {reason}。</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>保存できないため、録音を停止しました: {reason}。</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>ファイルサイズの上限に達したため、録音を停止しました。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>デバイス {device!r} は不明です。auto、cpu、directml[:N]、cuda[:N]、webgpu のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}。デバイスを auto にすれば、これがなくても動作します。</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>この PC にデバイス {device} はありません。搭載されているもの ({others}) を使用してください。</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>デバイス {device} は使用できません ({problem})。デバイスを auto にしてください。</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>CUDA がインストールされていません。パッケージ onnxruntime を onnxruntime-gpu に置き換えてください</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>DirectML がインストールされていません。Windows と onnxruntime-directml が必要です</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>WebGPU がインストールされていません。パッケージ onnxruntime-ep-webgpu を追加してください</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows がグラフィックアダプターの一覧を取得できません: {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>GPU ではなく、ソフトウェアアダプターです</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>DirectML.dll がありません。Offscribe を再インストールしてください</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>WebGPU プラグインを読み込めません: {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>メモリ不足になりました</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>リセットされました</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>クラッシュしました</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>応答しなくなりました</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>モデルを実行できませんでした</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>無効な数値を返しました</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>CPU と異なる結果を返しました</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>起動できませんでした</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>別の Offscribe で音声入力がすでにオンになっています。先にそちらでオフにしてください。</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>音声入力と繰り返しには、別々のキーが必要です。</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>まだ何も音声入力されていません。</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>発話が聞き取れませんでした。</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>発話の一部を文字起こしできませんでした。</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>{minutes} 分が経過したため、音声入力を停止しました。</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>{folder} に書き込めないため、音声入力を開始できません: {reason}。</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>モデルの一覧表示</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>モデルの保存</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>モデル {model} の保存</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>モデル {model} のダウンロード</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>モデル {model} の準備</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>モデル {model} の削除</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>話者モデルの読み込み</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>話者モデルの保存</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>話者モデルの削除</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>診断できません ({type}: {cause})</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}、インストール版、{system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}、Python {python}、{system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>ライブラリ {library} を読み込めません ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt を読み込めないため、ウィンドウを表示できません ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>ファイルが不足しています: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version} ({providers} 対応)</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>競合するパッケージが互いに上書きしています: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime を読み込めません ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>ONNX Runtime {version} は古すぎます</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>付属の DirectML.dll を読み込みました: {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>{own} の代わりに {path} が読み込まれました。古すぎる可能性があります</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>{path} がありません</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}、{cores} コアを使用、高速な int8 積和演算に対応</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}、{cores} コアを使用、高速な int8 積和演算に非対応</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>空き {free} / 合計 {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>合計 {total} のうち、空きは {free} のみ</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>見つからないため、CPU で処理します</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu} は使用されません: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu} は使用されません: ソフトウェアアダプターです</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu} は使用できません: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu} は次の条件で失敗したことがあります: {failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>{count} 台見つかりました</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>Offscribe に使用が許可されていません</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>Qt のサウンド機能を読み込めません ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}: 空き {free}</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}: 空きは {free} のみ</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}: 書き込めません ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}: 書き込めません (ドライブがありません)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} はこの PC にあり、{size} を使用しています</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} は不完全か、フォルダーがなくなっています</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}: {file} が破損しています</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>使用中のモデル {model} は、この PC で準備ができていません</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} は CPU ({precision}) 向けに調整されています</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} は {gpu} ({precision}) 向けに調整されています</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} の結果は正確です ({seconds:.1f} 秒)</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} は単語の {percent:.0f}% を誤認識します</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>ドライバー {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{precision} の {model} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>{folder} のモデル</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>{folder} の文字起こし</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model} (cpu)</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model} ({device}、{precision})</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>このモデルにはアテンション出力がないため、単語の時刻は推定値です。</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 は CPU でのみ動作します。GPU では fp16 または fp32 を使用してください。</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>エンジンは終了しました。</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>音声認識エンジンが{failure}。そのため、エンジンを再起動しました。</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>音声認識エンジンが再び{failure}。ほかのプログラムを閉じるか、より小さいモデルを選択してください。</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>発話のようですが、言葉を聞き取れませんでした。</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>この部分の発話を文字起こしできませんでした: {cause}。</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>モデルが単語を返しませんでした</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>失敗した回数が多すぎます</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>ランタイムでエラーが発生しました: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} を使用できないため ({problem})、CPU で処理します。</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} は以前 {model} で失敗したため、CPU で処理します。もう一度試すには、{id} を選択してください。</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} は {model} に必要なメモリが足りないため、CPU で処理します。</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} の処理は PC のスリープ中に中断されましたが、再開しました。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} が{failure}。CPU で処理を続けます。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} が{failure}。バッチを小さくして処理を続けます。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} が{failure}。フル精度で処理を続けます。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} が{failure}。もう一度試します。</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} は、より新しい Offscribe のファイルです。Offscribe を更新するか、このファイルを削除してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>{path} に書き込めません ({cause})。フォルダーを確認してください。</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>GPU ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (エラー {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>ソフトウェアアダプター (auto では選択されません)</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{model} ({precision}) で{failure}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗しました</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} で GPU が見つかりません</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>予期しない {kind}: {text} (詳細は {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>予期しない {kind}: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} のリビジョン {revision!r} にモデルがありません。ブランチ、タグ、またはコミットを確認してください</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>ハブまたはその手前のフィルターから、存在しないという応答がありました (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>ハブまたはその手前のフィルターから、{file} は存在しないという応答がありました (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} がブロックされているか、要求を拒否しています (HTTP {status})。別のネットワークでお試しください</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} が現在配信していません (HTTP {status})。しばらくしてから、もう一度お試しください</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>{host} の代わりに別の Web ページが応答しています。このネットワークでブロックされているか、サインインが必要です。ブラウザーで開いてから、もう一度お試しください</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>{host} の証明書が信頼されていません ({reason})。この PC の時計を確認し、通信を検査するネットワークの場合は、その証明書をシステムの証明書ストアに追加してもらってください</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>プロキシが {host} をブロックしています (HTTP {status})。許可するよう依頼してください</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>プロキシまたはハブのアドレスが無効です。プロキシは http://host:port の形式で指定してください</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>{host} に接続できません ({reason})。インターネット接続を確認してください</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>プロキシ経由で {host} に接続できません ({reason})。インターネット接続を確認してください</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} が応答しません。接続を確認して、もう一度お試しください</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>{host} への接続が繰り返し切断されます。再試行すると、続きから再開します</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} から {file} の誤った部分が送信されました。別のネットワークでお試しください</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>{file} を最後まで受信できません。再試行すると、続きから再開します</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>受信した {file} が破損しています。このネットワーク上で内容が書き換えられているため、別のネットワークでお試しください</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>{path} を読み込めません ({cause})。パスを確認してください。</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} は ONNX モデルではないか、途中で切れています。ファイルを入手し直してください。</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>入力 {name} はテンソルではないため、このグラフは一覧表示はできますが、実行はできません。</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} はキーではありません。ctrl+alt+space や f9 のように指定してください。</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl、Alt、Shift、Windows キーは単独では使えません。ほかのキーと組み合わせてください。</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>{key} は文字入力に必要です。Ctrl や Alt と組み合わせるか、ファンクションキーを使ってください。</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>{key} はシステムまたはほかのプログラムで使用されています。別のキーを選択してください。</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>このキーボードレイアウトには {key} がありません。別のキーを選択してください。</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>入力先のデスクトップがありません。DISPLAY に、応答する X サーバーが指定されていません。</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>macOS では、ほかのプログラム上で有効なキーを Offscribe に割り当てられません。</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>このデスクトップでは、ほかのプログラム上で有効なキーを Offscribe に割り当てられません。</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>デスクトップが Offscribe にキーを割り当てませんでした。</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>このデスクトップでは、Offscribe からほかのプログラムに入力できません。</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>そのプログラムは管理者として実行されているため、Windows の制限により Offscribe から入力できません。</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>システムがテキストの入力を許可しませんでした。</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>別のウィンドウが前面に表示されたため、テキストを入力しませんでした。</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>テキストを入力できるウィンドウがありませんでした。</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Ctrl、Alt、Shift、または Windows キーが押されたままだったため、テキストを入力しませんでした。</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>そのプログラムはテキストを受け付けませんでした。</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>クリップボードを使用できません。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}: ライブラリに書き込めません: {reason}。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}: ディスクがいっぱいのため、ライブラリに書き込めません。</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}: ライブラリが破損しています。別の場所に移動すると、新しいライブラリが作成されます。</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}: ライブラリにある {name} の文字起こしが破損しています。ウィンドウの一覧から削除して、録音をもう一度文字起こししてください。</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>ライブラリは閉じられています。</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}: 削除したテキストがまだ残っています: {reason}。このファイルを削除してください。</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>この文字起こしはライブラリから削除されています。</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}: 読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}: 文字起こしした録音ではないか、その後変更されています。</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>検索語が多すぎます。{limit} 語以内にしてください。</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}: 設定を保存できません: {reason}。</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}: モデルを読み込めません ({cause})。別のモデルを使用してください。</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>モデルフォルダー {name!r} がありません。パスを確認するか、small などのサイズを指定してください。</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} はモデルではなくファイルです。small などのサイズか、config.json と model.safetensors のあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} に config.json がありません。config.json と model.safetensors のあるフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} は {model_type!r} モデルです。Offscribe で実行できるのは Whisper と Parakeet だけです。small をお試しください。</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} に model.safetensors がありません。Transformers の safetensors 形式のモデルを使用してください。</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}: {file} に重みファイルの一覧がありません。モデルを入手し直してください。</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>{model} に重みの一部である {file} がありません。モデルを入手し直してください。</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} に tokenizer.json がありません (vocab.json と merges.txt もありません)。このモデルのファイルを、学習元モデルの tokenizer.json と同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} は LoRA アダプターのみです。ベースモデルにマージして、マージ後のフォルダーを使用してください。</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} は CTranslate2 (faster-whisper) モデルのため、Offscribe では読み込めません。変換元の Transformers モデルを使用してください。</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} は whisper.cpp モデルのため、Offscribe では読み込めません。変換元の Transformers モデルを使用してください。</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} は MLX モデルのため、Offscribe では読み込めません。変換元の Transformers モデルを使用してください。</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>{model} の重みは PyTorch の .bin ファイルしかありません。Transformers の save_pretrained で保存して、model.safetensors を作成してください。</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} に複数の sherpa-onnx モデルがあります ({names})。それぞれ別のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} に複数の sherpa-onnx モデルがあります (名前のないもの 1 つ、{names})。それぞれ別のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>{folder} に {file} がありません。モデルのすべてのファイルをコピーしてください。</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>{folder} に {file} がありません。話者モデルのフォルダーには segmentation.onnx と embedding.onnx が必要です。</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>{folder} のモデルを読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} を読み込めません ({reason})。ファイルを確認してください。</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} は途中で切れているか、破損しています。ファイルを入手し直してください。</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} はファイル本体ではなく Web ページです。そのページのダウンロードボタンでダウンロードしてください。</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}: {file} が破損しています (JSON オブジェクトではありません)。ファイルを入手し直してください。</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>モデル {model} の {file} が破損しているため、再取得しています。</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>モデル {model} の {file} がディスク上で破損していました。再試行して、取得し直してください。</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>モデル {model} がないか、破損しています。リクエストではダウンロードが開始されないため、先にダウンロードしてください。</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>モデル {model} をダウンロードできません: {reason}。</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>モデル {model} をダウンロードできません: {reason}。または、{page} から {files} を手動で取得し、次のフォルダーに置いてください: {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>モデル {model} をダウンロードできません: {reason}。お手元の {flaw}または、{page} から {files} を手動で取得し、次のフォルダーに置いてください: {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>{folder} の破損したグラフを置き換えられません。ほかに起動している Offscribe を終了してください。</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>メモリ不足のため、モデル {model} を準備できません。ほかのプログラムを閉じるか、より小さいモデルを選択してください。</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} はダウンロード中または準備中です。中止するか完了を待ってから、削除してください。</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>話者モデルはダウンロード中です。中止するか完了を待ってから、削除してください。</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>モデル {model} を準備し直す必要がありますが、重みが解放済みのため、再取得しています。</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>モデル {model!r:.100} はこの PC にありません。Offscribe でダウンロードするか、{names} のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} は Parakeet TDT モデルのものではありません ({cause})。nvidia/parakeet-tdt-0.6b-v3 か、そのファインチューニング版を使用してください。</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}: {tensor} がないか、config.json と一致しません。ファイルはすべて同じモデルのものを使用してください。</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} は破損しているか、別のモデルのものです。ファイルはすべて同じモデルのものを使用してください。</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>モデル {model} は翻訳できません。small、medium、large-v3 のいずれかを使用してください。</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>モデル {model} は英語専用です。small などの多言語モデルを使用してください。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>モデル {model} は{language}に対応していません。small などの多言語モデルを使用してください。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>モデル {model} は{language}に対応していません。{instead} を使用してください。</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>モデル {model} は初期プロンプト (文脈) に対応していません。空欄にするか、別のモデルを使用してください。</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>モデル {model} はビームサーチに対応していません。ビームサイズを 1 にするか、別のモデルを使用してください。</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>この発話と設定に対して、この PC で最適なモデル {model} を使用します。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>モデル {model} は{language}に対応していないため、その発話は {other} で文字起こししました。</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>音声認識は終了しました。</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}: 独立した音声があるチャンネルは 1 つだけです。話者は声で識別してください</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>独立した発話があるチャンネルは 1 つだけです。人を区別するには、話者を声で識別してください。</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>話者は識別されていません。{problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>{folder} の話者モデルを読み込めません。取得し直してください。</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>メモリが不足しました。ほかのプログラムを閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>話者モデルが停止しました ({cause})。2 つのファイルが正しいことを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Offscribe を再インストールしてください。</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Offscribe を再インストールしてください。解決しない場合は、Microsoft の Visual C++ ランタイムをインストールしてください。</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>1.24.4 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>グラフィックドライバーを更新してください。それまでは CPU で処理します。</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>この GPU を使うには、それをインストールしてください。それまでは CPU で処理します。</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>グラフィックドライバーを更新するか、デバイス {device} を選択してもう一度お試しください。</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>録音するには、マイクを接続し、プライバシー設定で使用を許可してください。</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>システムのプライバシー設定で許可してください。</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>録音するには、システムのサウンドライブラリをインストールするか、Offscribe を再インストールしてください。</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>その場所への書き込みを許可するか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>空き容量を増やすか、使っていないモデルを削除してください。</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>別のモデルまたはモデルフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>モデルを入手し直すか、別のモデルを使用してください。どのモデルでも失敗する場合は、Offscribe を再インストールしてください。</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>グラフィックドライバーを更新するか、デバイスを cpu にしてください。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>GPU を使用しているプログラムを閉じるか、より小さいモデルまたはデバイス cpu を選択してください。</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>ほかのプログラムを閉じてください。{otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>別の言語用のモデルでは、よくあることです。そうでない場合: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>ポート {port} は使用中です (別の Offscribe の可能性があります)。そのプログラムを閉じるか、別のポートを選択してください。</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>システムが Offscribe にポート {port} の使用を許可していません。別のポートを選択してください。</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} はポート番号ではありません。{highest} 以下の数を指定してください。</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>{host} で待ち受けできません ({cause})。この PC のアドレスを指定してください。</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} はオリジンではありません。app://obsidian.md や http://localhost:3000 のように、パスなしで指定してください。</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>リクエストが失敗しました: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>予期しないエラーでリクエストが失敗しました。ログフォルダーの faults.log を参照してください。</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>先ほど、このフォルダーの内容を取得できませんでした。もう一度お試しください</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>文字起こし中に変更されました。もう一度お試しください</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>この録音で Offscribe が {count} 回停止しました。再生できるか確認してください</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>{folder} にアクセスできません。ドライブを接続し直してください。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>{folder} のあるディスクがいっぱいです。空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>別の Offscribe が同じ録音を文字起こししています。</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>{folder} にアクセスできません。アクセスできるようになると、監視を再開します。</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} のその時刻には音声がありません。</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>{name} のこの範囲は長すぎて、WAV ファイルに収まりません。</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} は既に存在します。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>エクスポートできる文字起こしがまだありません。</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} は読み込み元のファイルのため、変更されません。別のフォルダーまたは形式を選択してください。</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} はファイル名に使えません。\ / : * ? &quot; &lt; &gt; | を含めないでください。</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} は読み取り専用です。別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>{path} に書き込めません: {reason}。別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>{path} に書き込めません: {reason}。このファイルを開いているプログラムを閉じるか、別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} は録音またはデバイスを指しているため、置き換えられません。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>名前が長すぎるため、{path} に書き込めません。録音の名前を短くしてください。</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>フォルダー名が長すぎるため、{path} に書き込めません。別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} は手動で編集されていますが、今回書き出したファイルにはその編集が含まれていません。Offscribe のウィンドウで修正すると、すべての形式に反映されます。</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>このバージョンの Offscribe では読み込めない未完了のジョブが {count} 件あります。ライブラリには残りますが、一覧には表示されません。文字起こしするには、録音をもう一度追加してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} が破損しているか読み込めないため、既定の設定を使用します。このファイルを修正または削除してください。</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{model} では {gpu} が CPU より遅いため、今後は CPU で処理します。</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>{model} では CPU より低速</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} がないか、破損しています。ファイルを入手し直してください。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>{path} を読み込めません ({cause})。ディスクが接続されているか確認してください。</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}: ファイルが途中で切れています。モデルを取得し直してください。</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}: {tensor} に NaN または無限大が含まれています。ファイルまたは学習に問題があります。</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} は量子化されています ({dtype})。元の fp32、fp16、bf16 のモデルを使用してください。</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} に、マージされていない LoRA アダプターがあります。マージして保存し直してください。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>{path} を読み込めません ({cause})。名前を確認してください。</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>{path} はフォルダーのため、読み込めません。名前を確認してください。</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} は {megabytes:g} MB を超えています。正しいファイルか確認するか、分割してください。</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} は Word や Excel などの圧縮形式の文書です。UTF-8 のテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} は Word または Excel の文書です。UTF-8 のテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} は PDF 文書です。UTF-8 のテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} はリッチテキスト文書です。UTF-8 のテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} はテキストファイルではないか、文字コードが不明です。UTF-8 のテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} は Unicode ではないため、{encoding} として読み込みました。文字化けする場合は、正しく表示されるプログラムで開いて UTF-8 で保存してください。メモ帳では [ファイル] &gt; [名前を付けて保存] &gt; [エンコード]、Excel ではファイルの種類 [CSV UTF-8] で指定できます。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} は {value!r} ではなく、1～{highest} の整数にしてください。</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration は {value!r} ではなく、0.5～{highest:g} 秒にしてください。</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration は {value!r} ではなく、0～{highest:g} 秒 (max_duration) にしてください。</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed は {value!r} ではなく、毎秒 1～{highest:g} 文字にしてください。</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap は {value!r} ではなく、0～{highest:g} 秒にしてください。</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>字幕の開始は、終了より前で、録音の先頭以降にしてください。</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>セグメントは、テキストの途中でのみ分割できます。</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>セグメントの開始は終了より前にし、前後のセグメントの間に収めてください。</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} はフォルダーまたはデバイスです。ファイル名を指定してください。</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} は録音の可能性があるため、置き換えられません。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>{path} に書き込めません ({cause})。書き込める状態にするか、別の場所を選択してください。</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} は JSON ではありません ({cause})。json 形式で保存した文字起こしを読み込んでください。</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Offscribe の文字起こしではありません。format_version がありません。</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>この文字起こしの形式はバージョン {version} ですが、この Offscribe で読み込めるのは {supported} までです。Offscribe を更新してください。</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>この文字起こしは破損しています ({cause})。書き出し直してください。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>&quot;{name}&quot; がありません</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; が数値ではありません</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; がテキストではありません</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>セグメント {id} の終了が開始より前です</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}: セグメント {id} の &quot;words&quot; と &quot;text&quot; が一致しません。テキストのほうを採用しました。単語を変更するには、&quot;text&quot; を編集してください。</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} は SRT、WebVTT、ASS の字幕でも、JSON 形式の Offscribe の文字起こしでもありません。いずれかを選択してください。</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} には字幕がありません。正しいファイルか確認してください。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path} の {line} 行目: 時刻を読み取れない字幕を除外しました。この行を修正してください。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path} の {line} 行目: 終了が開始より前の字幕を除外しました。時刻を修正してください。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path} の {line} 行目: {limit} 文字を超える字幕を除外しました。分割してください。</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: ほかに {count} 件の字幕を読み取れず、除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>この録音には発話が見つかりませんでした。別の録音を選択するか、録音なしで実行してください。</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>合格、ただし明確には速くない</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}、定数の重み</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>未試行: モデルが大きすぎるか、以前に失敗</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>低速: 打ち切り</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>低速: 早期に除外</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>不安定: 実行ごとにテキストが変化</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>誤りの増加が {limit:.3g} を超過</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>句読点または大文字と小文字が相違</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>未検証: 基準の fp32 を実行できず</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>確認できた構成がないため、何も保存しませんでした。時間を長くするか、より小さいモデルを使用してください。</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>既定の {device} ({precision}) のままにします。明確に速く、かつ正確な構成はほかにありませんでした。</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>保存しました: {device} ({precision}) は、既定の {gain:.2f} 倍の速さです。</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>既定の構成は不合格でした。合格した中で最速の {device} ({precision}) を保存しました。速さは既定の {gain:.2f} 倍です。</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary}時間が足りず、一部の構成は試していません。</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary}この構成は、デバイスと演算精度が自動で、メモリの節約がオフの場合にのみ使用されます。</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>{name} を動画として読み込めません ({cause})。名前と、再生できるかを確認してください。</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} には字幕を付ける映像がありません。動画を選択してください。</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} には動画に入れる字幕がありません。</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>{name} を字幕トラック付きでコピーできません ({cause})。代わりに字幕を焼き込んでください。</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>{name} を再エンコードできません ({cause})。代わりに字幕をトラックとして追加してください。</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>この PC には、文字 {letters} を含むフォントがありません。Noto Sans など、対応するフォントをインストールしてください。</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} は破損しているか不完全なため、コピーの一部が欠けている可能性があります。最後まで再生できるか確認してください。</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>用語集 {path}: {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>用語集: {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>{megabytes} MB を超えています。名前、用語、修正だけを残してください。</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>JSON または Web ページです。1 行に 1 つずつ、用語または「認識結果 =&gt; 正しい表記」を書いてください。</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>{number} 行目: {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>矢印が逆向きです。「認識結果 =&gt; 正しい表記」の形で書いてください。</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>矢印が複数あります。「認識結果 =&gt; 正しい表記」は 1 行に 1 つだけ書いてください。</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>矢印の片側にテキストがありません。「認識結果 =&gt; 正しい表記」の形で書いてください。</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>引用符が閉じられていません。同じ行で閉じてください。</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>{heard!r} を {wanted!r} に修正していますが、{earlier} 行目では {other!r} に修正しています。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>用語の列挙と修正が混在しています。別々の行に書くか、コンマを含む部分を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>列が 2 つあり、2 つの用語なのか修正なのか判別できません。{first} =&gt; {second} と書くか、列の見出しを heard と wanted にするか、用語を 1 行に 1 つずつ書いてください。</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>見出しよりセルが多くなっています。区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>{limit} 文字を超える項目があります。用語は 1 行に 1 つずつ書いてください。</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} は標準の Whisper モデルのものではありません: {cause}。</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}: 重みに {tensor} がありません。完全な Whisper モデルと、その config.json を使用してください。</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}: 重みが config.json と一致しません ({tensor} の形状が {expected} ではなく {shape} です)。どちらも同じモデルのものを使用してください。</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}: 重みが config.json と一致しません ({side} が {layers} 層を超えています)。どちらも同じモデルのものを使用してください。</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}: {size} トークンの語彙は Whisper のものではありません。別のモデルを使用してください。</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}: トークナイザーが破損しているか、別のモデルのものです。学習元モデルの tokenizer.json をコピーしてください。</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} は sherpa-onnx の Whisper モデルではありません (メタデータに有効な {key} がありません)。Offscribe で実行できるのは Whisper モデルだけです。</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} は破損しているか、別のモデルのものです。グラフに付属のものを入手してください。</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} は sherpa-onnx の通常の Whisper の構成ではありません。NPU 用ではなく、CPU 用のファイルを使用してください。</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} は {encoder} に対応していません。どちらも同じモデルのものを使用してください。</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} を読み込めません ({cause})。モデルを入手し直してください。</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>どの言語の録音を扱いますか？</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>言語 {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>主な言語</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>この PC におすすめ: {0}。</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>1 時間の音声に、プロセッサでは約 {0} 分かかります。グラフィックカードならもっと短くなります。</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>1 時間の音声に約 {0} 分かかります。</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>この PC に既にあります。</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>ダウンロードのサイズは {0} です。</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>その間は {0} で始められます。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用する</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>{0} を準備しています…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>{0} の準備ができました。オフラインで使えます。[モデル] で、使用しているディスク領域の大半を解放できます。</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>モデル…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>話者モデル</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>話者モデルを探しています…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>話者モデルはこの PC にあり、オフラインで使えます。</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>話者モデルを削除しますか？</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>後でもう一度ダウンロードできます。</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>{0} を探しています…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>{0} はこの PC にあり、オフラインで使えます。</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>{0} を削除しますか？</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>後でもう一度ダウンロードできます。</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>前世代の large モデル</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>初代の large モデル</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>英語専用。最速、下書き向け</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>英語専用。高速、明瞭な音声向け</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>英語専用。ほとんどの PC で良好な精度</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>英語専用。より高精度、低速</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>英語専用。small の軽量版</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>英語専用。medium の軽量版</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>英語専用。large-v2 の軽量版</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>英語専用。large-v3 の軽量版</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>英語専用。large-v3 の最新の軽量版</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>声の聞き分け用。上のモデルと併用</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>使用容量</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>ダウンロード(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>削除(&amp;R)…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>領域を解放(&amp;S)…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>Hugging Face から追加(&amp;H)…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>フォルダーを追加(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>移動(&amp;M)…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>モデルの保存先</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>モデルを移動しています…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>モデルの保存先を {0} に変更しました。</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>ダウンロード済み</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完全</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>選択中、未ダウンロード</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Hugging Face から追加</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>モデル ID またはアドレス</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Whisper または Parakeet モデルの ID か、そのページのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>音声認識モデルのあるフォルダー</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>{1} の {0} を解放しますか？</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>プロセッサでは引き続きオフラインで使えます。グラフィックカードや別の演算精度を使う場合は、再ダウンロードが必要です。Offscribe の更新後にも必要になることがあります。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>領域を解放しています…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>{0} を解放しました。</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>削除しています…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>元のフォルダーは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>キューの録音がモデルを必要としています。完了を待つか、キャンセルしてください。</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>用語集に追加</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>「{0}」を「{1}」に変更しました。「{0}」はほかに {2} か所あります。</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>今後の録音で「{1}」を優先しますか？</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>{0} の名前</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>{0} の声を聞く</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>聞く (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 キーで声を再生します。2 人に同じ名前を付けると統合されます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>メモを削除しました。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>メモ(&amp;N)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>引用をコピーしました。</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} の引用</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>引用をエクスポート</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>音声をクリップとして保存</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>{0} を保存できません: {1}。別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>{0} を保存しています…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} を保存しました。</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>メモを削除</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマーク</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>キー入力</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>多くのターミナルでは、最後の 2 つのどちらかが必要です。</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>「{0}」または「{1}」と言ったら改行する(&amp;B)</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>改行に Enter を使う (メッセージが送信される場合があります)(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>マイク(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>キーの使い方(&amp;U)</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>テキストを繰り返すキー(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>テキストの挿入方法(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>貼り付けのキー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>「えー」「えーと」を省く(&amp;L)</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>話している間、言葉を表示する(&amp;W)</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>マイクをオンのままにする (起動が遅いヘッドセット向け)(&amp;O)</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>言語、ライブの品質、用語集は「録音」と共通です。</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Offscribe 音声入力</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>この部分の文字起こしをやり直しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>発話の一部を文字起こしできませんでした。</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>発話が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>やり直した部分の準備ができました。その文字起こしを次に開いたときに反映されます。</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>処理中にこの部分が編集されたため、そのままにします。{0} の聞き取り結果:「{1}」</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} の聞き取り結果も同じでした。</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>文字起こしをやり直しました。「元に戻す」で戻る内容:「{0}」</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>この部分は元のままです。{0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>品質(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>置き換えられるのはこの部分だけで、元に戻すこともできます。処理中も編集を続けられます。</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>文字起こし</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>録音を開いている間、次のキーはすべてのプログラムで使えます: {0}。最初のキーは、短く押して再生または一時停止するほか、ペダルのように押し続けて使うこともできます。</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>キーを変更…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>この環境では、再生用のキーをほかのプログラムで使えません。{0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>この録音はここでは再生できません。</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>スピーカーまたはヘッドホンが見つかりません。聞くには接続してください。</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>モデル {name!r} は不明です。[ファイル] &gt; [モデル] で選択するか、そこで Hugging Face の ID またはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>モデル {name!r} は不明です ({guess} ではありませんか？)。[ファイル] &gt; [モデル] で選択してください。</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} は Git LFS のポインターにすぎません。ファイル本体をそのフォルダーにダウンロードしてください。</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>{folder} に {model} のファイルはありません。</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>モデル {model} の準備ができました。[ファイル] &gt; [モデル] で {size} のディスク領域を解放できます。</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} には、解放できるダウンロード済みの重みがありません。</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>{model} の重みが必要ですが、解放済みです。[ファイル] &gt; [モデル] でもう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>モデル {model} は、話されている言語を判別できません。言語を選択するか、判別できるモデル {detector} をダウンロードしてください。{cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} が、この PC に保存されているトークンを受け付けません。名前とトークンを確認してください</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>{folder} で{action}ができません ({reason})。フォルダーを確認するか、[ファイル] &gt; [モデル] で別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>ディスク領域が足りないため、{folder} で{action}ができません。空き容量を増やすか、[ファイル] &gt; [モデル] で別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>ディスク領域が足りないため、{folder} で{action}ができません。{size} を空けるか、[ファイル] &gt; [モデル] で別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>この PC になく、Hugging Face からのダウンロードも無効になっています。この PC にあるモデルを選択してください</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>この PC に設定されている Hugging Face のアドレスが無効です。修正を依頼してください</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>この PC に設定されている Hugging Face のトークンが無効です。修正を依頼してください</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} が、この PC に設定されているトークンを受け付けません。名前とトークンを確認してください</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>アクセスが制限されています。{page} で利用条件に同意してファイルをダウンロードし、そのフォルダーを [ファイル] &gt; [モデル] で追加してください</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>その名前のフォルダーはこの PC になく、{host} にもその名前の公開モデルはありません。名前を確認してください</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>プロキシがパスワードを要求しています。ネットワーク管理者に問い合わせるか、別のネットワークでお試しください</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>このモデルにはメモリが足りません。ほかのプログラムを閉じるか、品質を下げるか、[設定] &gt; [詳細設定] で [メモリをできるだけ節約する] をオンにしてください。</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>モデルを実行できません ({cause})。[設定] &gt; [詳細設定] で演算精度を fp32 にするか、別の品質を選択してください。</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>プロセッサは fp16 で計算できません。[設定] &gt; [詳細設定] で別の演算精度を選択するか、グラフィックカードを選択してください。</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>録音ではなくフォルダーです。その中のファイルを選択してください</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>録音ではなくパイプまたはデバイスです。先に音声をファイルに保存してください</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>録音ではなく再生リストまたはリンクです。参照先の録音を選択してください</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>録音ではなく Web ページです。録音をダウンロードし直してください</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>空のファイルです (0 バイト)。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>不完全です。タグだけで音声がありません。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>不完全です。音声が始まる前に終わっています。コピーまたはダウンロードし直してください</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完全か破損しています。インデックスがありません。コピーまたはダウンロードし直すか、録音機器の処理が終わるのを待ってください</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完全か破損しています。ヘッダーの一部がありません。コピーまたはダウンロードし直すか、録音機器の処理が終わるのを待ってください</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完全か破損しています。先頭部分がありません。コピーまたはダウンロードし直すか、録音機器の処理が終わるのを待ってください</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>読み込める音声ファイルや動画ファイルではありません。再生できるか確認するか、WAV または MP3 でエクスポートしてください</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>デコードできません。破損しているか、不完全か、コピー防止されています。再生できるか確認してください</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>上限の {hours} 時間を超えています。短い録音に分割してください</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} に {precision} のグラフがありません。[設定] &gt; [詳細設定] で演算精度を {choices} にしてください。</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} は編集されているか、Offscribe が作成したものではないため、そのままにしています。名前を変更するか、別のフォルダーにエクスポートしてください。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}: ライブラリを開けません: {reason}。フォルダーとドライブを確認してください。</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}: ライブラリは読み取り専用です。アクセス許可とドライブを確認してください。</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}: より新しい Offscribe のライブラリです。Offscribe を更新してください。</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>名前 {host!r:.100} 宛てのリクエストを拒否しました。そのプログラムには上のアドレスを設定してください。</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>{origin!r:.100} からのリクエストを拒否しました。信頼できる場合は、[許可する Web アプリ] に追加してください。</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>通常のファイルではありません。先に録音を通常のファイルとして保存してください</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>ほかのプログラムを閉じるか、品質を下げるか、[設定] &gt; [詳細設定] で [メモリをできるだけ節約する] をオンにしてください。</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>これらのパッケージを pip でアンインストールしてから、{kept} だけをインストールしてください。</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>[ファイル] &gt; [モデル] で {model} をダウンロードするか、オンラインのときに何かを文字起こししてください。</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>[ファイル] &gt; [モデル] で {model} を削除してください。</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>[ファイル] &gt; [モデル] で {model} を削除してから、ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>[設定] &gt; [詳細設定] で演算精度を fp32 にしてください。{otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>確認できた構成がないため、何も保存しませんでした。[この PC を診断] で原因がわかる場合があります。</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}: {device} が{failure}。[この PC を診断] をお試しください。</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}: {device} が{failure}。このファイルには、今回のランダムな値とは別の入力が必要な可能性があります。</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>入力 {name} の値が {count:.3g} 個になるため、このグラフは一覧表示はできますが、実行はできません。</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>{0} のダウンロードが必要</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}、この PC に保存済み</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>この PC に保存済み</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln 件の録音</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>{0} を削除しますか？</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>1 分間は元に戻せます。その後、テキスト、修正内容、以前のバージョンはすべて完全に削除されます。録音とエクスポートしたファイルは残ります。</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>すぐに完全に削除する</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>{0} を削除しました。</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>{0} の現在の場所を指定</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>{0} に対応する録音</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} は同じファイルではありません。このまま使用しますか？</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>別の録音やカットされた録音の場合、単語の時刻が合わなくなります。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用する</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0}この問題が解決するまで、文字起こしは終了時に失われます。エクスポートしておいてください。</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>残り {0} 件</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>履歴は保存されません</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>キューを再開(&amp;Q)</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>キューを一時停止(&amp;E)</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>モデル {0} をこの PC 用に準備しています。これは初回のみ必要です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>%Ln 個のファイルは録音ではなくテキストのため、スキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>モデルを一度ダウンロードする必要があります。インターネットに接続するか、別のモデルを選択してください。</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>文字起こしを開始できません。{0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>モデル…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>終了しました。文字起こし済み: {0} 件。失敗: {1} 件。</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>すべての文字起こしが完了しました。</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>履歴がオフのため、音声入力は一覧に表示されません。</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>まだ何も音声入力されていません。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>すべて削除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>聞き取り中…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>録音を停止(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>録音(&amp;E)</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>録音を再開(&amp;U)</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>録音を一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>テキストが {0} 秒遅れています。内容は失われません。ライブの品質をより高速なものにすると、遅れなくなります。</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>モデル {0} をこの PC 用に準備しています。その間に話した内容は失われません。</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0}音声は引き続き保存され、停止した後に文字起こしされます。</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>ライブテキストはありません。</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0}それまでの発話は残っています。</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>録音 {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>録音オプション…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>後で仕上げる</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>一部の発話を文字起こしできませんでした。</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>音声は話すと同時に保存されます</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>何も保存されません</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>モデルを読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>自動: 遅れない範囲で最高の品質</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>字幕のみ: 何も保存しない(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>字幕を常に手前に表示(&amp;C)</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>PC の音声とは、会議や動画など、スピーカーやヘッドホンで再生される音のことです。</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>PC の音声の取得元(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>入力元(&amp;L)</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>ライブの品質(&amp;Q)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>使用中のスピーカーまたはヘッドホン</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>接続されていないデバイス</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>すべての文字起こしを検索</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>名前が一致</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>最初の %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>何も見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>この PC のほかのプログラムに Offscribe の使用を許可する(&amp;L)</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>サーバーはオフです</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>なし。Obsidian の場合は app://obsidian.md と入力</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>Docker Desktop 内のプログラムにも応答する(&amp;D)</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Offscribe を開いている間、OpenAI の文字起こし用のプログラムをインターネットなしで使えます。このアドレス、モデル whisper-1、任意のキーを設定してください。Bazarr では /v1 を省きます。</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>ポート(&amp;P)</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>許可する Web アプリ(&amp;W)</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>設定の種類</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>監視フォルダー</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>言語は、次回 Offscribe を起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>オフにすると、新しい文字起こしは保存されず、エクスポートしない限り終了時に失われます。既存の文字起こしは非表示になりますが、削除はされません。</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>表示言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>すべての文字起こしが完了したら通知する(&amp;N)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>文字起こしの履歴を保存する(&amp;H)</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>話されている言語のまま</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>英語に翻訳</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>高感度: 小さい声や遠い声向け</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>オフ: すべて聞き取る</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>認識結果のまま</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>簡体字</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>繁体字</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>想定される文体と話題の例文</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>テキストの出力(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>話者(&amp;P)</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>話者モデル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>発話の検出(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>中国語の字体(&amp;H)</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>文脈(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>用語集(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>モデル(&amp;M)…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>これらの設定は、今後追加する録音に適用されます。</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>文字起こしが完了するたびに自動でエクスポートする(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>フォルダーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>フォルダーを監視</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>監視を停止(&amp;S)</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Offscribe を開いている間、これらのフォルダーにある録音と、新しく追加された録音を文字起こしします。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>ビームサイズ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>演算精度(&amp;P)</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>プロセッサのスレッド数(&amp;T)</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>ビームサイズを 5 にすると、より多くの候補を検討します。少し正確になりますが、遅くなります。</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>メモリをできるだけ節約する(&amp;M)</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>プロセッサとグラフィックカードを試し、正確で最も速いものを採用します。</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>問題を探して対処方法を示し、不具合報告用のレポートを作成します。</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>開発者向け: モデルのノードと、その実行場所、所要時間を表示します。</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>すべての字幕</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>選択した字幕以降</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>対象の字幕</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>再生位置までを計測</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>数値を入力します (早めるにはマイナス)。または、字幕を選択し、開始させたい所に再生位置を合わせて計測します。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>時刻をずらす</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>先に字幕を選択してください。</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>キーを変更するには、コマンドを選択して Enter キーを押し、続けて新しいキーを押します。</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>パネルを閉じる</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>字幕全体のツール</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>{0} に書き込めません。ドライブに空きがあり、読み取り専用でないことを確認してください。</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Offscribe は既に開いていますが、応答しません。終了してから、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>既定のマイク</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>接続されていないマイク</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>PC の音声</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} と PC の音声</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>新しい話者</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>話者 &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>新しい話者(&amp;N)</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>初めて必要になったときにダウンロード</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>ダウンロードに変更</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>フォルダーを使用…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>segmentation.onnx と embedding.onnx のあるフォルダー</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>識別しない</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>声で識別 (人数は自動)</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>チャンネルで識別 (通話録音など)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>声で識別 (%Ln 人)</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>この単語を無視(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>用語集に追加(&amp;A)</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>このテキストは言語が 1 つに定まらないため、スペルチェックできません。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>{0}の辞書がありません。その言語の Hunspell ファイル (.dic と .aff) をフォルダーに入れてください。</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>設定を開く</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>{0}の辞書がありません。Windows の設定でその言語を追加してください。</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>スペルミスはありません。</translation>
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
        <translation>待機中</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>同期中</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>文字起こし中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>一部の発話が欠落</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未エクスポート</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>発話なし</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>翻訳済み</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>手元のテキスト</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>{0}.</source>
        <comment>Ends a sentence</comment>
        <translation>{0}。</translation>
    </message>
</context>
<context>
    <name>StretchForm</name>
    <message>
        <source>First point, as it is</source>
        <translation>1 点目の現在の時刻</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>1 点目の正しい時刻</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>2 点目の現在の時刻</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>2 点目の正しい時刻</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>取得 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>取得 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>徐々にずれる字幕に使います。先頭近くの字幕を選択し、開始させたい所に再生位置を合わせて、その点を取得します。末尾近くでも同じ操作をします。</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>時刻を伸縮</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>異なる 2 点を、順序が入れ替わらないように取得してください。</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>字幕を再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>テキストを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>時刻を入力(&amp;T)</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>斜体(&amp;A)</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>表示位置の上下を切り替え(&amp;B)</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>スタイルによる自動設定に戻す(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>分割(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>次の字幕と結合(&amp;M)</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>字幕を挿入(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>再生位置で開始 (イン)(&amp;I)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>再生位置で終了 (アウト)(&amp;O)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>1 フレーム早める(&amp;E)</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>1 フレーム遅らせる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>開始を 1 フレーム早める(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>開始を 1 フレーム遅らせる(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>終了を 1 フレーム早める(&amp;N)</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>終了を 1 フレーム遅らせる(&amp;D)</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>再生位置を 1 フレーム戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>再生位置を 1 フレーム進める(&amp;F)</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>次の問題(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>前の問題(&amp;V)</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>スタイル(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>すべての時刻をずらす(&amp;H)</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>2 点間で伸縮(&amp;R)</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>単語とフレームにスナップ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>拡大(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>全画面でプレビュー(&amp;F)</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>微調整(&amp;G)</translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>テレビ</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>配信</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子ども向け</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>縦型動画</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>1 行の文字数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>1 秒の文字数</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>最短 (秒)</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>最長 (秒)</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>間隔 (秒)</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>話者名を表示</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>発話に合わせて単語を強調</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>スタイルとタイミング</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Enter: 確定 · Shift+Enter: 改行 · Ctrl+K: ここで分割 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>字幕を作成しています…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>波形と字幕</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>次に追加する録音で、誰の発言かを識別します</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>次に追加する録音の{0}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>すべての言語</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>英語に翻訳する</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>品質(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>デバイス(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>話者(&amp;S)</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>新しい文字起こしが完了するまで、現在の文字起こしは残ります。</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>修正した文字起こしは残り、新しい文字起こしが一覧に並んで表示されます。</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>文字起こし</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>この字幕には、まだ録音がありません。映像と音声を確認するには、録音を選択してください。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>録音が {0} からなくなっているため、再生できません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>この文字起こしに「えー」「えーと」はありません。</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}、英語に翻訳</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>この文字起こしは空です。</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>この録音には発話が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>録音全体の聞き取りが終わると、お手元のテキストがここに表示されます。</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>認識されたテキストがここに順次表示されます。</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>キューは一時停止中です。一覧の下のボタンで再開できます。</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>この録音は順番待ちです。</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>文字起こしはまだありません。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>途中で停止しました。続きから再開できます。</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>文字起こしをやり直しています。完了するまで、このテキストは残ります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>一部の発話を文字起こしできませんでした: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>この PC でモデル {0} を実行する方法をいくつか試し、正しいテキストが得られる最速のものを採用します。最長で 2 分かかります。その間は PC を操作しないでください。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>演算精度</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>ワーカー</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>速度比</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>誤り増加</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>フル精度と完全に同じテキストのみ合格にする(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>自分の録音で開始(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>既定に戻す(&amp;B)</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>発話を含む録音</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>キューに録音があると、正しく計測できません。完了を待つか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>構成を試しています…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>モデルの構成を既定に戻しました。</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>既定に戻しています…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>以前のバージョンはまだありません。テキストを修正すると保存されます。</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>そのバージョンを復元しました。置き換えられたバージョンも残っています。</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>そのバージョン以降の変更</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>このバージョンを復元</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>オリジナル
修正前</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>大きな変更の前</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>バージョンの復元前</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>その後 %Ln 語が変更されています。復元すると、取り消し線の部分が元に戻ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>単語は現在と同じです。時刻や区切りが異なる場合があります。</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>動画を保存中です。この保存は中止されます。</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>動画を保存しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>{0} を保存しています</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>{0} を保存しました。</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>動画</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>ワガドゥグー
写真測量
オフスクライブ =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>誤認識されやすい名前や用語を、1 行に 1 つずつ入力します。毎回修正するには、認識結果、=&gt;、正しい表記の順に書きます。今後追加する録音に適用されます。</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>ファイルから追加…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>用語集を保存できません: {0}。</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>ファイルから追加</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>行を選択すると、録音のその位置に移動します。</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>録音内の位置</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>手元のテキストと同期</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>ここに録音をドロップ</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>音声、動画、字幕、フォルダー全体に対応。長さは問いません。</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>録音がこの PC の外に出ることはありません。</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>最初の録音で、モデル {1} ({0}) のダウンロードが始まります。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>残り {0} 秒</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>残り {0} 時間 {1} 分</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>残り {0} 分</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>話者モデルをダウンロードするために接続しています…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>話者モデルをダウンロードしています: {done} / {all}。これは初回のみ必要です。</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>モデル {model} をダウンロードするために接続しています…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>モデル {model} をダウンロードしています: {done} / {all}。これは初回のみ必要です。</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>A date&apos;s pattern, in Qt&apos;s letters</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>The pattern of the date under a document&apos;s title, in Qt&apos;s letters</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>話者 {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>({0} までの発話は文字起こしできませんでした。)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>聞くには、録音を選択してください:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>最初の字幕が、録音の開始前に終わってしまいます。</translation>
    </message>
</context>
</TS>
