<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>采用 MIT 许可证的自由软件。它通过 ONNX Runtime 运行 OpenAI 的 Whisper 模型和 NVIDIA 的 Parakeet（CC BY 4.0），并依据 LGPL 使用 Qt 和 FFmpeg。</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>英语以外的语言均为机器翻译。手册中说明了如何更正翻译或添加语言。</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>语音转文字，数据不离开您的电脑。</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>音频和视频</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>文稿和字幕</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>或在此粘贴文本</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>为文稿（Word、Markdown 或纯文本）加上时间，并保留原有写法；不同步的字幕会得到校正。您的文件不会被更改。</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>录音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>重新安装或许能解决问题。</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>按项目</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Offscribe 字幕</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>隐藏字幕</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>本机最佳（自动）</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>最快 (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>快速 (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>均衡 (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>准确且快速 (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>准确 (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>非常准确 (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>最佳 (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>按每个录音的语言，选用本机最准确的模型</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>为清晰的语音生成粗略草稿</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>适合清晰的语音和较旧的电脑</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>适合任何语言和大多数电脑</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>推荐用于 25 种欧洲语言</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>适合难以听清的录音；没有显卡时较慢</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>接近最佳，速度更快；不能翻译</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>错误最少；需要高性能电脑</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>多种语言</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>打开录音或字幕(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>我已有文本(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>录音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>试用示例(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>哪个模型适合我？(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>词汇表(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>查找最快配置(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>检查此电脑(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>分析模型(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>显示日志文件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>关于 Offscribe(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>早期版本(&amp;L)…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>复制整篇转写稿(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>搜索所有转写稿(&amp;A)</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>下一个存疑词(&amp;D)</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>上一个存疑词(&amp;O)</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>去除“嗯”和“呃”(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>在此拆分片段(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>与下一片段合并(&amp;J)</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>调整时间(&amp;I)</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>在全文中更正该名称(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>高亮或添加书签(&amp;H)</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>添加笔记(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>转到笔记(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>导出引文(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>标注说话人(&amp;L)…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>这段话的说话人(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>将此说话人合并到(&amp;M)</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>说话人 &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>移除标注(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>复制为引文(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>指南(&amp;G)</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>此词无误(&amp;G)</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>播放每个存疑词(&amp;D)</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>将该名称添加到词汇表(&amp;B)</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>重新转写这段内容(&amp;G)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>下一个拼写错误(&amp;X)</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>将声音保存为剪辑(&amp;A)…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>为说话人命名(&amp;E)…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>从光标处播放(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>后退 5 秒(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>前进 5 秒(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>循环播放所选内容(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>增大音量(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>减小音量(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>暂停后稍微回退(&amp;R)</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>输入时暂停(&amp;T)</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>按键和脚踏板在所有程序中生效(&amp;E)</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>单击字词即播放(&amp;W)</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>暂停队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>重新转写(&amp;A)…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>优先转写(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>重命名(&amp;M)…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>放入项目(&amp;J)…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>在文件夹中显示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>定位录音(&amp;L)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>移除(&amp;V)…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>每个片段占一行(&amp;S)</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>标出存疑词(&amp;D)</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>检查拼写(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>正常文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>转到录音列表(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>转到转写稿(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>转到字幕(&amp;U)</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>暂停录音(&amp;U)</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>录音选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>置于其他窗口之上(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>放大字幕(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>缩小字幕(&amp;M)</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>更改对比度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>在任意程序中听写(&amp;D)</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>听写选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>最近的听写(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>说话人(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>字幕(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>听写(&amp;I)</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>检查字词(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>将所选内容分配给(&amp;G)</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>实时字幕(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>无法在此拆分：前后两部分都需要有文本和时长。</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>没有字幕违反样式规则。</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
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
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>与下一条重叠 {0} 秒</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>行太长：{0} 个字符，最多 {1} 个</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>行数太多：{0} 行，最多 {1} 行</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>显示太短：{0} 秒，至少 {1} 秒</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>显示太久：{0} 秒，最多 {1} 秒</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>太快：每秒 {0} 个字符，最多 {1} 个</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>离下一条太近：{0} 秒，至少 {1} 秒</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>字幕：{0} · 有问题：{1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>字幕：{0} · 没有问题</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>字幕文本</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>自动（{0}）</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0}（未找到）</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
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
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>我已有文本</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>标注说话人</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>重新转写</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>检查此电脑</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>查找最快配置</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>分析模型</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>要替换 {0} 吗？</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>关于 Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词汇表</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>早期版本</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>待核对之处</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>为说话人命名</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>录音选项</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>重新转写这段内容</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>指南</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>按一下开始，再按一下停止</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>按住说话</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>登录时在通知区域启动 Offscribe(&amp;S)</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>默认麦克风</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>未连接的麦克风</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>系统不允许此操作：{0}。</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>在任意程序中听写</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>听写选项</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>最近的听写</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>在任意程序中按键并说话，文本就会出现在光标处</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>听写仍保持开启。要退出，请使用此图标的菜单。</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>在 macOS 上，Offscribe 没有自己的按键，也无法键入文本。请在“快捷指令”App 中为命令“{0}”指定按键。文本会放入剪贴板，供您粘贴。</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>此桌面环境不向 Offscribe 提供按键。请在其键盘设置中为命令“{0}”指定按键。如果它也不允许键入，文本会放入剪贴板。</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>此桌面环境会请您确认按键并允许键入。在这里无法用 Esc 取消。</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>开始后说话，说完后停止。</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>按住 {0} 说话，说完后松开。</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>按 {0} 后说话，说完后再按一次。</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>正在等待麦克风…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>正在聆听</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在输入…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>按 Esc 取消</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason}文本已在剪贴板中，请粘贴。</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason}文本已保留：请单击要输入的位置，然后按 {key}。</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason}文本已保留：可以从 Offscribe 窗口的通知中复制。</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>正在为此电脑准备模型 {0}。您在此期间所说的话不会丢失。</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>重复上次听写</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>听写选项…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>打开窗口(&amp;W)</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>报告不含转写稿文本和用户名。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>发现问题。每项结果都说明了处理方法。</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>没有故障，但有些项目需要留意。</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>一切正常。</translation>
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
        <translation>句子</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>带时间</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>不带时间</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>标注时间，每隔</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>段落或句子</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>时间标记的间隔秒数</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>说话人姓名</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>标题和日期</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>标出停顿</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>行号</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>松开即可打开或转写</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>没有存疑词。</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>已复制转写稿。</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Offscribe 无法启动。</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>您可以继续使用。如果再次出现，请重启 Offscribe，并附上日志文件报告此问题。</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>出了点问题。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln 份转写稿</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>您最近的更正尚无法保存，因此未导出任何内容。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>已导出 {0}。</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>未导出：{0}。该位置的文件已被编辑或不是 Offscribe 生成的，因此保持原样。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>保留两者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>另有 %Ln 个文件未写入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>{0} 会同步到云端，因此导出到那里的转写稿会离开此电脑。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>合并为一个文档</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>不生成副本</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>带字幕轨道的副本（快）</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>将字幕压入画面的副本（慢）</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>要预览的格式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>每行字幕的字符数</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>每条字幕的行数</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>行，每行</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>个字符</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>说话人姓名</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>逐词高亮</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>逐字保留</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>精简：去除“嗯”和“呃”（字幕除外）</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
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
        <translation>网页</translation>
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
        <translation>录音所在的文件夹</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>未选择文件</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>该文件夹中没有录音。</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>正在打开 {0}…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>正在查找录音… 已找到 {0} 个</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>音频、视频和字幕</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>字幕和转写稿</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>打开录音或字幕</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>此名称用于本列表和文档标题，文件名保持不变。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>放入项目</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>选择一个项目或输入新项目名。留空则不放入任何项目。</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭搜索</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>找到 %Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>已替换 %Ln 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>您说的话会显示在这里。</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>听写的内容</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>按键方式</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. 说几句话，音量指示条应随之跳动。</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. 保留此按键，或单击它后按下其他按键。</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. 试一试。</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>开启听写后，文本会输入到任意程序的光标处。不会保留声音。</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>合并后的节点</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>节点运行位置</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>各算子耗时</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>首个出错的节点</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>正在使用的模型(&amp;M)</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>ONNX 文件(&amp;F)…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>ONNX 文件</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>正在读取计算图…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe 可将语音转为文字，不会通过互联网发送任何内容。所需的一切都已包含在此安装程序中。</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Offscribe 已添加到“开始”菜单。将录音拖放到它的窗口中即可获得文字。</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>用 Offscribe 转写</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>语音转文字，数据只留在此电脑上</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe（含 base 模型）</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>资源管理器中的“用 Offscribe 转写”</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>桌面快捷方式</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>终端命令 (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>无法写入 {folder}。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Offscribe 已安装，但无法添加到 PATH。</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Offscribe 需要 64 位 Windows 10（1903 或更高版本）或 Windows 11。</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Offscribe 已安装在 {earlier} 中。如需移动，请先卸载。</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>为所有用户更改 Offscribe 需要管理员权限。</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>正在关闭 Offscribe</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Offscribe 仍在运行。请将其关闭（包括在终端中和由其他用户运行的），然后重试。</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>是否同时删除您的转写稿资料库、设置和已下载的模型？

这将永久删除 {data}。您的录音和导出的文件会保留。</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>{data} 中的部分内容无法删除。</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>录音</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>该按键已分配给“{0}”。请先在那里取消分配。</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>打字需要用到该按键。请加上 Ctrl 或 Alt，或改用功能键。</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>单击此处，然后按下想用的按键。</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>只检测到 Ctrl、Alt 或 Shift。请再加一个键。如果已经加了，说明该组合键已被占用。</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>正在识别 {0} 中的说话人…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>在 {0} 中找到 %Ln 位说话人。单击姓名即可更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>未标注说话人。{0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>说话人(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>文本和您的更正保持不变，其间您可以继续编辑。</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>将重新判断每句话是谁说的；姓名仍对应原来的声音。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>German</source>
        <translation>德语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>French</source>
        <translation>法语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>葡萄牙语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>波兰语</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>加泰罗尼亚语</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>荷兰语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>瑞典语</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>印度尼西亚语</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>芬兰语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>乌克兰语</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>马来语</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>捷克语</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>罗马尼亚语</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>丹麦语</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>匈牙利语</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>泰米尔语</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>挪威语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>乌尔都语</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>克罗地亚语</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>保加利亚语</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>立陶宛语</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>拉丁语</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>毛利语</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>马拉雅拉姆语</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>威尔士语</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>斯洛伐克语</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>泰卢固语</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>波斯语</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>拉脱维亚语</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>孟加拉语</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>塞尔维亚语</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>阿塞拜疆语</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>斯洛文尼亚语</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>卡纳达语</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>爱沙尼亚语</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>马其顿语</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>布列塔尼语</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>巴斯克语</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>冰岛语</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>亚美尼亚语</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>尼泊尔语</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>蒙古语</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>波斯尼亚语</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>哈萨克语</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>阿尔巴尼亚语</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>斯瓦希里语</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>加利西亚语</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>马拉地语</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>旁遮普语</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>僧伽罗语</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>高棉语</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>绍纳语</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>约鲁巴语</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>索马里语</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>南非荷兰语</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>奥克语</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>格鲁吉亚语</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>白俄罗斯语</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>塔吉克语</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>信德语</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>古吉拉特语</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>阿姆哈拉语</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>意第绪语</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>老挝语</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>乌兹别克语</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>法罗语</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>海地克里奥尔语</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>普什图语</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>土库曼语</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>新挪威语</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>马耳他语</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>梵语</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>卢森堡语</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>缅甸语</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>藏语</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>他加禄语</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>马达加斯加语</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>阿萨姆语</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>鞑靼语</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>夏威夷语</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>林加拉语</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>豪萨语</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>巴什基尔语</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>爪哇语</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>巽他语</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>粤语</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>音量电平</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>您最近的更正无法保存，将会丢失。</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>由于不保留历史记录，尚未导出的内容将会丢失。</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>将从下次启动起保留历史记录。请从当前的转写稿中导出您需要的内容。</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>您的更正现已保存。</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>您的更正尚未保存，Offscribe 会继续尝试。{0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>无法读取 {0}。请重新安装 Offscribe。</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>声音来源</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>说出的话会实时显示在这里。</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>字幕已结束</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>正在录音</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>实时字幕</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>正在完成文本…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>隐藏字幕</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>显示字幕</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>实时文本</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>要退出 Offscribe 吗？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>这些页面仅有英文版。</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>无法读取 {0}。请重新安装 Offscribe。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} 中没有可加上时间的文字：请检查文件是否正确。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} 已损坏或不是 Word 文档：请将其另存为 .docx 或纯文本。</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>未找到与 {name} 对应的语音：请检查录音和音轨是否正确。</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} 与语音不符：请确认它是此录音的文本，且语言与录音一致。</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>{name} 中的字幕与语音不符：请确认它们是此录音的字幕。</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>第 {line} 行有录音中未听到的文本，已略去：{text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>第 {line} 至 {last} 行有录音中未听到的文本，已略去：{text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>第 {line} 行有未能听清的文本，请核对此处是否说了这些话：{text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>文本中没有这段语音：{text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>字幕是按其他帧率制作的，其时间已乘以 {rate:.4f}。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>第 {first} 至 {last} 条字幕已推后 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>第 {first} 至 {last} 条字幕已提前 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>第 {first} 至 {last} 条字幕属于录音中缺少的部分，已压缩放在此处：{text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>内容太少，无法判断字幕是否同步，因此保持原样。</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>文件不存在；请检查名称，并确认其驱动器已连接</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>读取被拒绝；请关闭占用它的程序，或检查其权限</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>无法访问（{cause}）；请检查名称及路径中的链接</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>名称或路径太长；请检查，或缩短文件及其所在文件夹的名称</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>无法读取（{cause}）；请检查驱动器或连接，然后重试</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>没有音轨；请选择有声音的录音</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>没有音轨 {wanted!r}；请从以下音轨中选择：{tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>音轨 {number} 的格式无法解码；请将其导出为 WAV 或 MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>有 {channels} 个声道，超过了 {limit} 个的上限；请导出有语音的声道</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>采样率为 {rate:,} Hz，超出了 {lowest:,} 至 {highest:,} Hz 的范围；请以 48,000 Hz 导出</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>文件在读取过程中变短了</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>录音在 {start} 处损坏；该处可能缺少字词。</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>录音从 {start} 到 {end} 损坏；该处可能缺少字词。</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>{start} 处缺少声音：已丢失或未曾录下。</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>从 {start} 到 {end} 缺少声音：已丢失或未曾录下。</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>录音在 {start} 处中断：文件的其余部分缺失。</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>音轨 {number} 中未找到语音。请选择此录音的其他音轨：{tracks}。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>未找到麦克风。请插入麦克风后重试。</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>未找到所选麦克风。请将其插入，或选择其他麦克风。</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>无法打开麦克风“{name}”。请在系统的隐私设置中允许 Offscribe 使用它，并关闭独占它的程序。</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>此系统不允许程序录制正在播放的声音。</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>未找到所选扬声器或耳机。请将其连接，或选择其他设备。</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>无法录制电脑正在播放的声音。请确认已连接扬声器或耳机，且能正常发声。</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>系统的声音服务已停止。要使用麦克风，请重新启动 Offscribe。</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>麦克风“{name}”已断开。此前所说的内容已保留。重新插入即可继续。</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>扬声器已断开。此前所说的内容已保留。重新连接即可继续。</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>“{name}”没有声音。请确认它未被静音，且允许 Offscribe 使用。</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>电脑没有播放任何声音。</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>电脑睡眠或停顿期间，有 {length}未录音。</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>声音设备断开了 {length}。</translation>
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
            <numerusform>{count} 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording cannot be saved in {folder}: {reason}.</source>
        <translation>无法将录音保存到 {folder}：{reason}。</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>录音因无法保存而停止：{reason}。</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>已达到文件大小上限，录音已停止。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>未知设备 {device!r}：请使用 auto、cpu、directml[:N]、cuda[:N] 或 webgpu。</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}。将设备设为 auto 则无需它也能运行。</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>此电脑没有设备 {device}：请使用现有的设备（{others}）。</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>无法使用设备 {device}（{problem}）：请将设备设为 auto。</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>未安装 CUDA：请将 onnxruntime 包替换为 onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>未安装 DirectML：它需要 Windows 和 onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>未安装 WebGPU：请添加 onnxruntime-ep-webgpu 包</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows 无法列出显示适配器，{cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>它是软件适配器，不是 GPU</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>缺少 DirectML.dll，请重新安装 Offscribe</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>WebGPU 插件无法加载，{cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>被重置</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>发生崩溃</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>停止响应</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>无法运行模型</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>输出了无效数值</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>输出了与 CPU 不同的结果</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>另一个 Offscribe 已开启听写。请先在那里将其关闭。</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>听写和重复需要使用不同的按键。</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>尚未听写任何内容。</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>未听到语音。</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>部分语音无法转写。</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>听写已在 {minutes} 分钟后停止。</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>无法写入 {folder}，因此不能开始听写：{reason}。</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>保存 {model} 模型</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>下载 {model} 模型</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>准备 {model} 模型</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>移除 {model} 模型</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>读取说话人模型</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>保存说话人模型</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>移除说话人模型</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>无法检查（{type}：{cause}）</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}，安装版，{system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}，Python {python}，{system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>程序库 {library} 无法加载（{cause}）</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt 无法加载，因此无法显示窗口（{cause}）</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>缺少文件：{files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}，支持 {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>冲突的软件包相互覆盖：{packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime 无法加载（{cause}）</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>ONNX Runtime {version} 版本过旧</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>已加载自带的 DirectML.dll，{path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>加载的是 {path} 而非 {own}，其版本可能过旧</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>缺少 {path}</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}，使用 {cores} 个核心，支持快速 int8 乘法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}，使用 {cores} 个核心，不支持快速 int8 乘法</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>{free} 可用，共 {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>仅 {free} 可用，共 {total}</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>未找到，因此由 CPU 处理</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}，未使用：{problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}，未使用：它是软件适配器</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}，无法使用：{problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}，曾在以下情况下失败：{failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>找到 {count} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>Offscribe 无权使用</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>Qt 的声音支持无法加载（{cause}）</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}：{free} 可用</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}：仅 {free} 可用</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}：无法写入（{cause}）</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}：无法写入（其驱动器不存在）</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} 已在本机，占用 {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} 不完整，或其文件夹已不存在</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}：{file} 已损坏</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>正在使用的模型 {model} 在此电脑上尚未就绪</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} 已针对 CPU 调优，精度为 {precision}</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} 已针对 {gpu} 调优，精度为 {precision}</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run}结果正确，用时 {seconds:.1f} 秒</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run}有 {percent:.0f}% 的词识别错误</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>驱动程序 {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{precision} 精度的 {model}（{outcome}）</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>{folder} 中的模型</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>{folder} 中的转写稿</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model}（cpu）</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model}（{device}，{precision}）</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>此模型没有注意力输出，因此字词时间只是估计值。</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 只能在 CPU 上运行：在 GPU 上请使用 fp16 或 fp32。</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>引擎已关闭。</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>语音引擎{failure}，已将其重新启动。</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>语音引擎再次出错（{failure}）：请关闭其他程序或选择较小的模型。</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>这里听起来像是语音，但未能听清任何字词。</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>此处的语音未能转写：{cause}。</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>模型未返回任何字词</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>失败次数过多</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>运行时出错：{error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} 无法使用（{problem}），因此由 CPU 处理。</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} 曾在运行 {model} 时失败，因此由 CPU 处理；选择 {id} 可再次尝试。</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} 的显存不足以运行 {model}，因此由 CPU 处理。</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} 在电脑睡眠期间被中断，现已继续工作。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}，因此改由 CPU 继续处理。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}，因此改用较小的批量继续处理。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}，因此改用全精度继续处理。</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}，因此将再试一次。</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} 来自更新版本的 Offscribe：请更新 Offscribe，或删除该文件。</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>无法写入 {path}（{cause}）：请检查该文件夹。</translation>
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
        <translation>{failure}（错误 {code}）</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>软件适配器，auto 不会选用</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>以 {precision} 运行 {model} 时{failure}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} 未找到 GPU</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>意外的 {kind}：{text}（详见 {log}）</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>意外的 {kind}：{text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} 上的修订版本 {revision!r} 中没有模型；请检查该分支、标签或提交</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>模型站点或其前置过滤器表示该模型不存在 (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>模型站点或其前置过滤器表示 {file} 不存在 (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} 在此处被屏蔽或拒绝了请求 (HTTP {status})；请尝试其他网络</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} 目前未提供该模型 (HTTP {status})；请稍后重试</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>响应的是其他网页而非 {host}，说明此网络屏蔽了它或要求您登录；请在浏览器中打开它，然后重试</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>{host} 的证书不受信任（{reason}）；请检查此电脑的时钟，如果您的网络会检查流量，请让管理员将其证书添加到系统的证书存储区</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>代理屏蔽了 {host} (HTTP {status})；请申请放行</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>代理或模型站点的地址无效；代理地址的格式须为 http://host:port</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>无法连接到 {host}（{reason}）；请检查互联网连接</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>无法通过代理连接到 {host}（{reason}）；请检查互联网连接</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} 没有响应；请检查连接后重试</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>与 {host} 的连接反复中断；请重试，下载将从中断处继续</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} 发送的 {file} 片段不正确；请尝试其他网络</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>收到的 {file} 不完整；请重试，下载将从中断处继续</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>收到的 {file} 已损坏，说明它在此网络中被改动；请尝试其他网络</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>无法读取 {path}（{cause}）：请检查路径。</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} 不是 ONNX 模型或不完整：请重新获取该文件。</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>输入 {name} 不是张量，因此该计算图只能列出，不能运行。</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} 不是按键：请写成 ctrl+alt+space 或 f9 这样的形式。</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl、Alt、Shift 和 Windows 键不能单独使用。请再加一个按键。</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>打字需要用到 {key}。请加上 Ctrl 或 Alt，或改用功能键。</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>{key} 已被系统或其他程序占用。请选择其他按键。</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>此键盘布局没有 {key}。请选择其他按键。</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>没有可供输入的桌面：DISPLAY 未指向有响应的 X 服务器。</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>在 macOS 上，Offscribe 无法设置在其他程序中生效的快捷键。</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>此桌面不允许 Offscribe 设置在其他程序中生效的快捷键。</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>桌面未将快捷键分配给 Offscribe。</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>此桌面不允许 Offscribe 向其他程序输入文字。</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>该程序正以管理员身份运行，因此 Windows 不允许 Offscribe 向其输入文字。</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>系统阻止了文本输入。</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>另一个窗口切换到了前台，因此未在其中输入文本。</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>没有可接收文本的窗口。</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Ctrl、Alt、Shift 或 Windows 键一直处于按下状态，因此未输入文本。</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>该程序未接收文本。</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>无法使用剪贴板。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}：无法写入资料库：{reason}。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}：磁盘已满，无法写入资料库。</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}：资料库已损坏。将其移走即可新建一个。</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}：资料库中 {name} 的转写稿已损坏。请在窗口的列表中将其移除，然后重新转写该录音。</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>资料库已关闭。</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}：仍含有已删除的文本：{reason}。请将其删除。</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>该转写稿已从资料库中删除。</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}：无法读取：{reason}。</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}：不是当初转写的录音，或此后已被更改。</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>搜索内容过多：最多可输入 {limit} 个词。</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}：无法保存设置：{reason}。</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}：模型无法加载（{cause}）；请使用其他模型。</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>模型文件夹 {name!r} 不存在：请检查路径，或指定 small 等规格。</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} 是文件而非模型：请指定 small 等规格，或含有 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} 没有 config.json：请选择含有 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} 是 {model_type!r} 模型，而 Offscribe 只能运行 Whisper 和 Parakeet：请试试 small。</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} 没有 model.safetensors：请使用 Transformers safetensors 格式的模型。</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}：{file} 未列出权重文件；请重新获取模型。</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>{model} 缺少权重文件 {file}：请重新获取模型。</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} 没有 tokenizer.json（也没有 vocab.json 和 merges.txt）：请将其文件与训练它所用的基础模型的 tokenizer.json 放在同一文件夹中。</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} 只是 LoRA 适配器：请将其合并到基础模型中，并使用合并后的文件夹。</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} 是 CTranslate2 (faster-whisper) 模型，Offscribe 无法读取：请使用转换前的 Transformers 模型。</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} 是 whisper.cpp 模型，Offscribe 无法读取：请使用转换前的 Transformers 模型。</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} 是 MLX 模型，Offscribe 无法读取：请使用转换前的 Transformers 模型。</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>{model} 的权重只有 PyTorch .bin 文件：请用 Transformers 的 save_pretrained 保存，以生成 model.safetensors。</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} 中有多个 sherpa-onnx 模型（{names}）：请将它们分别放在单独的文件夹中。</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} 中有多个 sherpa-onnx 模型（一个未命名模型、{names}）：请将它们分别放在单独的文件夹中。</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>{folder} 中缺少 {file}：请将模型的所有文件复制进去。</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>{folder} 中没有 {file}：说话人模型的文件夹必须含有 segmentation.onnx 和 embedding.onnx。</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>无法读取 {folder} 中的模型：{reason}。</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} 无法读取（{reason}）：请检查该文件。</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} 不完整或已损坏：请重新获取该文件。</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} 是网页而非文件本身：请使用该网页上的下载按钮下载。</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}：{file} 已损坏（不是 JSON 对象）；请重新获取该文件。</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>模型 {model} 的 {file} 已损坏；正在重新获取。</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>模型 {model} 的 {file} 在磁盘上已损坏：请重试以重新获取。</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>模型 {model} 缺失或已损坏，而请求不会触发下载：请先下载该模型。</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>无法下载模型 {model}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>无法下载模型 {model}：{reason}。也可以从 {page} 手动获取 {files}，并放入 {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>无法下载模型 {model}：{reason}。您现有的 {flaw}也可以从 {page} 手动获取 {files}，并放入 {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>无法替换 {folder} 中损坏的计算图：请关闭其他正在运行的 Offscribe。</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>内存不足，无法准备模型 {model}：请关闭其他程序或选择较小的模型。</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} 正在下载或准备中：请先停止或等待完成，然后再移除。</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>说话人模型正在下载中：请先停止或等待完成，然后再移除。</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>模型 {model} 需要重新准备，但其权重已被清理；正在重新获取。</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>此电脑上没有模型 {model!r:.100}：请在 Offscribe 中下载，或使用 {names} 之一。</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} 不属于 Parakeet TDT 模型（{cause}）：请使用 nvidia/parakeet-tdt-0.6b-v3 或其微调版本。</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}：{tensor} 缺失或与 config.json 不符；所有文件须来自同一模型。</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} 已损坏或属于其他模型：所有文件须来自同一模型。</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>模型 {model} 不能翻译：请使用 small、medium 或 large-v3。</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>模型 {model} 仅支持英语：请使用 small 等多语言模型。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>模型 {model} 不支持{language}：请使用 small 等多语言模型。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>模型 {model} 不支持{language}：请使用 {instead}。</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>模型 {model} 不支持初始提示（上下文）：请将其留空，或使用其他模型。</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>模型 {model} 不支持束搜索：请将束宽设为 1，或使用其他模型。</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>正在使用模型 {model}，它是此电脑上最适合这段语音和这些选项的模型。</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>模型 {model} 不支持{language}，因此这部分语音由 {other} 转写。</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>识别器已关闭。</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}：只有一个声道有独立的声音；请按声音标注说话人</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>只有一个声道有独立的语音：要区分不同的人，请按声音标注说话人。</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>未标注说话人。{problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>无法加载 {folder} 中的说话人模型：请重新获取。</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>内存不足：请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>说话人模型已停止运行（{cause}）：请确认这两个文件正确，然后重试。</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>请重新安装 Offscribe。</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>请重新安装 Offscribe。如果仍未解决，请安装 Microsoft Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>请安装 1.24.4 或更高版本。</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>请更新显卡驱动程序。在此之前由 CPU 处理。</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>安装后即可使用此 GPU。在此之前由 CPU 处理。</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>请更新显卡驱动程序，或选择设备 {device} 再次尝试。</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>如需录音，请插入麦克风，并在隐私设置中允许使用。</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>请在系统的隐私设置中允许使用。</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>如需录音，请安装系统的声音库，或重新安装 Offscribe。</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>请允许写入该位置，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>请释放一些空间，或移除不用的模型。</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>请选择其他模型或模型文件夹。</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>请重新获取该模型，或使用其他模型。如果所有模型都失败，请重新安装 Offscribe。</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>请更新显卡驱动程序，或将设备设为 cpu。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>请关闭占用 GPU 的程序，或选择较小的模型，或将设备设为 cpu。</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>请关闭其他程序。{otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>如果模型是为其他语言设计的，这属于正常现象。否则：{otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>端口 {port} 已被占用，可能是另一个 Offscribe：请关闭该程序，或选择其他端口。</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>系统不允许 Offscribe 使用端口 {port}：请选择其他端口。</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} 不是有效端口：请选择不超过 {highest} 的数字。</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>无法在 {host} 上监听（{cause}）：请指定此电脑的地址。</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} 不是有效的来源：请写成 app://obsidian.md 或 http://localhost:3000 这样的形式，不带路径。</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>请求失败：{cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>请求因意外错误而失败：请查看日志文件夹中的 faults.log。</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>刚才无法列出此文件夹的内容；请重试</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>在转写过程中被更改；请重试</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>Offscribe 处理此录音时已意外停止 {count} 次；请检查它能否播放</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>无法访问 {folder}。请重新连接其驱动器。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>{folder} 所在的磁盘已满。请腾出空间。</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>另一个 Offscribe 正在转写同一录音。</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>无法访问 {folder}。恢复访问后将继续监视。</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} 在该时间没有声音。</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>{name} 的这一段太长，无法存入一个 WAV 文件。</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} 已存在。请使用其他名称。</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>还没有可导出的转写稿。</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} 是读取的源文件，不会被更改。请选择其他文件夹或格式。</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} 不能用作文件名：请去掉 \ / : * ? &quot; &lt; &gt; 和 |。</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} 是只读的。请选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>无法写入 {path}：{reason}。请选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>无法写入 {path}：{reason}。请关闭打开了它的程序，或选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} 指向录音或设备，不会被替换。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>无法写入 {path}：名称太长。请缩短录音的名称。</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>无法写入 {path}：文件夹名称太长。请选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} 曾被手动编辑，而现在写入的文件不含这些修改。在 Offscribe 窗口中所做的更正会应用到所有格式。</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>有 {count} 个未完成的任务无法由此版本的 Offscribe 读取。它们仍保留在资料库中，但不显示在列表里。如需转写，请重新添加相应的录音。</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} 已损坏或无法读取，因此使用默认设置：请修正或删除该文件。</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} 运行 {model} 比 CPU 慢，因此今后由 CPU 处理。</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>运行 {model} 比 CPU 慢</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} 缺失或已损坏：请重新获取该文件。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>无法读取 {path}（{cause}）：请检查其磁盘是否已连接。</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}：文件不完整；请重新获取模型。</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}：{tensor} 含有 NaN 或无穷大，说明文件或其训练过程有问题。</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} 已量化（{dtype}）：请使用量化前的 fp32、fp16 或 bf16 模型。</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} 中有未合并的 LoRA 适配器：请合并后重新保存。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>无法读取 {path}（{cause}）：请检查其名称。</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>无法读取 {path}（它是文件夹）：请检查其名称。</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} 大于 {megabytes:g} MB：请检查文件是否正确，或将其拆分。</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} 是 Word、Excel 或其他压缩格式的文档：请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} 是 Word 或 Excel 文档：请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} 是 PDF 文档：请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} 是富文本文档：请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} 不是文本文件，或编码未知：请另存为 UTF-8 纯文本。</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} 不是 Unicode 编码，因此按 {encoding} 读取。如果出现乱码，请用能正常显示它的程序打开，并另存为 UTF-8：在记事本中选择“文件 &gt; 另存为 &gt; 编码”，在 Excel 中选择“CSV UTF-8”类型。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} 必须是 1 到 {highest} 的整数，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration 必须为 0.5 到 {highest:g} 秒，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration 必须为 0 到 {highest:g} 秒 (max_duration)，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed 必须为每秒 1 到 {highest:g} 个字符，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap 必须为 0 到 {highest:g} 秒，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>字幕的开始时间必须早于结束时间，且不能早于录音开头。</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>只能在片段的文本中间拆分。</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>片段的开始时间必须早于结束时间，且须位于前后片段之间。</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} 是文件夹或设备：请指定文件名。</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} 可能是录音，不会被替换：请使用其他名称。</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>无法写入 {path}（{cause}）：请解除占用，或选择其他位置。</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} 不是 JSON（{cause}）：请加载以 json 格式保存的转写稿。</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>这不是 Offscribe 转写稿：它没有 format_version。</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>此转写稿的格式版本为 {version}，而当前 Offscribe 最高支持 {supported}：请更新 Offscribe。</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>此转写稿已损坏（{cause}）：请重新生成。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>缺少 &quot;{name}&quot;</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; 不是数字</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; 不是文本</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>片段 {id} 的结束时间早于开始时间</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}：片段 {id} 中的 &quot;words&quot; 与 &quot;text&quot; 不一致。已保留文本：如需修改字词，请在 &quot;text&quot; 中修改。</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} 不是 SRT、WebVTT 或 ASS 字幕，也不是 JSON 格式的 Offscribe 转写稿：请选择其中一种。</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} 中没有字幕：请检查文件是否正确。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path} 第 {line} 行：一条字幕的时间无法读取，已略去。请更正该行。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path} 第 {line} 行：一条字幕的结束时间早于开始时间，已略去。请更正其时间。</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path} 第 {line} 行：一条字幕超过 {limit} 个字符，已略去。请将其拆分。</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}：另有 {count} 条字幕无法读取，已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>该录音中未找到语音：请选择其他录音，或不选录音。</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>胜出</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>通过，但没有明显更快</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}，常量权重</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>未尝试：模型过大，或曾在该设备上失败</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>时间已用完</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>太慢：已中止</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>太慢：提前淘汰</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>不稳定：每次运行的文本不同</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>错误增量超过 {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>标点或大小写不同</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>未验证：fp32 基准未能运行</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>未能确认任何配置，因此未保存：请留出更多时间，或使用较小的模型。</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>保留默认配置 {device}（{precision}）：没有其他配置既明显更快又结果正确。</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>已保存：{device}（{precision}）的速度是默认配置的 {gain:.2f} 倍。</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>默认配置未通过。已保存通过验证的最快配置 {device}（{precision}），速度是默认配置的 {gain:.2f} 倍。</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary}由于时间不足，部分配置未尝试。</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary}仅当设备和精度均为自动且未开启节省内存时，才会使用此配置。</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>无法将 {name} 作为视频读取（{cause}）：请检查其名称及能否播放。</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} 没有可添加字幕的画面：请选择视频。</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} 没有可加入视频的字幕。</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>无法为 {name} 生成带字幕轨道的副本（{cause}）：请改为将字幕压入画面。</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>无法重新编码 {name}（{cause}）：请改为添加字幕轨道。</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>此电脑上没有包含字符 {letters} 的字体：请安装包含这些字符的字体，例如 Noto Sans。</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} 已损坏或不完整，其副本可能缺少部分内容。请检查副本能否播放到结尾。</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>词汇表 {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>词汇表{problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>大于 {megabytes} MB：请只保留名称、术语和更正项。</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>是 JSON 或网页：请每行写一个术语，或一条“识别结果 =&gt; 正确写法”。</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>第 {number} 行{problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>的箭头方向反了：请写成“识别结果 =&gt; 正确写法”。</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>有多个箭头：请每行只写一条“识别结果 =&gt; 正确写法”。</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>的箭头一侧缺少文本：请写成“识别结果 =&gt; 正确写法”。</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>的引号未闭合：请在同一行内闭合。</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>将 {heard!r} 更正为 {wanted!r}，而第 {earlier} 行将其更正为 {other!r}：请只保留一条。</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>混用了列表和更正项：请分行书写，或用引号括起含逗号的内容。</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>有两列，可能是两个术语，也可能是一条更正：请写成 {first} =&gt; {second}，或将列标题设为 heard 和 wanted，或每行只写一个术语。</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>的单元格比表头多：请用引号括起含有分隔符的单元格。</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>有超过 {limit} 个字符的条目：请每行只写一个术语。</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} 不属于标准的 Whisper 模型：{cause}。</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}：权重中缺少 {tensor}；请使用完整的 Whisper 模型及其自带的 config.json。</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}：权重与 config.json 不符（{tensor} 的形状为 {shape}，而非 {expected}）；两者须来自同一模型。</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}：权重与 config.json 不符（{side} 超过 {layers} 层）；两者须来自同一模型。</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}：含 {size} 个词元的词表不属于 Whisper；请使用其他模型。</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}：分词器已损坏或属于其他模型；请将训练此模型所用的基础模型的 tokenizer.json 复制进去。</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} 不是 sherpa-onnx 的 Whisper 模型（其元数据中没有可用的 {key}）：Offscribe 只能运行 Whisper 模型。</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} 已损坏或属于其他模型：请获取计算图附带的那个文件。</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} 不是 sherpa-onnx 常规的 Whisper 结构：请使用适用于 CPU 而非 NPU 的文件。</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} 与 {encoder} 不配套：两者须来自同一模型。</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} 无法加载（{cause}）：请重新获取模型。</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>您的录音会使用哪些语言？</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>语言 {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>无其他语言</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>主要语言</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>推荐此电脑使用：{0}。</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>用处理器转写一小时的音频约需 {0} 分钟，用显卡则更快。</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>转写一小时的音频约需 {0} 分钟。</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>此电脑上已有该模型。</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>需要下载 {0}。</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>在此期间，您可以先使用 {0}。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>正在准备 {0}…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>{0} 已就绪，可离线使用。您可以在“模型”中释放它占用的大部分磁盘空间。</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>说话人模型</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>正在查找说话人模型…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>说话人模型已在此电脑上，可离线使用。</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>要移除说话人模型吗？</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>以后可以重新下载。</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>正在查找 {0}…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>{0} 已在此电脑上，可离线使用。</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>要移除 {0} 吗？</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>以后可以重新下载。</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>上一代 large 模型</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>第一代 large 模型</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>仅英语；最快，适合粗略草稿</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>仅英语；快速，适合清晰的语音</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>仅英语；准确度良好，适合大多数电脑</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>仅英语；更准确，较慢</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>仅英语；small 的轻量版</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>仅英语；medium 的轻量版</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>仅英语；large-v2 的轻量版</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>仅英语；large-v3 的轻量版</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>仅英语；large-v3 的最新轻量版</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>区分不同的声音，配合上面任一模型使用</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>适用场景</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>占用空间</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>释放空间(&amp;S)…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>从 Hugging Face 添加(&amp;H)…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>移动(&amp;M)…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>模型保存位置</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>正在移动模型…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>模型现在保存在 {0} 中。</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>已选择，未下载</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>从 Hugging Face 添加</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>模型 ID 或网址</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>请输入 Whisper 或 Parakeet 模型的 ID，或其页面的网址。</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>含有语音模型的文件夹</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>要释放 {1} 占用的 {0} 吗？</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>该模型仍可在处理器上离线使用。如果要使用显卡或其他精度，则须重新下载；Offscribe 更新后也可能需要重新下载。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>正在释放空间…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>已释放 {0}。</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>您自己的文件夹会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>队列中的录音需要使用模型。请等待它们完成，或将其取消。</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>全部更正</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>添加到词汇表</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>“{0}”已改为“{1}”。另有 {2} 处“{0}”。</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>要在今后的录音中优先采用“{1}”吗？</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>{0} 的姓名</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>试听 {0}</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>试听 (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>按 F5 可播放其声音。为两人输入相同的姓名即可合并。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>已删除笔记。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>已复制引文。</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} 引文</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>导出引文</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>将声音保存为剪辑</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>无法保存 {0}：{1}。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>正在保存 {0}…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>删除笔记</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>许多终端需要使用后两种之一。</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>当我说“{0}”或“{1}”时换行(&amp;B)</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>用 Enter 键换行（可能会发出消息）(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>麦克风(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>按键方式(&amp;U)</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>重复文本的按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>文本插入方式(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>粘贴按键(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>略去“嗯”和“呃”(&amp;L)</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>说话时显示文字(&amp;W)</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>保持麦克风开启（适用于启动较慢的耳麦）(&amp;O)</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>语言、实时质量和词汇表与“录音”中的相同。</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Offscribe 听写</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>正在重新转写这段内容…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>其中部分语音无法转写。</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>其中未找到语音。</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>这段内容已转写完毕，再次打开其转写稿时会自动替换。</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>您在此期间修改了这段内容，因此它保持不变。{0} 听到的是：“{1}”</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} 听到的内容相同。</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>已重新转写。“撤销”可恢复为：“{0}”</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>这段内容保持原样。{0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>质量(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>只会替换这些文字，且可以撤销。在此期间您可以继续编辑。</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>转写</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>有录音处于打开状态时，这些按键在所有程序中都有效：{0}。轻按第一个键可播放或暂停，也可以像脚踏板一样按住它。</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>在当前环境下，播放按键无法在其他程序中使用。{0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>无法在此播放该录音。</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>未找到扬声器或耳机。请连接后再收听。</translation>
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
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>未知模型 {name!r}：请在“文件 &gt; 模型”中选择，或在那里指定 Hugging Face ID 或文件夹。</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>未知模型 {name!r}（是否指 {guess}？）：请在“文件 &gt; 模型”中选择。</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} 只是 Git LFS 指针：请将文件本身下载到该文件夹。</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>{folder} 中没有 {model} 的任何文件。</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>模型 {model} 已准备好。现在可以在“文件 &gt; 模型”中释放 {size} 磁盘空间。</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} 没有可清理的已下载权重。</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>此操作需要 {model} 的权重，但权重已被清理：请在“文件 &gt; 模型”中重新下载。</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>模型 {model} 无法判断所说的语言：请选择语言，或下载能判断语言的模型 {detector}。{cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} 不接受此电脑上保存的令牌；请检查名称和令牌</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>无法在 {folder} 中{action}（{reason}）：请检查该文件夹，或在“文件 &gt; 模型”中选择其他文件夹。</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>磁盘空间不足，无法在 {folder} 中{action}：请释放一些空间，或在“文件 &gt; 模型”中选择其他文件夹。</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>磁盘空间不足，无法在 {folder} 中{action}：请释放 {size} 空间，或在“文件 &gt; 模型”中选择其他文件夹。</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>此电脑上没有该模型，且已禁止从 Hugging Face 下载；请选择本机已有的模型</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>此电脑上设置的 Hugging Face 地址无效；请让管理员更正</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>此电脑上设置的 Hugging Face 令牌无效；请让管理员更正</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} 不接受此电脑上设置的令牌；请检查名称和令牌</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>该模型需要授权；请在 {page} 接受其条款并下载文件，然后在“文件 &gt; 模型”中添加其文件夹</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>本机没有该文件夹，{host} 上也没有该名称的公开模型；请检查名称</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>代理需要密码；请咨询网络管理员，或尝试其他网络</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>内存不足，无法运行此模型：请关闭其他程序、选择较低的质量，或在“设置 &gt; 高级”中勾选“尽量节省内存”。</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>模型无法运行（{cause}）：请在“设置 &gt; 高级”中将精度设为 fp32，或选择其他质量。</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>处理器无法以 fp16 计算：请在“设置 &gt; 高级”中选择其他精度，或选择显卡。</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>这是文件夹，不是录音；请选择其中的文件</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>这是管道或设备，不是录音；请先将声音保存为文件</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>这是播放列表或链接，不是录音；请选择它指向的录音</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>这是网页，不是录音；请重新下载录音</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>文件为空（0 字节）；请重新复制或下载</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>不完整：只有标签，没有声音；请重新复制或下载</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>不完整：文件在声音开始前就已结束；请重新复制或下载</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完整或已损坏：缺少索引；请重新复制或下载，或等待录制完成</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完整或已损坏：缺少部分文件头；请重新复制或下载，或等待录制完成</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>不完整或已损坏：缺少开头部分；请重新复制或下载，或等待录制完成</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>不是可读取的音频或视频文件；请检查它能否播放，或将其导出为 WAV 或 MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>无法解码：录音已损坏、不完整或受复制保护；请检查它能否播放</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>超过了 {hours} 小时的上限；请拆分为较短的录音</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} 中没有 {precision} 计算图：请在“设置 &gt; 高级”中将精度设为 {choices}。</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} 已被编辑或不是 Offscribe 生成的，因此保持原样。请将其重命名，或导出到其他文件夹。</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}：无法打开资料库：{reason}。请检查该文件夹及其驱动器。</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}：资料库是只读的。请检查其权限和驱动器。</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}：资料库来自更新版本的 Offscribe。请更新 Offscribe。</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>已拒绝发往名称 {host!r:.100} 的请求：请在该程序中填写上面的地址。</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>已拒绝来自 {origin!r:.100} 的请求：如果您信任它，请将其添加到“允许的 Web 应用”。</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>不是普通文件；请先将录音保存为普通文件</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>请关闭其他程序、选择较低的质量，或在“设置 &gt; 高级”中勾选“尽量节省内存”。</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>请用 pip 卸载这些软件包，然后只安装 {kept}。</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>请在“文件 &gt; 模型”中下载 {model}，或在联网时转写任意录音。</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>请在“文件 &gt; 模型”中移除 {model}。</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>请在“文件 &gt; 模型”中移除 {model}，然后重新下载。</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>请在“设置 &gt; 高级”中将精度设为 fp32。{otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>未能确认任何配置，因此未保存：“检查此电脑”或许能找出原因。</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}：{device} {failure}；请试试“检查此电脑”。</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}：{device} {failure}；该文件可能需要特定的输入，而非所提供的随机输入。</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>输入 {name} 将包含 {count:.3g} 个值，因此该计算图只能列出，不能运行。</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>需下载 {0}</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}，已在此电脑上</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>已在此电脑上</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln 个录音</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>要移除 {0} 吗？</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>一分钟内可以撤销。之后，文本、您的更正和所有早期版本将被永久删除。录音和导出的文件会保留。</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>立即永久删除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>已移除 {0}。</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>{0} 现在位于何处？</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>{0} 对应的录音</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} 不是同一个文件。仍要使用吗？</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>如果它是另一个录音或经过剪辑，字词的时间将无法对应。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0}在问题解决之前，转写稿会在退出时丢失，请及时导出。</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>{0} 个待处理</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>不保留历史记录</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>继续队列(&amp;Q)</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>暂停队列(&amp;E)</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>正在为此电脑准备模型 {0}。只需进行一次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>已跳过 %Ln 个文件，因为它们是文本而非录音。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>该模型需要先下载一次。请连接互联网，或选择其他模型。</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>无法开始转写。{0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>已结束。已转写：{0}。失败：{1}。</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>已全部转写完毕。</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>历史记录已关闭，因此不会列出听写内容。</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>尚未听写任何内容。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>全部删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>正在聆听…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>停止录音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>录音(&amp;E)</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>继续录音(&amp;U)</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>暂停录音(&amp;P)</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>文本滞后 {0} 秒，但不会丢失内容。选用更快的实时质量即可跟上。</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>正在为此电脑准备模型 {0}。您在此期间所说的话不会丢失。</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0}声音仍在保存，停止后将进行转写。</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>没有实时文本。</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0}此前所说的内容已保留。</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>录音 {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>录音选项…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>稍后完成</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>部分语音未能转写。</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>声音会边说边保存</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>不保存任何内容</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>自动：能跟上语速的最佳质量</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>仅字幕：不保存任何内容(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>将字幕置于其他窗口之上(&amp;C)</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>电脑声音是指扬声器或耳机播放的所有声音，例如会议或视频。</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>电脑声音来自(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>声音来源(&amp;L)</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>实时质量(&amp;Q)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>正在使用的扬声器或耳机</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>未连接的设备</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>搜索所有转写稿</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>名称匹配</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>前 %Ln 个结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>找到 %Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>允许此电脑上的其他程序使用 Offscribe(&amp;L)</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>服务器已关闭</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>无。对于 Obsidian，请填写 app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>同时响应 Docker Desktop 中的程序(&amp;D)</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>启用后，只要 Offscribe 处于打开状态，为 OpenAI 转写服务设计的程序无需联网即可使用。请在其中填写此地址、模型 whisper-1 和任意密钥。对于 Bazarr，请去掉 /v1。</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>端口(&amp;P)</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>允许的 Web 应用(&amp;W)</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>设置类别</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>转写</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>监视的文件夹</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>语言将在下次启动 Offscribe 时更改。</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>关闭后，新的转写稿不会被存储：除非导出，否则退出时即会丢失。已有的转写稿会被隐藏，但不会删除。</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>界面语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>全部转写完毕后通知我(&amp;N)</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>保留转写稿的历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>使用所说的语言</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>翻译成英语</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>灵敏，适合微弱或较远的声音</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>关闭：识别全部声音</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>按识别结果</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>简体</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>繁体</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>一句与录音风格和主题相符的话</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>文本输出(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>说话人(&amp;P)</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>说话人模型(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>语音检测(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>中文字形(&amp;H)</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>上下文(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>词汇表(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>这些设置适用于此后添加的录音。</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>每份转写稿完成后自动导出(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>停止监视(&amp;S)</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Offscribe 打开期间，会转写这些文件夹中已有和新加入的录音。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>束宽(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>精度(&amp;P)</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>处理器线程数(&amp;T)</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>束宽为 5 时会权衡更多候选结果：准确度略高，但速度较慢。</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>尽量节省内存(&amp;M)</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>测试处理器和各个显卡，保留结果正确且最快的配置。</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>查找故障，给出修复方法，并生成可用于反馈问题的报告。</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>面向开发者：模型的节点、运行位置及耗时。</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>所有字幕</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>从所选字幕起</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>字幕范围</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>测量到播放头</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>输入一个数字，负数表示提前。也可以选择一条字幕，将播放头移到它应开始的位置，然后测量。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>平移时间</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>请先选择一条字幕。</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>要更改按键，请选择命令，按 Enter，再按新按键。</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸缩</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>关闭面板</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>用于所有字幕的工具</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>无法写入 {0}。请确认驱动器有剩余空间且不是只读的。</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Offscribe 已打开但没有响应。请将其关闭后重试。</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>默认麦克风</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>未连接的麦克风</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>电脑声音</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0}和电脑声音</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>新说话人</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>说话人 &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>新说话人(&amp;N)</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>首次需要时下载</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>改为下载</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>使用文件夹…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>含有 segmentation.onnx 和 embedding.onnx 的文件夹</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>不标注</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>按声音，不限人数</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>按声道，如通话录音</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>按声音，%Ln 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>忽略此词(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>添加到词汇表(&amp;A)</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>此文本不是单一语言，因此无法检查拼写。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>没有{0}词典。请将该语言的 Hunspell 文件（.dic 和 .aff）放入文件夹。</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>没有{0}词典。请在 Windows 设置中添加该语言。</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>没有拼写错误。</translation>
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
        <translation>等待中</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>正在对齐</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>正在转写</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>部分语音缺失</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未导出</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>无语音</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>已翻译</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>您的文本</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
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
        <translation>第一个点的当前时间</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>第一个点的正确时间</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>第二个点的当前时间</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>第二个点的正确时间</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>取点 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>取点 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>适用于逐渐偏移的字幕。选择靠近开头的一条字幕，将播放头移到它应开始的位置，然后取点。再在靠近结尾处重复此操作。</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>伸缩时间</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>请取两个不同的点，并保持其先后顺序。</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>播放此字幕(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>编辑文本(&amp;E)</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>输入时间(&amp;T)</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>斜体(&amp;A)</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>移到顶部或底部(&amp;B)</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>恢复由样式决定(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>与下一条合并(&amp;M)</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>插入字幕(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>在播放头处开始（入点）(&amp;I)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>在播放头处结束（出点）(&amp;O)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>提前一帧(&amp;E)</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>推后一帧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>开始时间提前一帧(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>开始时间推后一帧(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>结束时间提前一帧(&amp;N)</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>结束时间推后一帧(&amp;D)</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>播放头后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>播放头前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>下一个问题(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>上一个问题(&amp;V)</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>样式(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>平移所有时间(&amp;H)</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>在两点之间伸缩(&amp;R)</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>吸附到字词和帧(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>全屏预览(&amp;F)</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>微调(&amp;G)</translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>电视</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>流媒体</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>竖屏视频</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>每行字符数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>每秒字符数</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>最短（秒）</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>最长（秒）</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>间隔（秒）</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>显示说话人姓名</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>随语音逐词高亮</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>样式和时间</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Enter：完成 · Shift+Enter：换行 · Ctrl+K：在此拆分 · Esc：取消</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>正在生成字幕…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>波形和字幕</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>在接下来添加的录音中标注每句话是谁说的</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}，用于接下来添加的录音</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>任意语言</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>翻译成英语</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>质量(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>说话人(&amp;S)</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>在新转写稿完成之前，当前转写稿会保留。</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>您更正过的转写稿会保留，新转写稿将列在它旁边。</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>转写</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>这些字幕还没有对应的录音。选择录音即可查看画面和声音。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>录音已不在 {0} 中，因此无法播放。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>此转写稿中没有“嗯”或“呃”。</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}，已翻译成英语</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>此转写稿为空。</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>此录音中未找到语音。</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>整段录音识别完毕后，您的文本将显示在这里。</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>识别出的文本会陆续显示在这里。</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>队列已暂停。单击列表下方的按钮即可继续。</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>此录音正在排队等待。</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>还没有转写稿。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>已中途停止，可以从停止处继续。</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>正在重新转写。在新文本完成之前，此文本会保留。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>部分语音未能转写：{0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>转写稿</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>Offscribe 会测试此电脑运行模型 {0} 的各种方式，并保留文本正确且最快的一种。最多需要两分钟，其间请让电脑保持空闲。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>并行数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>错误增量</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>仅接受与全精度完全一致的文本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>用我的录音开始(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>恢复默认(&amp;B)</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>含有语音的录音</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>队列中的录音会干扰计时。请等待它们完成，或将其取消。</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>正在测试配置…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>模型已恢复为以默认配置运行。</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>正在恢复…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>还没有早期版本。更正文本后就会保留一个。</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>已恢复该版本。被它替换的版本也已保留。</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>该版本之后的更改</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复此版本</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>原始版本
未经任何更正</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>编辑过程中</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>大幅更改之前</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>恢复某个版本之前</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>此后有 %Ln 个词发生了更改。恢复后，带删除线的内容将会还原。</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>文字与当前相同；时间或分段可能不同。</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>仍有视频正在保存，保存将会中止。</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>正在保存视频…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>正在保存 {0}</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>词汇表</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>瓦加杜古
摄影测量
off scribe =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>请写下经常被听错的名称和术语，每行一个。如需每次都自动更正，请依次写下识别结果、=&gt; 和正确写法。适用于此后添加的录音。</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>无法保存词汇表：{0}。</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>从文件添加</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>选择一行即可跳转到录音中的相应位置。</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>录音中的位置</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>我已有文本</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>将录音拖放到此处</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>支持音频、视频、字幕或整个文件夹，时长不限。</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>您的录音绝不会离开此电脑。</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>处理第一个录音时将下载模型 {1}（{0}）。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>剩余 {0} 秒</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>剩余 {0} 小时 {1} 分钟</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>剩余 {0} 分钟</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>正在连接，以下载说话人模型…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>正在下载说话人模型：{done} / {all}。只需下载一次。</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>正在连接，以下载模型 {model}…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>正在下载模型 {model}：{done} / {all}。只需下载一次。</translation>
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
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>说话人 {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>（到 {0} 为止的语音未能转写。）</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>如需收听，请选择录音：</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>第一条字幕将在录音开始之前结束。</translation>
    </message>
</context>
</TS>
