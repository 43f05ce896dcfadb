<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>Software livre sob a licença MIT. Executa os modelos Whisper, da OpenAI, e o Parakeet, da NVIDIA (CC BY 4.0), no ONNX Runtime, e usa o Qt e o FFmpeg sob a LGPL.</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>Com exceção do inglês, os idiomas são traduções automáticas. O manual explica como corrigir uma delas ou adicionar um idioma.</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>Da fala ao texto, sem que nada saia do seu computador.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licenças</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>Áudio e vídeo</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>Roteiros e legendas</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>Ou cole o texto aqui</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto colado</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>Um roteiro (Word, Markdown ou texto simples) recebe os tempos e mantém a própria grafia. Legendas fora de sincronia são corrigidas. Seu arquivo não é alterado.</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Gravação</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Sincronizar</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Reinstalling it may help.</source>
        <translation>Reinstalá-lo pode ajudar.</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>Mais recentes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Mais antigas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nome</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Mais longas</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>Por projeto</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendentes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluídas</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editadas</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Legendas do Offscribe</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>Ocultar as legendas</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>A melhor aqui (auto)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>Mais rápida (tiny)</translation>
    </message>
    <message>
        <source>Fast (base)</source>
        <translation>Rápida (base)</translation>
    </message>
    <message>
        <source>Balanced (small)</source>
        <translation>Equilibrada (small)</translation>
    </message>
    <message>
        <source>Accurate and fast (parakeet)</source>
        <translation>Precisa e rápida (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>Precisa (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>Muito precisa (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>Máxima (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>O modelo mais preciso deste computador para o idioma de cada gravação</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>Rascunhos, se a fala for clara</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>Fala clara, em um computador antigo</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>Qualquer idioma, na maioria dos computadores</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>Recomendado para 25 idiomas europeus</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>Gravações difíceis; lento sem placa de vídeo</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>Quase como o melhor, e mais rápido; não traduz</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>O que menos erra; exige um computador potente</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>Vários idiomas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Open recordings or subtitles…</source>
        <translation>Abrir gravações ou &amp;legendas…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Abrir uma pasta…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>&amp;Já tenho o texto…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Gravar</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>&amp;Testar o exemplo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelos…</translation>
    </message>
    <message>
        <source>Which mo&amp;del suits me?</source>
        <translation>&amp;Qual é o modelo ideal para mim?</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulário…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>&amp;Encontrar o ajuste mais rápido…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>&amp;Verificar este computador…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>&amp;Inspecionar o modelo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>&amp;Mostrar o arquivo de log</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>&amp;Sobre o Offscribe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>&amp;Versões anteriores…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>R&amp;ecortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Colar</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>Copiar &amp;toda a transcrição</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Localizar…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Localizar &amp;próxima</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Localizar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Substituir…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>Pesquisar em todas as tra&amp;nscrições</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>&amp;Próxima palavra duvidosa</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>Palavra duvidosa &amp;anterior</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>Re&amp;mover “hã” e “hum”</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>Dividir o se&amp;gmento aqui</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>&amp;Juntar com o próximo segmento</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>Aj&amp;ustar os tempos</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>&amp;Corrigir esse nome em todo o texto</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>Destacar ou adicionar &amp;marcador</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Adicionar uma &amp;nota…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>&amp;Ir para as notas</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>&amp;Exportar as citações…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>Identificar &amp;os falantes…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>&amp;Isto é dito por</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>&amp;Juntar este falante com</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Falante &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>&amp;Remover a identificação</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproduzir</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>Copi&amp;ar como citação</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Guias</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Esta palavra está correta</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>Reproduzir &amp;cada palavra duvidosa</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>Adicionar esse &amp;nome ao vocabulário</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>Transcrever o trec&amp;ho novamente…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>Próximo erro &amp;de ortografia</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>Sal&amp;var o som como clipe…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>Nomear os &amp;falantes…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>Reproduzir a &amp;partir do cursor</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>Vol&amp;tar 5 segundos</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>&amp;Avançar 5 segundos</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Mais &amp;devagar</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Mais rápido</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>Repetir a &amp;seleção</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>Aumentar &amp;o volume</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>Diminuir o &amp;volume</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>Voltar &amp;um pouco após uma pausa</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>&amp;Esperar enquanto eu digito</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>Usar teclas e pedais em &amp;qualquer programa</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>Reproduzir a palavra ao clicar &amp;nela</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Pausar a fila</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>R&amp;etomar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Tentar de novo</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>Tran&amp;screver novamente…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>Transcre&amp;ver em seguida</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>M&amp;over para cima</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Mover para &amp;baixo</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>Colocar em &amp;um projeto…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>&amp;Mostrar na pasta</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>&amp;Localizar a gravação…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>&amp;Um segmento por linha</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>&amp;Marcar palavras duvidosas</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>&amp;Verificar a ortografia</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Aumentar &amp;o texto</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Diminuir o texto</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>Tamanho &amp;normal do texto</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>&amp;Ir para as gravações</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>Ir para a &amp;transcrição</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>Ir &amp;para as legendas</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>&amp;Igual ao sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>&amp;Pausar a gravação</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>&amp;Opções de gravação…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>&amp;Mostrar sobre as outras janelas</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>Aumentar as &amp;legendas</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>&amp;Diminuir as legendas</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>&amp;Alterar o contraste</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>Ditar &amp;em qualquer programa</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>&amp;Opções de ditado…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>&amp;Ditados recentes…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Arq&amp;uivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>Falan&amp;tes</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>&amp;Legendas</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reprodução</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Fila</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>&amp;Ditado</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>Veri&amp;ficar as palavras</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>&amp;Atribuir a seleção a</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>&amp;Legendas ao vivo</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aparência</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>Não é possível dividir aqui: cada metade precisa de algum texto e de algum tempo.</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>Nenhuma legenda viola as regras do estilo.</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
</context>
<context>
    <name>CueList</name>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Overlaps the next by {0} s</source>
        <translation>Sobrepõe-se à próxima em {0} s</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>Linha longa demais: {0} caracteres, máximo {1}</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>Linhas demais: {0}, máximo {1}</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>Breve demais: {0} s, mínimo {1}</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>Dura demais: {0} s, máximo {1}</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>Rápida demais: {0} caracteres por segundo, máximo {1}</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>Perto demais da próxima: {0} s, mínimo {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>Legendas: {0} · Com problemas: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>Legendas: {0} · Sem problemas</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>Texto da legenda</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>processador</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>Automático ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (não encontrado)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>&amp;Copiar o relatório</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Instalação</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microfone</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemplo</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>I have the text</source>
        <translation>Já tenho o texto</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>Identificar os falantes</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Transcrever novamente</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Verificar este computador</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>Encontrar o ajuste mais rápido</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>Inspecionar o modelo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>Substituir {0}?</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>Já existe um arquivo com esse nome.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>Sobre o Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulário</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versões anteriores</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>Trechos a conferir</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>Nomear os falantes</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>Opções de gravação</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>Transcrever o trecho novamente</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guias</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>Pressionar para iniciar e para parar</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>Segurar enquanto fala</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>Iniciar o Offscribe &amp;na área de notificação ao entrar no sistema</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Microfone padrão</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Um microfone não conectado</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>O sistema não permitiu isso: {0}.</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>Ditar em qualquer programa</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>Opções de ditado</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>Ditados recentes</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>Ditado</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>Pressione uma tecla em qualquer programa e fale: o texto aparece onde está o cursor</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>O ditado continua ativado. Para sair, use o menu deste ícone.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>No macOS, o Offscribe não tem uma tecla própria e não pode digitar. No app Atalhos, atribua uma tecla ao comando “{0}”. O texto vai para a área de transferência, para você colar.</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>Este ambiente de trabalho não dá nenhuma tecla ao Offscribe. Nas configurações de teclado dele, atribua uma ao comando “{0}”. Se ele também não permitir a digitação, o texto vai para a área de transferência.</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>Este ambiente de trabalho pede que você confirme as teclas e permita a digitação. Aqui não é possível cancelar com Esc.</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>Inicie, fale e pare.</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>Segure {0}, fale e solte.</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>Pressione {0}, fale e pressione novamente.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Aguardando o microfone…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Ouvindo</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escrevendo…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc cancela</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason} O texto está na área de transferência: cole-o.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason} O texto foi guardado: clique onde ele deve ficar e pressione {key}.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason} O texto foi guardado: você pode copiá-lo no aviso da janela do Offscribe.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copiar o texto</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Preparando o modelo {0} para este computador. O que você disser enquanto isso não se perde.</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>Ditar</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>Repetir o último ditado</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>Opções de ditado…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>&amp;Abrir a janela</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Verificar de novo</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>O relatório não contém texto de transcrições nem o nome do usuário.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>Há algo errado. Cada resultado diz o que fazer.</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>Nada está com defeito, mas alguns itens merecem atenção.</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>Tudo funciona.</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>Parágrafos</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>com tempos</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>sem tempos</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>uma marca a cada</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>Parágrafos ou frases</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tempos</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>Segundos entre duas marcas de tempo</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Nomes dos falantes</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>Título e data</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>Marcar pausas</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Números de linha</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>Solte para abrir ou transcrever</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>Não há palavras duvidosas.</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>A transcrição foi copiada.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Não é possível iniciar o Offscribe.</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>Você pode continuar. Se acontecer de novo, reinicie o Offscribe e relate o problema com o arquivo de log.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Algo deu errado.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Mostrar o log</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln transcrição</numerusform>
            <numerusform>%Ln transcrições</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>Nada foi exportado, porque suas últimas correções ainda não podem ser salvas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>Exportação concluída: {0}.</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>Exportação não realizada: {0}. O arquivo existente foi editado ou não é do Offscribe, e fica como está.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Manter ambos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>Mais %Ln arquivo não foi salvo.</numerusform>
            <numerusform>Outros %Ln arquivos não foram salvos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nada foi exportado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>A pasta {0} é sincronizada com a nuvem, então as transcrições exportadas para lá saem deste computador.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>Tudo em um só documento</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Sem cópia</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>Cópia com faixa de legendas (rápido)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>Cópia com legendas fixas na imagem (lento)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>Formato da prévia</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome do arquivo</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transcrições</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>ExportFields</name>
    <message>
        <source>Characters in a subtitle line</source>
        <translation>Caracteres por linha de legenda</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Linhas por legenda</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Salvar em</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>linhas de</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caracteres</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Nomes dos falantes</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>Destacar cada palavra</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>Literal</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>Limpo: sem “hã” nem “hum”, exceto em legendas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formatos</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto simples</translation>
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
        <translation>Página da web</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Legendas SRT</translation>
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
        <translation>CSV do Excel</translation>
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
        <translation>A pasta da gravação</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Outra pasta…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>Nenhum arquivo escolhido</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>Não há gravações nessa pasta.</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>Abrindo {0}…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>Procurando gravações… {0} até agora</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>Áudio, vídeo e legendas</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>Legendas e transcrições</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir uma pasta</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>Abrir gravações ou legendas</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Exemplo</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>O nome vale para esta lista e para os títulos dos documentos. O arquivo mantém o dele.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>Colocar em um projeto</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Sem projeto</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>Escolha um projeto ou digite um novo. Deixe em branco para não usar nenhum.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projeto</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Substituir por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Diferenciar maiúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palavras inteiras</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Substituir tudo</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Fechar a pesquisa</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} de {1}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln substituição</numerusform>
            <numerusform>%Ln substituições</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>Suas palavras aparecem aqui.</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>O que você ditou</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microfone</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>Uso da tecla</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. Diga algo. O medidor deve se mover.</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. Mantenha esta tecla, ou clique nela e pressione outra.</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. Experimente.</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>Com o ditado ativado, o texto aparece onde está o cursor em qualquer programa. Nenhum som é guardado.</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
</context>
<context>
    <name>InspectDialog</name>
    <message>
        <source>Every node</source>
        <translation>Todos os nós</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>Nós mesclados</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>Onde os nós são executados</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Tempo por operador</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>O primeiro nó errado</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>O que mostrar</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Grafos</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>&amp;O modelo em uso</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>&amp;Um arquivo ONNX…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modelos ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>Um arquivo ONNX</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>Lendo os grafos…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>O Offscribe transforma fala em texto sem enviar nada pela internet. Tudo de que ele precisa está neste instalador.</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>O Offscribe está no menu Iniciar. Solte uma gravação na janela dele para obter o texto.</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Transcrever com o Offscribe</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>Da fala ao texto, sem sair deste computador</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe, com o modelo base</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>“Transcrever com o Offscribe” no Explorador</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>Atalho na área de trabalho</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>Comando para terminais (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>Não é possível gravar em {folder}. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>O Offscribe foi instalado, mas não pôde ser adicionado ao PATH.</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>O Offscribe requer o Windows 10 de 64 bits (versão 1903 ou posterior) ou o Windows 11.</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>O Offscribe está instalado em {earlier}. Para movê-lo, desinstale-o primeiro.</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>É preciso ser administrador para alterar o Offscribe para todos os usuários.</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Fechando o Offscribe</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>O Offscribe ainda está em execução. Feche-o, inclusive em terminais e nas sessões de outros usuários, e tente novamente.</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>Excluir também sua biblioteca de transcrições, suas configurações e os modelos baixados?

Isso exclui {data} definitivamente. Suas gravações e os arquivos que você exportou são mantidos.</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>Não foi possível excluir todo o conteúdo de {data}.</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>Gravações</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>Essa tecla pertence a “{0}”. Remova-a de lá primeiro.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Essa tecla é necessária para digitar. Adicione Ctrl ou Alt, ou use uma tecla de função.</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>Sem tecla</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>Clique aqui e pressione as teclas desejadas.</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Só foi detectado Ctrl, Alt ou Shift. Adicione outra tecla. Se você já fez isso, essa combinação já está em uso.</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>Procurando os falantes em {0}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>%Ln falante foi encontrado em {0}. Clique no nome para alterá-lo.</numerusform>
            <numerusform>%Ln falantes foram encontrados em {0}. Clique em um nome para alterá-lo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>Os falantes não foram identificados. {0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Falantes</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelos</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>O texto e suas correções ficam como estão, e você pode continuar editando enquanto isso.</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>Quem diz o quê é decidido de novo; cada nome continua com a sua voz.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Identificar</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>Inglês</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinês</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Alemão</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espanhol</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russo</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francês</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Português</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polonês</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalão</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Holandês</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Sueco</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>Indonésio</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Híndi</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finlandês</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebraico</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ucraniano</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grego</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Malaio</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Tcheco</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Romeno</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dinamarquês</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Húngaro</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tâmil</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norueguês</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandês</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>Urdu</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>Croata</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>Búlgaro</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>Lituano</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latim</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>Maori</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>Malaiala</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>Galês</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Eslovaco</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Télugo</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Letão</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengali</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Sérvio</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Azerbaijano</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Esloveno</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Canarim</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Estoniano</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Macedônio</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Bretão</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Basco</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Islandês</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Armênio</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Nepalês</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Mongol</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Bósnio</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Cazaque</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Albanês</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suaíli</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Galego</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Marati</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Panjabi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Cingalês</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>Khmer</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>Xona</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>Iorubá</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somali</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>Africâner</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>Occitano</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>Georgiano</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>Bielorrusso</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Tadjique</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Sindi</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Guzerate</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Amárico</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Iídiche</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Laosiano</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Uzbeque</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Feroês</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Crioulo haitiano</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Pachto</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Turcomeno</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>Nynorsk</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Maltês</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Sânscrito</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Luxemburguês</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>Birmanês</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>Tibetano</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>Tagalo</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>Malgaxe</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Assamês</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Tártaro</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Havaiano</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>Lingala</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>Hauçá</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>Bashkir</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Javanês</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Sundanês</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Cantonês</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>Nível do som</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>Suas últimas correções não puderam ser salvas e serão perdidas.</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>Nenhum histórico é mantido, então tudo o que você não exportou será perdido.</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>Um histórico será mantido a partir da próxima inicialização. Exporte o que precisar das transcrições atuais.</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>Suas correções já estão salvas.</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>Suas correções ainda não foram salvas; o Offscribe continua tentando. {0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Não é possível ler {0}. Reinstale o Offscribe.</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>As palavras aparecem aqui à medida que são ditas.</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>As legendas terminaram</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Gravando</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Legendas ao vivo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>Finalizando o texto…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>Ocultar legendas</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Mostrar legendas</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>Texto ao vivo</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>Sair do Offscribe?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Sumário</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>Estas páginas estão apenas em inglês.</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>Não é possível ler {0}. Reinstale o Offscribe.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} não tem palavras para sincronizar: verifique se é o arquivo certo.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} está danificado ou não é um documento do Word: salve-o novamente como .docx ou como texto simples.</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>Nenhuma fala foi encontrada para {name}: verifique se a gravação e a faixa de áudio são as certas.</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} não corresponde à fala: verifique se é o texto desta gravação, no idioma falado.</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>As legendas de {name} não correspondem à fala: verifique se são as desta gravação.</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>A linha {line} tem texto que não foi ouvido e foi omitido: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>As linhas {line} a {last} têm texto que não foi ouvido e foi omitido: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>A linha {line} tem texto que não foi possível distinguir; confira se ele é dito aqui: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>Esta fala não está no texto: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>As legendas foram feitas para outra taxa de quadros, e seus tempos foram multiplicados por {rate:.4f}.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>As legendas {first} a {last} foram atrasadas em {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>As legendas {first} a {last} foram adiantadas em {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>As legendas {first} a {last} são de uma parte que falta na gravação e foram encaixadas aqui: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>Há poucos dados para saber se as legendas estão sincronizadas, então elas ficaram como estavam.</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>o arquivo não existe; verifique o nome e se a unidade está conectada</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>a permissão de leitura foi negada; feche os programas que o estejam usando ou verifique as permissões</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>não pode ser acessado ({cause}); verifique o nome e os links que ele contém</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>tem um nome ou caminho longo demais; verifique-o, ou encurte os nomes do arquivo e das pastas</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>não pôde ser lido ({cause}); verifique a unidade ou a conexão e tente novamente</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>não tem faixa de áudio; escolha uma gravação com som</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>não tem a faixa de áudio {wanted!r}; escolha uma destas: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>a faixa {number} está em um formato que não pode ser decodificado; exporte-a como WAV ou MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>tem {channels} canal, acima do limite de {limit}; exporte os que têm fala</numerusform>
            <numerusform>tem {channels} canais, acima do limite de {limit}; exporte os que têm fala</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>tem uma taxa de amostragem de {rate:,} Hz, fora dos limites de {lowest:,} a {highest:,} Hz; exporte-o a 48.000 Hz</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>ficou menor enquanto era lido</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>A gravação está danificada em {start}; podem faltar palavras ali.</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>A gravação está danificada de {start} a {end}; podem faltar palavras ali.</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>Falta som em {start}: ele se perdeu ou nunca foi gravado.</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>Falta som de {start} a {end}: ele se perdeu ou nunca foi gravado.</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>A gravação é interrompida em {start}: falta o resto do arquivo.</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>Nenhuma fala foi encontrada na faixa de áudio {number}. Escolha outra faixa desta gravação: {tracks}.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>Nenhum microfone foi encontrado. Conecte um e tente novamente.</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>O microfone escolhido não foi encontrado. Conecte-o ou escolha outro.</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>Não é possível abrir o microfone “{name}”. Permita que o Offscribe o use nas configurações de privacidade do sistema e feche os programas que o usem com exclusividade.</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>Este sistema não permite que os programas gravem o que ele reproduz.</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>Os alto-falantes ou fones de ouvido escolhidos não foram encontrados. Conecte-os ou escolha outros.</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>Não é possível gravar o que o computador reproduz. Verifique se há alto-falantes ou fones de ouvido conectados e se o som funciona.</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>O servidor de som do sistema parou. Reinicie o Offscribe para usar um microfone.</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>O microfone “{name}” foi desconectado. O que foi dito até agora está guardado. Reconecte-o para continuar.</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>Os alto-falantes foram desconectados. O que foi dito até agora está guardado. Conecte-os para continuar.</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>“{name}” não capta som. Verifique se não está no mudo e se o Offscribe tem permissão para usá-lo.</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>O computador não está reproduzindo nada.</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>Nada foi gravado por {length}, enquanto o computador estava suspenso ou travado.</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>Um dispositivo de som ficou desconectado por {length}.</translation>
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
        <translation>Não é possível salvar a gravação em {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>A gravação parou porque não pode ser salva: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>A gravação parou ao atingir o tamanho máximo de um arquivo.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>Dispositivo {device!r} desconhecido: use auto, cpu, directml[:N], cuda[:N] ou webgpu.</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}. O dispositivo auto funciona sem isso.</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>Este computador não tem o dispositivo {device}: use um dos que ele tem ({others}).</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>Não é possível usar o dispositivo {device} ({problem}): use o dispositivo auto.</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>O CUDA não está instalado: substitua o pacote onnxruntime por onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>O DirectML não está instalado: ele requer o Windows e o onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>O WebGPU não está instalado: adicione o pacote onnxruntime-ep-webgpu</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>O Windows não consegue listar os adaptadores de vídeo, {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>é um adaptador de software, não uma GPU</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>falta o DirectML.dll, então reinstale o Offscribe</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>o plug-in WebGPU não carrega, {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>ficou sem memória</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>reiniciou</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>parou de funcionar</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>parou de responder</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>não conseguiu executar o modelo</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>gerou números inválidos</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>deu resultados diferentes dos da CPU</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>não conseguiu iniciar</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>O ditado já está ativado em outro Offscribe. Desative-o lá primeiro.</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>Ditar e repetir precisam de teclas diferentes.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Nada foi ditado ainda.</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>Nenhuma fala foi ouvida.</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>Não foi possível transcrever parte da fala.</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>O ditado foi interrompido após {minutes} minutos.</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>O ditado não pode ser iniciado porque não é possível gravar em {folder}: {reason}.</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>listar os modelos</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>guardar os modelos</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>guardar o modelo {model}</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>baixar o modelo {model}</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>preparar o modelo {model}</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>remover {model}</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>ler os modelos de falantes</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>guardar os modelos de falantes</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>remover os modelos de falantes</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>não é possível verificar ({type}: {cause})</translation>
    </message>
    <message>
        <source>Offscribe {version}, installed program, {system}</source>
        <translation>Offscribe {version}, programa instalado, {system}</translation>
    </message>
    <message>
        <source>Offscribe {version}, Python {python}, {system}</source>
        <translation>Offscribe {version}, Python {python}, {system}</translation>
    </message>
    <message>
        <source>the library {library} does not load ({cause})</source>
        <translation>a biblioteca {library} não carrega ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>o Qt não carrega, então não há janela ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>faltam arquivos: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}, com {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>pacotes em conflito sobrescrevem uns aos outros: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>o ONNX Runtime não carrega ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>o ONNX Runtime {version} é antigo demais</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>o DirectML.dll próprio foi carregado, {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>{path} foi carregado no lugar de {own} e pode ser antigo demais</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>falta {path}</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} núcleo em uso, com cálculo int8 rápido</numerusform>
            <numerusform>{name}, {cores} núcleos em uso, com cálculo int8 rápido</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} núcleo em uso, sem cálculo int8 rápido</numerusform>
            <numerusform>{name}, {cores} núcleos em uso, sem cálculo int8 rápido</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>{free} livres de {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>apenas {free} livres de {total}</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>nenhuma encontrada, então a CPU faz o trabalho</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}, não é usada: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}, não é usada: é um adaptador de software</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}, não pode ser usada: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}, falhou com {failures}</translation>
    </message>
    <message numerus="yes">
        <source>{count} found</source>
        <translation>
            <numerusform>{count} encontrado</numerusform>
            <numerusform>{count} encontrados</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>nenhum encontrado</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>o Offscribe não tem permissão para usá-lo</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>o suporte a som do Qt não carrega ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}: {free} livres</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}: apenas {free} livres</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}: não é possível gravar ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}: não é possível gravar (a unidade não está presente)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} está aqui e ocupa {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} está incompleto, ou sua pasta não existe mais</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}: {file} está danificado</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>{model}, o modelo em uso, não está pronto neste computador</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} está otimizado para a CPU em {precision}</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} está otimizado para {gpu} em {precision}</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} dá o texto certo, em {seconds:.1f} s</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} erra {percent:.0f}% das palavras</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>driver {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{model} em {precision} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>modelos em {folder}</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>transcrições em {folder}</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model} em cpu</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model} em {device} com {precision}</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>Este modelo não tem saída de atenção, então os tempos das palavras são apenas estimativas.</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 só funciona na CPU: use fp16 ou fp32 em uma GPU.</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>O mecanismo foi fechado.</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>O mecanismo de fala {failure}, então foi iniciado novamente.</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>O mecanismo de fala {failure} de novo: feche outros programas ou escolha um modelo menor.</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>Isto parece fala, mas não foi possível distinguir nenhuma palavra.</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>Não foi possível transcrever a fala aqui: {cause}.</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>o modelo não retornou nenhuma palavra</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>muitas tentativas falharam</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>o runtime falhou: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} não pode ser usada ({problem}), então a CPU faz o trabalho.</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} já falhou com {model}, então a CPU faz o trabalho; escolha {id} para tentar usá-la de novo.</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} não tem memória suficiente para {model}, então a CPU faz o trabalho.</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} foi interrompida enquanto o computador estava suspenso e agora continua.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}, então o trabalho continua na CPU.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}, então o trabalho continua em lotes menores.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}, então o trabalho continua com precisão total.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}, então será feita mais uma tentativa.</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} é de uma versão mais recente do Offscribe: atualize o Offscribe ou exclua esse arquivo.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>Não é possível gravar {path} ({cause}): verifique essa pasta.</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>A GPU</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>A GPU ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (erro {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>um adaptador de software, que o modo auto nunca escolhe</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{failure} com {model} em {precision}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} não encontra nenhuma GPU</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>Erro inesperado {kind}: {text} (detalhes em {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>Erro inesperado {kind}: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} não tem nenhum modelo na revisão {revision!r}; verifique esse branch, tag ou commit</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>o hub, ou um filtro no caminho, informa que ele não está lá (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>o hub, ou um filtro no caminho, informa que {file} não está lá (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} está bloqueado aqui ou recusa o download (HTTP {status}); tente outra rede</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} não o fornece no momento (HTTP {status}); tente novamente mais tarde</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>uma página da web responde no lugar de {host}, então esta rede o bloqueia ou exige login; abra-o em um navegador e tente novamente</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>o certificado de {host} não é confiável ({reason}); verifique o relógio deste computador e, se a sua rede inspeciona o tráfego, peça que o certificado dela seja adicionado ao repositório de certificados do sistema</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>o proxy bloqueia {host} (HTTP {status}); peça que ele seja liberado</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>o endereço do proxy ou do hub é inválido; um proxy deve ter a forma http://host:porta</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>não é possível acessar {host} ({reason}); verifique a conexão com a internet</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>não é possível acessar {host} pelo proxy ({reason}); verifique a conexão com a internet</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} não responde; verifique a conexão e tente novamente</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>a conexão com {host} cai repetidamente; tente novamente, e o download será retomado</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} enviou a parte errada de {file}; tente outra rede</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>{file} chega incompleto; tente novamente, e o download será retomado</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>{file} chega danificado, então algo nesta rede o altera; tente outra rede</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>Não é possível ler {path} ({cause}): verifique o caminho.</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} não é um modelo ONNX ou está incompleto: obtenha esse arquivo novamente.</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>A entrada {name} não é um tensor, então este grafo pode ser listado, mas não executado.</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} não é uma tecla: escreva algo como ctrl+alt+space ou f9.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl, Alt, Shift e a tecla Windows não podem ser usadas sozinhas. Adicione outra tecla.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>A tecla {key} é necessária para digitar. Adicione Ctrl ou Alt, ou use uma tecla de função.</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>O sistema ou outro programa já usa {key}. Escolha outra tecla.</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>Este layout de teclado não tem {key}. Escolha outra tecla.</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>Não há área de trabalho onde digitar: DISPLAY não indica nenhum servidor X que responda.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>No macOS, o Offscribe não pode ter uma tecla que funcione em outros programas.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>Esta área de trabalho não permite que o Offscribe tenha uma tecla que funcione em outros programas.</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>A área de trabalho não concedeu as teclas ao Offscribe.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>Esta área de trabalho não permite que o Offscribe digite em outros programas.</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>Esse programa é executado como administrador, então o Windows não permite que o Offscribe digite nele.</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>O sistema não deixou o texto passar.</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>Outra janela veio para a frente, então o texto não foi digitado nela.</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>Nenhuma janela estava pronta para receber o texto.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Ctrl, Alt, Shift ou a tecla Windows ficou pressionada, então o texto não foi digitado.</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>Esse programa não aceitou o texto.</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>Não é possível usar a área de transferência.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}: não é possível gravar na biblioteca: {reason}.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}: não é possível gravar na biblioteca: o disco está cheio.</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}: a biblioteca está danificada. Mova-a para outro lugar para começar uma nova.</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}: a transcrição de {name} está danificada na biblioteca. Remova-a da lista na janela e transcreva a gravação novamente.</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>A biblioteca foi fechada.</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}: ainda contém texto excluído: {reason}. Exclua esse arquivo.</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>A transcrição foi excluída da biblioteca.</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}: não é possível ler: {reason}.</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}: não é a gravação que foi transcrita, ou mudou desde então.</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>A pesquisa é longa demais: digite no máximo {limit} palavras.</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}: não é possível salvar as configurações: {reason}.</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}: o modelo não carrega ({cause}); use outro modelo.</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>Não existe a pasta de modelo {name!r}: verifique o caminho ou informe um tamanho, como small.</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} é um arquivo, não um modelo: informe um tamanho, como small, ou uma pasta com config.json e model.safetensors.</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} não tem config.json: escolha a pasta que contém config.json e model.safetensors.</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} é um modelo {model_type!r}, e o Offscribe só executa Whisper e Parakeet: tente o small.</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} não tem model.safetensors: use um modelo no formato safetensors do Transformers.</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}: {file} não lista os arquivos dos pesos; obtenha o modelo novamente.</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>{model} não tem {file}, uma parte dos seus pesos: obtenha o modelo novamente.</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} não tem tokenizer.json (nem vocab.json e merges.txt): coloque os arquivos dele em uma pasta com o tokenizer.json do modelo a partir do qual foi treinado.</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} é apenas um adaptador LoRA: mescle-o ao modelo base e use a pasta resultante.</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} é um modelo CTranslate2 (faster-whisper), que o Offscribe não consegue ler: use o modelo Transformers que lhe deu origem.</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} é um modelo whisper.cpp, que o Offscribe não consegue ler: use o modelo Transformers que lhe deu origem.</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} é um modelo MLX, que o Offscribe não consegue ler: use o modelo Transformers que lhe deu origem.</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>{model} só tem os pesos em arquivos .bin do PyTorch: salve-o com o save_pretrained do Transformers, que gera model.safetensors.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} contém vários modelos sherpa-onnx ({names}): guarde cada um em uma pasta própria.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} contém vários modelos sherpa-onnx (um sem nome, {names}): guarde cada um em uma pasta própria.</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>Falta {file} em {folder}: copie para lá todos os arquivos do modelo.</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>Não há {file} em {folder}: a pasta dos modelos de falantes deve conter segmentation.onnx e embedding.onnx.</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>Não é possível ler o modelo em {folder}: {reason}.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} não pode ser lido ({reason}): verifique esse arquivo.</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} está incompleto ou danificado: obtenha esse arquivo novamente.</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} é uma página da web, não o arquivo em si: baixe-o com o botão de download da página.</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}: {file} está danificado (não é um objeto JSON); obtenha esse arquivo novamente.</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>O arquivo {file} do modelo {model} está danificado; baixando-o novamente.</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>O arquivo {file} do modelo {model} foi danificado no disco: tente de novo para baixá-lo outra vez.</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>O modelo {model} está ausente ou danificado, e uma solicitação nunca inicia um download: baixe-o primeiro.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>Não é possível baixar o modelo {model}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Não é possível baixar o modelo {model}: {reason}. Ou baixe {files} manualmente de {page} e coloque-os em {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>Não é possível baixar o modelo {model}: {reason}. Seu arquivo {flaw} Ou baixe {files} manualmente de {page} e coloque-os em {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>Não é possível substituir os grafos danificados em {folder}: feche as outras instâncias do Offscribe.</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>Memória insuficiente para preparar o modelo {model}: feche outros programas ou escolha um modelo menor.</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} está sendo baixado ou preparado: interrompa a operação ou aguarde, e remova-o depois.</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>Os modelos de falantes estão sendo baixados: interrompa o download ou aguarde, e remova-os depois.</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>O modelo {model} precisa ser preparado de novo, e seus pesos foram liberados; baixando-os novamente.</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>O modelo {model!r:.100} não está neste computador: baixe-o no Offscribe ou use um destes: {names}.</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} não é de um modelo Parakeet TDT ({cause}): use nvidia/parakeet-tdt-0.6b-v3 ou uma versão ajustada dele.</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}: {tensor} está ausente ou não corresponde ao config.json; use todos os arquivos do mesmo modelo.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} está danificado ou é de outro modelo: use todos os arquivos do mesmo modelo.</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>O modelo {model} não traduz: use small, medium ou large-v3.</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>O modelo {model} só sabe inglês: use um multilíngue, como o small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>O modelo {model} não conhece este idioma ({language}): use um multilíngue, como o small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>O modelo {model} não conhece este idioma ({language}): use {instead}.</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>O modelo {model} não aceita um contexto inicial: remova-o ou use outro modelo.</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>O modelo {model} não tem busca em feixe: use um feixe de tamanho 1 ou outro modelo.</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>Usando o modelo {model}, o melhor deste computador para esta fala e estas opções.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>O modelo {model} não conhece este idioma ({language}), então {other} transcreveu essa fala.</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>O reconhecedor foi fechado.</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}: só um canal tem som próprio; identifique os falantes por voz</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>Só um canal tem fala própria: para distinguir as pessoas, identifique os falantes por voz.</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>Os falantes não foram identificados. {problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>Não é possível carregar os modelos de falantes em {folder}: baixe-os novamente.</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>Não houve memória suficiente: feche outros programas e tente novamente.</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>Os modelos de falantes pararam ({cause}): verifique se são os dois arquivos certos e tente novamente.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Reinstale o Offscribe.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Reinstale o Offscribe. Se não resolver, instale o runtime do Microsoft Visual C++.</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>Instale a versão 1.24.4 ou posterior.</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>Atualize o driver de vídeo. Enquanto isso, a CPU faz o trabalho.</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>Instale-o para usar esta GPU. Enquanto isso, a CPU faz o trabalho.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>Atualize o driver de vídeo, ou escolha o dispositivo {device} para tentar usá-lo de novo.</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>Para gravar, conecte um e permita o uso dele nas configurações de privacidade.</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>Permita isso nas configurações de privacidade do sistema.</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>Para gravar, instale as bibliotecas de som do sistema ou reinstale o Offscribe.</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>Conceda permissão de gravação nesse local ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>Libere espaço ou remova um modelo que você não usa.</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>Escolha outro modelo ou outra pasta de modelos.</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>Obtenha o modelo novamente ou use outro. Se todos os modelos falharem, reinstale o Offscribe.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>Atualize o driver de vídeo ou use o dispositivo cpu.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>Feche os programas que usam a GPU, ou escolha um modelo menor ou o dispositivo cpu.</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>Feche outros programas. {otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>Isso é normal em um modelo feito para outro idioma. Caso contrário: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>A porta {port} está em uso, talvez por outro Offscribe: feche esse programa ou escolha outra porta.</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>O sistema não permite que o Offscribe use a porta {port}: escolha outra porta.</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} não é uma porta: escolha um número até {highest}.</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>Não é possível escutar em {host} ({cause}): informe um endereço deste computador.</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} não é uma origem: escreva algo como app://obsidian.md ou http://localhost:3000, sem caminho.</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>Uma solicitação falhou: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>Uma solicitação falhou com um erro inesperado: veja faults.log na pasta de logs.</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>não foi possível listar esta pasta há pouco; tente novamente</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>mudou durante a transcrição; tente novamente</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>o Offscribe parou {count} vez nesta gravação; verifique se ela pode ser reproduzida</numerusform>
            <numerusform>o Offscribe parou {count} vezes nesta gravação; verifique se ela pode ser reproduzida</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>Não é possível acessar {folder}. Reconecte a unidade.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>O disco que contém {folder} está cheio. Libere espaço nele.</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>Outro Offscribe está transcrevendo a mesma gravação.</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>Não é possível acessar {folder}. A pasta voltará a ser monitorada quando estiver disponível.</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} não tem som nesse ponto.</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>Um trecho tão longo de {name} não cabe em um arquivo WAV.</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} já existe. Escolha outro nome.</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>Ainda não há transcrição para exportar.</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} é o arquivo de origem e nunca é alterado. Escolha outra pasta ou outro formato.</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} não pode ser um nome de arquivo: não use \ / : * ? &quot; &lt; &gt; nem |.</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} é somente leitura. Escolha outra pasta de destino.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>Não é possível salvar {path}: {reason}. Escolha outra pasta de destino.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>Não é possível salvar {path}: {reason}. Feche os programas em que ele esteja aberto ou escolha outra pasta de destino.</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} leva a uma gravação ou a um dispositivo e nunca é substituído. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>Não é possível salvar {path}: o nome é longo demais. Dê um nome mais curto à gravação.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>Não é possível salvar {path}: o nome da pasta é longo demais. Escolha outra pasta de destino.</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} foi editado à mão, e os arquivos salvos agora não têm essas edições. As correções feitas na janela do Offscribe valem para todos os formatos.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Esta versão do Offscribe não consegue ler {count} tarefa inacabada. Ela continua na biblioteca, mas não aparece na lista. Adicione a gravação novamente para transcrevê-la.</numerusform>
            <numerusform>Esta versão do Offscribe não consegue ler {count} tarefas inacabadas. Elas continuam na biblioteca, mas não aparecem na lista. Adicione as gravações novamente para transcrevê-las.</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} está danificado ou ilegível, então as configurações padrão são usadas: corrija ou exclua esse arquivo.</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} é mais lenta que a CPU com {model}, então a CPU fará o trabalho de agora em diante.</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>mais lenta que a CPU com {model}</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} está ausente ou danificado: obtenha esse arquivo novamente.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>Não é possível ler {path} ({cause}): verifique se o disco está conectado.</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}: o arquivo está incompleto; baixe o modelo novamente.</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}: {tensor} contém NaN ou infinito, então algo deu errado no arquivo ou no treinamento.</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} está quantizado ({dtype}): use o modelo fp32, fp16 ou bf16 que lhe deu origem.</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} contém um adaptador LoRA não mesclado: mescle-o e salve-o novamente.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>Não é possível ler {path} ({cause}): verifique o nome.</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>Não é possível ler {path} (é uma pasta): verifique o nome.</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} tem mais de {megabytes:g} MB: verifique se é o arquivo certo, ou divida-o.</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} é um documento do Word, do Excel ou outro documento compactado: salve-o como texto simples em UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} é um documento do Word ou do Excel: salve-o como texto simples em UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} é um documento PDF: salve-o como texto simples em UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} é um documento rich text: salve-o como texto simples em UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} não é um arquivo de texto, ou sua codificação é desconhecida: salve-o como texto simples em UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} não é Unicode, então foi lido como {encoding}. Se houver letras erradas, abra-o onde ele apareça corretamente e salve-o como UTF-8: no Bloco de Notas, em Arquivo &gt; Salvar como &gt; Codificação, e no Excel, com o tipo CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} deve ser um número inteiro de 1 a {highest}, não {value!r}.</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration deve ser de 0,5 a {highest:g} segundos, não {value!r}.</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration deve ser de 0 a {highest:g} segundos (max_duration), não {value!r}.</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed deve ser de 1 a {highest:g} caracteres por segundo, não {value!r}.</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap deve ser de 0 a {highest:g} segundos, não {value!r}.</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>Uma legenda deve começar antes de terminar, e não antes da gravação.</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>Um segmento só pode ser dividido entre duas partes do seu texto.</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>Um segmento deve começar antes de terminar e ficar entre o anterior e o próximo.</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} é uma pasta ou um dispositivo: informe o nome de um arquivo.</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} pode ser uma gravação e nunca é substituído: escolha outro nome.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>Não é possível salvar {path} ({cause}): libere-o ou escolha outro local.</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} não é JSON ({cause}): carregue uma transcrição salva como json.</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Isto não é uma transcrição do Offscribe: não tem format_version.</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>Esta transcrição tem a versão de formato {version}, e este Offscribe lê até a {supported}: atualize o Offscribe.</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>Esta transcrição está danificada ({cause}): gere-a novamente.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>falta &quot;{name}&quot;</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; não é um número</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; não é texto</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>o segmento {id} termina antes de começar</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}: no segmento {id}, &quot;words&quot; e &quot;text&quot; são diferentes. O texto foi mantido: para alterar uma palavra, altere-a em &quot;text&quot;.</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} não é um arquivo de legendas SRT, WebVTT ou ASS, nem uma transcrição do Offscribe em JSON: escolha um desses.</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} não contém legendas: verifique se é o arquivo certo.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path}, linha {line}: não é possível ler os tempos de uma legenda, então ela foi omitida. Corrija essa linha.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path}, linha {line}: uma legenda termina antes de começar, então foi omitida. Corrija os tempos dela.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path}, linha {line}: uma legenda tem mais de {limit} caracteres, então foi omitida. Divida-a.</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: mais {count} legenda não pôde ser lida e foi omitida.</numerusform>
            <numerusform>{path}: mais {count} legendas não puderam ser lidas e foram omitidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>Nenhuma fala foi encontrada nessa gravação: escolha outra, ou nenhuma.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vencedor</translation>
    </message>
    <message>
        <source>default</source>
        <translation>padrão</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>aprovado, mas não é claramente mais rápido</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}, pesos constantes</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>não testado: o modelo é grande demais para ele, ou já falhou ali</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>tempo esgotado</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>lento: interrompido</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>lento: descartado no início</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>instável: o texto muda a cada execução</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>perda acima de {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>a pontuação ou as maiúsculas diferem</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>não verificado: a referência fp32 não foi executada</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>Nenhum ajuste pôde ser confirmado, então nada foi salvo: dê mais tempo ou use um modelo menor.</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>O padrão, {device} em {precision}, foi mantido: nenhum outro foi correto e claramente mais rápido.</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>Salvo: {device} em {precision} tem {gain:.2f} vezes a velocidade do padrão.</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>O padrão foi rejeitado. Salvo: {device} em {precision}, o mais rápido dos aprovados, com {gain:.2f} vezes a velocidade dele.</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary} Alguns ajustes não foram testados por falta de tempo.</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary} Ele só é usado enquanto o dispositivo e a precisão forem automáticos e a economia de memória estiver desativada.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>Não é possível ler {name} como vídeo ({cause}): verifique o nome e se ele pode ser reproduzido.</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} não tem imagem onde pôr legendas: escolha um vídeo.</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} não tem legendas para pôr no vídeo.</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>Não é possível copiar {name} com uma faixa de legendas ({cause}): em vez disso, fixe as legendas na imagem.</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>Não é possível recodificar {name} ({cause}): em vez disso, adicione as legendas como faixa.</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>Nenhuma fonte deste computador tem as letras {letters}: instale uma que tenha, como a Noto Sans.</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} está danificado ou incompleto, então podem faltar partes na cópia. Verifique se ela é reproduzida até o fim.</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>O vocabulário {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>O vocabulário {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>tem mais de {megabytes} MB: mantenha só nomes, termos e correções.</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>é JSON ou uma página da web: escreva em cada linha um termo, ou ouvido =&gt; desejado.</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>(linha {number}) {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>tem uma seta ao contrário: escreva ouvido =&gt; desejado.</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>tem mais de uma seta: escreva um só ouvido =&gt; desejado por linha.</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>não tem texto de um dos lados da seta: escreva ouvido =&gt; desejado.</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>abre aspas e não as fecha: feche-as na mesma linha.</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>corrige {heard!r} para {wanted!r}, mas a linha {earlier} corrige para {other!r}: mantenha só uma.</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>mistura uma lista com uma correção: ponha cada uma em sua própria linha, ou ponha a vírgula entre aspas.</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>tem duas colunas, que podem ser dois termos ou uma correção: escreva {first} =&gt; {second}, dê às colunas os títulos heard e wanted, ou ponha cada termo em sua própria linha.</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>tem mais células que o cabeçalho: ponha entre aspas as células que contêm um separador.</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>tem uma entrada com mais de {limit} caracteres: ponha cada termo em sua própria linha.</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} não é de um modelo Whisper padrão: {cause}.</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}: falta {tensor} nos pesos; use um modelo Whisper completo e o config.json dele.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}: os pesos não correspondem ao config.json ({tensor} tem a forma {shape}, não {expected}); use ambos do mesmo modelo.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}: os pesos não correspondem ao config.json (o {side} tem mais de {layers} camadas); use ambos do mesmo modelo.</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}: um vocabulário de {size} tokens não é o do Whisper; use outro modelo.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}: o tokenizador está danificado ou é de outro modelo; copie para lá o tokenizer.json do modelo a partir do qual este foi treinado.</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} não é um modelo Whisper do sherpa-onnx (seus metadados não têm um {key} utilizável): o Offscribe só executa modelos Whisper.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} está danificado ou é de outro modelo: obtenha o que veio com os grafos.</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} não tem a estrutura usual do Whisper no sherpa-onnx: use os arquivos para CPU, não para NPU.</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} não corresponde a {encoder}: use ambos do mesmo modelo.</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} não carrega ({cause}): obtenha o modelo novamente.</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>Em quais idiomas serão as suas gravações?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>Idioma {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Nenhum outro</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>Idioma principal</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>Recomendação para este computador: {0}.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>Uma hora de som leva cerca de {0} min no processador, e menos na placa de vídeo.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>Uma hora de som leva cerca de {0} min.</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>O modelo já está neste computador.</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>É um download de {0}.</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>Enquanto isso, você pode começar com {0}.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Preparing {0}…</source>
        <translation>Preparando {0}…</translation>
    </message>
    <message>
        <source>{0} is ready, and works offline. Under Models you can free most of its disk space.</source>
        <translation>O modelo {0} está pronto e funciona offline. Em Modelos, você pode liberar a maior parte do espaço que ele ocupa.</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>Modelos de falantes</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>Procurando os modelos de falantes…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>Os modelos de falantes estão neste computador e funcionam offline.</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>Remover os modelos de falantes?</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>Eles podem ser baixados novamente.</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>Procurando {0}…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>O modelo {0} está neste computador e funciona offline.</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Remover {0}?</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Ele pode ser baixado novamente.</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>O modelo large anterior</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>O primeiro modelo large</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>Só inglês; o mais rápido, para rascunhos</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>Só inglês; rápido, para fala clara</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>Só inglês; boa precisão na maioria dos computadores</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>Só inglês; mais preciso, lento</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>Só inglês; um small mais leve</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>Só inglês; um medium mais leve</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>Só inglês; um large-v2 mais leve</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>Só inglês; um large-v3 mais leve</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>Só inglês; o large-v3 leve mais recente</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>Distinguir vozes, com qualquer modelo acima</translation>
    </message>
</context>
<context>
    <name>ModelsDialog</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>Ideal para</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>No disco</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Usar</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Baixar</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>&amp;Liberar espaço…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>Adicionar &amp;do Hugging Face…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Adicionar pasta…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>Guardar os modelos em</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Guardados em</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>Movendo os modelos…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>Os modelos agora ficam em {0}.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Baixado</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>Escolhido, não baixado</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Adicionar do Hugging Face</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>ID ou endereço do modelo</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Informe o ID de um modelo Whisper ou Parakeet, ou o endereço da página dele.</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>Uma pasta com um modelo de fala</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>Liberar {0} do modelo {1}?</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>Ele continua funcionando offline, no processador. Para usar uma placa de vídeo ou outra precisão, e talvez após uma atualização do Offscribe, você teria de baixá-lo novamente.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>Liberando espaço…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>Espaço liberado: {0}.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Removendo…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>A sua pasta é mantida.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>Há gravações na fila que precisam dos modelos. Espere que terminem ou cancele-as.</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>Corrigir em todo o texto</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>Adicionar ao vocabulário</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>“{0}” agora é “{1}”. Outras ocorrências de “{0}”: {2}.</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>Dar preferência a “{1}” nas próximas gravações?</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>Nome para {0}</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>Ouvir {0}</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>Ouvir (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 reproduz a voz. Dê o mesmo nome a dois falantes para juntá-los.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>A nota foi excluída.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Nota</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>A citação foi copiada.</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} - citações</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>Exportar as citações</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>Salvar o som como clipe</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>Não é possível salvar {0}: {1}. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>Salvando {0}…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Salvo: {0}.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>Excluir a nota</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Digitação</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Colagem</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>Muitos terminais precisam de uma das duas últimas combinações.</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>Inserir uma quebra quando &amp;eu disser “{0}” ou “{1}”</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>Usar Enter &amp;para a quebra, o que pode enviar uma mensagem</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Microfone</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tecla</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>&amp;Uso da tecla</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>Tecla para &amp;repetir o texto</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>&amp;Inserir o texto por</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>&amp;Colar com</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>&amp;Omitir “hã” e “hum”</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>Mostrar &amp;as palavras enquanto falo</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>Manter o microfone aberto, para um &amp;headset que demora a iniciar</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>O idioma, a qualidade ao vivo e o vocabulário são os de “Gravar”.</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Ditado do Offscribe</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>Transcrevendo o trecho novamente…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>Não foi possível transcrever parte da fala dele.</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>Nenhuma fala foi encontrada nele.</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>O trecho está pronto. Ele será inserido quando você abrir a transcrição dele novamente.</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>Você alterou o trecho nesse meio-tempo, então ele fica como está. {0} ouviu: “{1}”</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} ouviu as mesmas palavras.</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>Transcrito novamente. “Desfazer” traz de volta: “{0}”</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>O trecho fica como estava. {0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualidade</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>Só estas palavras são substituídas, e é possível desfazer. Enquanto isso, você pode continuar editando.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcrever</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>Enquanto uma gravação estiver aberta, estas teclas funcionam em qualquer programa: {0}. Toque na primeira para reproduzir ou pausar, ou segure-a como um pedal.</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Alterar as teclas…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>Aqui as teclas de reprodução não podem funcionar em outros programas. {0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>Esta gravação não pode ser reproduzida aqui.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>Nenhum alto-falante ou fone de ouvido foi encontrado. Conecte um para ouvir.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproduzir</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>Modelo {name!r} desconhecido: escolha um em Arquivo &gt; Modelos, ou informe lá um ID do Hugging Face ou uma pasta.</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>Modelo {name!r} desconhecido (você quis dizer {guess}?): escolha um em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} é apenas um ponteiro do Git LFS: baixe o arquivo em si para essa pasta.</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>Não há nada de {model} em {folder}.</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>O modelo {model} está preparado. Agora você pode liberar {size} de espaço em disco em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} não tem pesos baixados para liberar.</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>Isto requer os pesos de {model}, que foram liberados: baixe-o novamente em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>O modelo {model} não consegue detectar o idioma falado: escolha o idioma ou baixe o modelo {detector}, que consegue. {cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} não aceita o token salvo neste computador; verifique o nome e o token</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>Não é possível {action} em {folder} ({reason}): verifique essa pasta ou escolha outra em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>Espaço em disco insuficiente para {action} em {folder}: libere espaço ou escolha outra pasta em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>Espaço em disco insuficiente para {action} em {folder}: libere {size} ou escolha outra pasta em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>ele não está neste computador, e os downloads do Hugging Face estão desativados aqui; escolha um modelo que já esteja aqui</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>o endereço do Hugging Face definido neste computador não é válido; peça que seja corrigido</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>o token do Hugging Face definido neste computador não é válido; peça que seja corrigido</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} não aceita o token definido neste computador; verifique o nome e o token</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>o acesso é restrito; aceite os termos em {page}, baixe os arquivos lá e adicione a pasta deles em Arquivo &gt; Modelos</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>não existe essa pasta aqui, nem um modelo público com esse nome em {host}; verifique o nome</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>o proxy pede uma senha; fale com o administrador da rede ou tente outra rede</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Memória insuficiente para este modelo: feche outros programas, escolha uma qualidade inferior ou ative “Usar o mínimo de memória possível” em Configurações &gt; Avançado.</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>Não é possível executar o modelo ({cause}): escolha a precisão fp32 em Configurações &gt; Avançado, ou outra qualidade.</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>O processador não calcula em fp16: escolha outra precisão em Configurações &gt; Avançado, ou uma placa de vídeo.</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>é uma pasta, não uma gravação; escolha um arquivo dentro dela</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>é um pipe ou um dispositivo, não uma gravação; primeiro salve o som em um arquivo</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>é uma playlist ou um link, não uma gravação; escolha as gravações correspondentes</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>é uma página da web, não uma gravação; baixe a gravação novamente</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>arquivo vazio (0 bytes); copie-o ou baixe-o novamente</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>arquivo incompleto: tem metadados, mas não tem som; copie-o ou baixe-o novamente</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>arquivo incompleto: termina antes de o som começar; copie-o ou baixe-o novamente</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>arquivo incompleto ou danificado: falta o índice; copie-o ou baixe-o novamente, ou deixe o gravador terminar</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>arquivo incompleto ou danificado: falta parte do cabeçalho; copie-o ou baixe-o novamente, ou deixe o gravador terminar</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>arquivo incompleto ou danificado: falta o início; copie-o ou baixe-o novamente, ou deixe o gravador terminar</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>não é um arquivo de áudio ou vídeo legível; verifique se ele pode ser reproduzido, ou exporte-o como WAV ou MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>não é uma gravação que possa ser decodificada: está danificada, incompleta ou protegida contra cópia; verifique se ela pode ser reproduzida</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>ultrapassa o limite de {hours} hora; divida o arquivo em gravações mais curtas</numerusform>
            <numerusform>ultrapassa o limite de {hours} horas; divida o arquivo em gravações mais curtas</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} não tem grafos {precision}: escolha a precisão {choices} em Configurações &gt; Avançado.</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} foi editado ou não foi criado pelo Offscribe, e fica como está. Renomeie-o ou exporte para outra pasta.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}: não é possível abrir a biblioteca: {reason}. Verifique essa pasta e a unidade.</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}: a biblioteca é somente leitura. Verifique as permissões e a unidade.</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}: a biblioteca é de uma versão mais recente do Offscribe. Atualize o Offscribe.</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>Uma solicitação para o nome {host!r:.100} foi recusada: informe a esse programa o endereço acima.</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>Uma solicitação de {origin!r:.100} foi recusada: se você confia nesse endereço, adicione-o a “Apps web permitidos”.</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>não é um arquivo comum; primeiro salve a gravação em um</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Feche outros programas, escolha uma qualidade inferior ou ative “Usar o mínimo de memória possível” em Configurações &gt; Avançado.</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>Desinstale estes pacotes com o pip e depois instale apenas {kept}.</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>Baixe {model} em Arquivo &gt; Modelos, ou transcreva algo enquanto estiver online.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>Remova {model} em Arquivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>Remova {model} em Arquivo &gt; Modelos e baixe-o novamente.</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>Escolha a precisão fp32 em Configurações &gt; Avançado. {otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>Nenhum ajuste pôde ser confirmado, então nada foi salvo: “Verificar este computador” pode mostrar o motivo.</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}: {device} {failure}; tente “Verificar este computador”.</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}: {device} {failure}; talvez o arquivo precise de entradas diferentes das aleatórias que recebeu.</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>A entrada {name} teria {count:.3g} valores, então este grafo pode ser listado, mas não executado.</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>{0} para baixar</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}, neste computador</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Neste computador</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln gravação</numerusform>
            <numerusform>%Ln gravações</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>Remover {0}?</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>Você tem um minuto para desfazer. Depois, o texto, suas correções e todas as versões anteriores são excluídos definitivamente. As gravações e os arquivos exportados são mantidos.</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>Excluir definitivamente agora</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Excluir definitivamente</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>Removido da lista: {0}.</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>Onde está {0} agora?</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>A gravação de {0}</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} não é o mesmo arquivo. Usar assim mesmo?</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>Se for outra gravação, ou se ela foi cortada, os tempos das palavras não vão coincidir.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
</context>
<context>
    <name>QueueClient</name>
    <message>
        <source>{0} Until that is mended, transcripts last only until you quit, so export them.</source>
        <translation>{0} Até que isso seja resolvido, as transcrições se perdem ao sair, então exporte-as.</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>{0} a fazer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>Nenhum histórico é mantido</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>&amp;Retomar a fila</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>Pausar &amp;a fila</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>Preparando o modelo {0} para este computador. Isso só é necessário uma vez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>%Ln arquivo foi ignorado porque é texto, não uma gravação.</numerusform>
            <numerusform>%Ln arquivos foram ignorados porque são texto, não gravações.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>O modelo precisa ser baixado uma vez. Conecte-se à internet ou escolha outro.</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>Não é possível iniciar a transcrição. {0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>Concluído. Transcritas: {0}. Com falha: {1}.</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>Tudo foi transcrito.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>O histórico está desativado, então nenhum ditado é listado.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Nada foi ditado ainda.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>&amp;Excluir tudo</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Ouvindo…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Parar a gravação</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Gravar</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>&amp;Retomar a gravação</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>Pausar &amp;a gravação</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>O texto está {0} s atrasado. Nada se perde. Uma qualidade ao vivo mais rápida acompanharia o ritmo.</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Preparando o modelo {0} para este computador. O que você disser enquanto isso não se perde.</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0} O som continua sendo salvo e será transcrito quando você parar.</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>Não há texto ao vivo.</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0} O que foi dito até então está guardado.</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>Gravação {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>Opções de gravação…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Concluir depois</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>Não foi possível transcrever parte da fala.</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>O som é salvo enquanto você fala</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>Nada é salvo</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Carregando o modelo…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>Automática: a melhor sem atraso</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>&amp;Só legendas: não salvar nada</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>&amp;Mostrar legendas sobre as outras janelas</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>O som do computador é tudo o que toca nos seus alto-falantes ou fones de ouvido, como uma reunião ou um vídeo.</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>Som &amp;do computador via</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>&amp;Ouvir</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>&amp;Qualidade ao vivo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>Os alto-falantes ou fones em uso</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>Um dispositivo não conectado</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>Pesquisar em todas as transcrições</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Resultados da pesquisa</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>O nome corresponde</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>Primeiro resultado (%Ln)</numerusform>
            <numerusform>Primeiros %Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nada foi encontrado.</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>Permitir que &amp;outros programas deste computador usem o Offscribe</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>O servidor está desativado</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>Nenhum. Para o Obsidian, escreva app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>&amp;Responder também a programas no Docker Desktop</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Assim, os programas feitos para a transcrição da OpenAI funcionam sem internet enquanto o Offscribe estiver aberto. Informe a eles este endereço, o modelo whisper-1 e qualquer chave. Para o Bazarr, omita /v1.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Porta</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>&amp;Apps web permitidos</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Categorias de configurações</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transcrição</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportação</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Pastas monitoradas</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>O idioma muda na próxima vez que você iniciar o Offscribe.</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>Sem histórico, as novas transcrições nunca são guardadas: elas se perdem ao sair, a menos que você as exporte. As que você já tem ficam ocultas, não são excluídas.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aparência</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>&amp;Idioma da interface</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>Avisar quando &amp;tudo estiver transcrito</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>&amp;Manter um histórico de transcrições</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>No idioma falado</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>Traduzido para o inglês</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>Sensível, para vozes fracas ou distantes</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>Desativada: ouvir tudo</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Como reconhecidos</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>Simplificados</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Tradicionais</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>Uma frase no estilo e sobre o assunto esperados</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>&amp;Escrever o texto</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>&amp;Falantes</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>M&amp;odelos de falantes</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>&amp;Detecção de fala</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>C&amp;aracteres chineses</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>&amp;Contexto</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulário…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelos…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>Estas opções valem para as gravações que você adicionar de agora em diante.</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>&amp;Exportar automaticamente cada transcrição concluída</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Adicionar pasta…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Monitorar uma pasta</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Parar de monitorar</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Enquanto o Offscribe estiver aberto, ele transcreve as gravações destas pastas e as que forem chegando.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>Tamanho &amp;do feixe</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>&amp;Precisão</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>&amp;Threads do processador</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>Um feixe de tamanho 5 avalia mais alternativas: um pouco mais preciso, e mais lento.</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>&amp;Usar o mínimo de memória possível</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>Testa o processador e as placas de vídeo, e fica com o mais rápido que der o texto certo.</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>Procura falhas, diz como corrigi-las e gera um relatório para informar erros.</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>Para desenvolvedores: os nós do modelo, onde são executados e quanto tempo levam.</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>Todas as legendas</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>A partir da selecionada</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>Quais legendas</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>Medir até a agulha</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>Digite um número, com sinal de menos para adiantar. Ou selecione uma legenda, leve a agulha de reprodução até onde ela deve começar e meça.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Shift the times</source>
        <translation>Deslocar os tempos</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>Primeiro selecione uma legenda.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nova tecla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sem tecla</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Redefinir tudo</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>Para alterar uma tecla, escolha o comando, pressione Enter e depois a nova tecla.</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Esticar</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Fechar o painel</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>Ferramentas para todas as legendas</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>Não é possível gravar {0}. Verifique se a unidade tem espaço e não é somente leitura.</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>O Offscribe já está aberto, mas não responde. Feche-o e tente novamente.</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>Microfone padrão</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Um microfone não conectado</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Som do computador</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} e som do computador</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>Um novo falante</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Falante &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>&amp;Um novo falante</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>Baixados no primeiro uso</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>Baixar em vez disso</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Usar uma pasta…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>A pasta com segmentation.onnx e embedding.onnx</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>Não identificados</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>Por voz, quantos forem</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>Por canal, como em uma ligação</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln pessoa, por voz</numerusform>
            <numerusform>%Ln pessoas, por voz</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>&amp;Ignorar esta palavra</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>&amp;Adicionar ao vocabulário</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>Não é possível verificar a ortografia porque este texto não tem um único idioma.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar a pasta</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>Não há dicionário para este idioma ({0}). Coloque os arquivos Hunspell dele (.dic e .aff) na pasta.</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir as configurações</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>Não há dicionário para este idioma ({0}). Adicione o idioma nas configurações do Windows.</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>Não há erros de ortografia.</translation>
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
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Sincronizando</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcrevendo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>Falta parte da fala</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Não exportada</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>Sem fala</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Traduzida</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Seu texto</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editada</translation>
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
        <translation>Primeiro ponto, atual</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>Primeiro ponto, desejado</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>Segundo ponto, atual</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>Segundo ponto, desejado</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Marcar 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Marcar 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>Para legendas que vão perdendo a sincronia. Selecione uma perto do início, leve a agulha de reprodução até onde ela deve começar e marque esse ponto. Depois faça o mesmo perto do fim.</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>Esticar os tempos</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>Marque dois pontos diferentes e mantenha a ordem deles.</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>Reprodu&amp;zir a legenda</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>Editar &amp;o texto</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>Digitar o&amp;s tempos</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>&amp;Itálico</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>Posicionar e&amp;m cima ou embaixo</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>Deixar o estilo decidir de no&amp;vo</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Dividir</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>&amp;Juntar com a próxima</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>Inserir uma &amp;legenda</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>Início na agul&amp;ha (entrada)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>&amp;Fim na agulha (saída)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>&amp;Um quadro antes</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>Um quadro &amp;depois</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>&amp;Início um quadro antes</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>Início um &amp;quadro depois</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>Fi&amp;m um quadro antes</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>&amp;Fim um quadro depois</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>&amp;Voltar a agulha um quadro</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>&amp;Avançar a agulha um quadro</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>&amp;Próximo problema</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>Pro&amp;blema anterior</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>&amp;Estilo</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>Deslo&amp;car todos os tempos</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>Esticar e&amp;ntre dois pontos</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>Encaixar em palavras e &amp;quadros</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>Prévia em &amp;tela inteira</translation>
    </message>
    <message>
        <source>Nud&amp;ge</source>
        <translation>Aj&amp;uste fino</translation>
    </message>
</context>
<context>
    <name>SubtitleStyleForm</name>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisão</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Streaming</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>Upright video</source>
        <translation>Vídeo vertical</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Predefinição</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>Caracteres por linha</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Caracteres por segundo</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>Duração mín. (s)</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>Duração máx. (s)</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>Intervalo (s)</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>Mostrar os nomes dos falantes</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>Destacar cada palavra ao ser dita</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>Estilo e tempos</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Enter: concluir · Shift+Enter: nova linha · Ctrl+K: dividir aqui · Esc: cancelar</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>Criando as legendas…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>Forma de onda com as legendas</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>Identificar quem diz o quê nas próximas gravações que você adicionar</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}, para as próximas gravações que você adicionar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Qualquer idioma</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>Traduzir para o inglês</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualidade</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Falantes</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>A transcrição atual é mantida até que a nova esteja completa.</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>A transcrição que você corrigiu é mantida, e a nova aparece ao lado dela na lista.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcrever</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>Estas legendas ainda não têm gravação. Escolha-a para ver a imagem e o som.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>A gravação não está mais em {0}, então não pode ser reproduzida.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>Não há “hã” nem “hum” nesta transcrição.</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}, traduzido para o inglês</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>Esta transcrição está vazia.</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>Nenhuma fala foi encontrada nesta gravação.</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>Seu texto aparecerá aqui depois que toda a gravação for ouvida.</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>O texto aparece aqui à medida que é reconhecido.</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>A fila está em pausa. Retome-a com o botão abaixo da lista.</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>Esta gravação está aguardando a vez.</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>Ainda não há transcrição.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>Interrompida antes do fim. É possível continuar de onde parou.</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>Sendo transcrita novamente. Este texto é mantido até que o novo esteja completo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>Não foi possível transcrever parte da fala: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>Português (Brasil)</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>O Offscribe testa as formas como este computador pode executar o modelo {0} e fica com a mais rápida que der o texto certo. Isso leva até dois minutos. Não use o computador enquanto isso.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Instâncias</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ganho</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perda</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>&amp;Aceitar só um texto idêntico ao da precisão total</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>Iniciar com &amp;minha gravação…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>&amp;Voltar ao padrão</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>Uma gravação com fala</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>As gravações na fila atrapalhariam a medição. Espere que terminem ou cancele-as.</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>Testando ajustes…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>O modelo voltou a usar o ajuste padrão.</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>Voltando ao padrão…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>Ainda não há versão anterior. Uma é guardada quando você corrige o texto.</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>Essa versão foi restaurada. A que ela substituiu também foi guardada.</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Alterações desde essa versão</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versão</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>O original
Antes de qualquer correção</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>Enquanto você trabalhava</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>Antes de uma grande alteração</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>Antes de restaurar uma versão</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>%Ln palavra mudou desde então. Restaurar traz de volta o que está riscado.</numerusform>
            <numerusform>%Ln palavras mudaram desde então. Restaurar traz de volta o que está riscado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>As palavras são as mesmas de agora; os tempos ou as quebras podem ser diferentes.</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>Um vídeo ainda está sendo salvo, e isso seria interrompido.</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>Salvando o vídeo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>Salvando {0}</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Salvo: {0}.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
</context>
<context>
    <name>VideoView</name>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
</context>
<context>
    <name>VocabularyDialog</name>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulário</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>Uagadugu
fotogrametria
off scribe =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>Escreva os nomes e termos que costumam ser mal entendidos, um por linha. Para corrigir algo sempre, escreva o que é ouvido, depois =&gt; e depois o que você quer. Vale para as gravações que você adicionar de agora em diante.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Adicionar de um arquivo…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>Não é possível salvar o vocabulário: {0}.</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Adicionar de um arquivo</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>O que foi encontrado</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>Escolha uma linha para ir a esse ponto da gravação.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>Posição na gravação</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>Já tenho o texto</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Testar o exemplo</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>Solte as gravações aqui</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>Áudio, vídeo, legendas ou pastas inteiras, de qualquer duração.</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>Suas gravações nunca saem deste computador.</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>Sua primeira gravação inicia um download de {0}: o modelo {1}.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>faltam {0} s</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>faltam {0} h {1} min</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>faltam {0} min</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>Conectando para baixar os modelos de falantes…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>Baixando os modelos de falantes: {done} de {all}. Isso só é necessário uma vez.</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>Conectando para baixar o modelo {model}…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>Baixando o modelo {model}: {done} de {all}. Isso só é necessário uma vez.</translation>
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
        <translation>Transcrição</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>Falante {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>(Não foi possível transcrever a fala até {0}.)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>Para ouvir, escolha a gravação:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>A primeira legenda terminaria antes do início da gravação.</translation>
    </message>
</context>
</TS>
