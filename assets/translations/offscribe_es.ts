<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Free software under the MIT licence. It runs OpenAI&apos;s Whisper models and NVIDIA&apos;s Parakeet (CC BY 4.0) on ONNX Runtime, and uses Qt and FFmpeg under the LGPL.</source>
        <translation>Software libre con licencia MIT. Ejecuta los modelos Whisper de OpenAI y Parakeet de NVIDIA (CC BY 4.0) con ONNX Runtime, y usa Qt y FFmpeg con licencia LGPL.</translation>
    </message>
    <message>
        <source>Languages other than English are machine translations. The manual says how to correct one or add a language.</source>
        <translation>Los idiomas distintos del inglés son traducciones automáticas. El manual explica cómo corregir una o agregar un idioma.</translation>
    </message>
    <message>
        <source>Speech to text that never leaves your computer.</source>
        <translation>De voz a texto, sin que nada salga de su equipo.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Licencias</translation>
    </message>
</context>
<context>
    <name>AlignDialog</name>
    <message>
        <source>Audio and video</source>
        <translation>Audio y video</translation>
    </message>
    <message>
        <source>Scripts and subtitles</source>
        <translation>Guiones y subtítulos</translation>
    </message>
    <message>
        <source>Or paste the text here</source>
        <translation>O pegue el texto aquí</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of sync are put right. Your file is not changed.</source>
        <translation>Un guion (Word, Markdown o texto sin formato) recibe tiempos y conserva su ortografía. Los subtítulos desfasados se corrigen. Su archivo no se modifica.</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Grabación</translation>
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
        <translation>Reinstalarlo puede ayudar.</translation>
    </message>
</context>
<context>
    <name>ArrangeBar</name>
    <message>
        <source>Newest</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más largas</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>Por proyecto</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminadas</translation>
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
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>CaptionStrip</name>
    <message>
        <source>Offscribe captions</source>
        <translation>Subtítulos de Offscribe</translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation>Ocultar los subtítulos</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Best here (auto)</source>
        <translation>La mejor aquí (auto)</translation>
    </message>
    <message>
        <source>Fastest (tiny)</source>
        <translation>Muy rápida (tiny)</translation>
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
        <translation>Precisa y rápida (parakeet)</translation>
    </message>
    <message>
        <source>Accurate (medium)</source>
        <translation>Precisa (medium)</translation>
    </message>
    <message>
        <source>Very accurate (turbo)</source>
        <translation>Muy precisa (turbo)</translation>
    </message>
    <message>
        <source>Best (large-v3)</source>
        <translation>Máxima (large-v3)</translation>
    </message>
    <message>
        <source>The most accurate model on this computer for each recording&apos;s language</source>
        <translation>El modelo más preciso de este equipo para el idioma de cada grabación</translation>
    </message>
    <message>
        <source>Rough drafts of clear speech</source>
        <translation>Borradores, si la voz es clara</translation>
    </message>
    <message>
        <source>Clear speech, on an older computer</source>
        <translation>Voz clara, en un equipo antiguo</translation>
    </message>
    <message>
        <source>Any language, on most computers</source>
        <translation>Cualquier idioma, en casi cualquier equipo</translation>
    </message>
    <message>
        <source>Recommended for 25 European languages</source>
        <translation>Recomendado para 25 idiomas europeos</translation>
    </message>
    <message>
        <source>Difficult recordings; slow without a graphics card</source>
        <translation>Grabaciones difíciles; lento sin tarjeta gráfica</translation>
    </message>
    <message>
        <source>Close to the best, and faster; cannot translate</source>
        <translation>Casi como el mejor, y más rápido; no traduce</translation>
    </message>
    <message>
        <source>The fewest mistakes; needs a strong computer</source>
        <translation>El de menos errores; requiere un equipo potente</translation>
    </message>
    <message>
        <source>Several languages</source>
        <translation>Varios idiomas</translation>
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
        <translation>Calidad</translation>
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
        <translation>A&amp;brir grabaciones o subtítulos…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Abrir una carpeta…</translation>
    </message>
    <message>
        <source>I &amp;have the text…</source>
        <translation>&amp;Ya tengo el texto…</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>&amp;Probar el ejemplo</translation>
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
        <translation>¿&amp;Qué modelo me conviene?</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulario…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>Find the &amp;fastest set-up…</source>
        <translation>&amp;Buscar el ajuste más rápido…</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>&amp;Comprobar este equipo…</translation>
    </message>
    <message>
        <source>&amp;Inspect the model…</source>
        <translation>&amp;Inspeccionar el modelo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>&amp;Mostrar el archivo de registro</translation>
    </message>
    <message>
        <source>&amp;About Offscribe</source>
        <translation>Acerca &amp;de Offscribe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>D&amp;eshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ear&amp;lier versions…</source>
        <translation>&amp;Versiones anteriores…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Copy the &amp;whole transcript</source>
        <translation>Copi&amp;ar toda la transcripción</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>B&amp;uscar anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Ree&amp;mplazar…</translation>
    </message>
    <message>
        <source>Search &amp;all transcripts</source>
        <translation>Buscar e&amp;n todas las transcripciones</translation>
    </message>
    <message>
        <source>Next &amp;doubtful word</source>
        <translation>Palabra &amp;dudosa siguiente</translation>
    </message>
    <message>
        <source>Previous d&amp;oubtful word</source>
        <translation>&amp;Palabra dudosa anterior</translation>
    </message>
    <message>
        <source>Take out “u&amp;h” and “um”</source>
        <translation>&amp;Quitar «eh» y «em»</translation>
    </message>
    <message>
        <source>&amp;Split the segment here</source>
        <translation>&amp;Dividir el segmento aquí</translation>
    </message>
    <message>
        <source>&amp;Join with the next segment</source>
        <translation>Un&amp;ir con el segmento siguiente</translation>
    </message>
    <message>
        <source>Adjust the t&amp;imes</source>
        <translation>A&amp;justar los tiempos</translation>
    </message>
    <message>
        <source>Correct that na&amp;me everywhere</source>
        <translation>&amp;Corregir ese nombre en todo el texto</translation>
    </message>
    <message>
        <source>&amp;Highlight or bookmark</source>
        <translation>Re&amp;saltar o poner un marcador</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Agregar una nota…</translation>
    </message>
    <message>
        <source>&amp;Go to the notes</source>
        <translation>&amp;Ir a las notas</translation>
    </message>
    <message>
        <source>&amp;Export the quotes…</source>
        <translation>&amp;Exportar las citas…</translation>
    </message>
    <message>
        <source>&amp;Label the speakers…</source>
        <translation>&amp;Identificar a los hablantes…</translation>
    </message>
    <message>
        <source>This is said &amp;by</source>
        <translation>Esto &amp;lo dice</translation>
    </message>
    <message>
        <source>&amp;Merge this speaker into</source>
        <translation>&amp;Unir este hablante con</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Hablante &amp;{0}</translation>
    </message>
    <message>
        <source>&amp;Remove the labels</source>
        <translation>&amp;Quitar la identificación</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>R&amp;eproducir</translation>
    </message>
    <message>
        <source>Copy as a &amp;quote</source>
        <translation>Copiar co&amp;mo cita</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Guías</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>&amp;Esta palabra es correcta</translation>
    </message>
    <message>
        <source>Play each &amp;doubtful word</source>
        <translation>Reproducir &amp;cada palabra dudosa</translation>
    </message>
    <message>
        <source>Add that name to the voca&amp;bulary</source>
        <translation>&amp;Agregar ese nombre al vocabulario</translation>
    </message>
    <message>
        <source>Transcribe the passa&amp;ge again…</source>
        <translation>&amp;Transcribir de nuevo el pasaje…</translation>
    </message>
    <message>
        <source>Ne&amp;xt misspelling</source>
        <translation>Error &amp;ortográfico siguiente</translation>
    </message>
    <message>
        <source>S&amp;ave the sound as a clip…</source>
        <translation>&amp;Guardar el sonido como clip…</translation>
    </message>
    <message>
        <source>Nam&amp;e the speakers…</source>
        <translation>Poner nombre a los &amp;hablantes…</translation>
    </message>
    <message>
        <source>Play fro&amp;m the cursor</source>
        <translation>Reprod&amp;ucir desde el cursor</translation>
    </message>
    <message>
        <source>&amp;Back 5 seconds</source>
        <translation>Retroceder 5 &amp;segundos</translation>
    </message>
    <message>
        <source>&amp;Forward 5 seconds</source>
        <translation>&amp;Avanzar 5 segundos</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Más lento</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>Más &amp;rápido</translation>
    </message>
    <message>
        <source>&amp;Loop the selection</source>
        <translation>Repetir la selecció&amp;n</translation>
    </message>
    <message>
        <source>L&amp;ouder</source>
        <translation>Subir el &amp;volumen</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>&amp;Bajar el volumen</translation>
    </message>
    <message>
        <source>&amp;Rewind a little after a pause</source>
        <translation>Retroceder un poco &amp;tras una pausa</translation>
    </message>
    <message>
        <source>Wait while I &amp;type</source>
        <translation>Esperar mientras escrib&amp;o</translation>
    </message>
    <message>
        <source>Keys and pedals work in &amp;every program</source>
        <translation>Usar teclas &amp;y pedales en cualquier programa</translation>
    </message>
    <message>
        <source>Clicking a &amp;word plays it</source>
        <translation>Reproducir una palabra al &amp;hacer clic</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>&amp;Pausar la cola</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>R&amp;eintentar</translation>
    </message>
    <message>
        <source>Transcribe &amp;again…</source>
        <translation>Transcribir &amp;de nuevo…</translation>
    </message>
    <message>
        <source>Transcribe &amp;next</source>
        <translation>&amp;Transcribir a continuación</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Cambiar &amp;nombre…</translation>
    </message>
    <message>
        <source>Put into a pro&amp;ject…</source>
        <translation>Poner en &amp;un proyecto…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>&amp;Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>&amp;Locate the recording…</source>
        <translation>Localizar la &amp;grabación…</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>One &amp;segment a line</source>
        <translation>&amp;Un segmento por línea</translation>
    </message>
    <message>
        <source>Mark &amp;doubtful words</source>
        <translation>&amp;Marcar las palabras dudosas</translation>
    </message>
    <message>
        <source>Check the s&amp;pelling</source>
        <translation>&amp;Revisar la ortografía</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Texto más pequeño</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>Tamaño &amp;de texto normal</translation>
    </message>
    <message>
        <source>Go to the &amp;recordings</source>
        <translation>Ir a &amp;las grabaciones</translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation>&amp;Ir a la transcripción</translation>
    </message>
    <message>
        <source>Go to the s&amp;ubtitles</source>
        <translation>Ir a los &amp;subtítulos</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>Como &amp;el sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>Pausar &amp;la grabación</translation>
    </message>
    <message>
        <source>Recording o&amp;ptions…</source>
        <translation>&amp;Opciones de grabación…</translation>
    </message>
    <message>
        <source>&amp;Show above other windows</source>
        <translation>&amp;Mostrar sobre otras ventanas</translation>
    </message>
    <message>
        <source>&amp;Larger captions</source>
        <translation>Subtítulos más &amp;grandes</translation>
    </message>
    <message>
        <source>S&amp;maller captions</source>
        <translation>&amp;Subtítulos más pequeños</translation>
    </message>
    <message>
        <source>Change the &amp;contrast</source>
        <translation>&amp;Cambiar el contraste</translation>
    </message>
    <message>
        <source>&amp;Dictate into any program</source>
        <translation>Dictar &amp;en cualquier programa</translation>
    </message>
    <message>
        <source>Dictation &amp;options…</source>
        <translation>&amp;Opciones de dictado…</translation>
    </message>
    <message>
        <source>&amp;Recent dictations…</source>
        <translation>&amp;Dictados recientes…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rchivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Hablantes</translation>
    </message>
    <message>
        <source>S&amp;ubtitles</source>
        <translation>&amp;Subtítulos</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Repr&amp;oducción</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Cola</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>D&amp;ictation</source>
        <translation>&amp;Dictado</translation>
    </message>
    <message>
        <source>Check the wor&amp;ds</source>
        <translation>Revisar &amp;las palabras</translation>
    </message>
    <message>
        <source>&amp;Give the selection to</source>
        <translation>&amp;Asignar la selección a</translation>
    </message>
    <message>
        <source>Live &amp;captions</source>
        <translation>Subtítulos &amp;en directo</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
</context>
<context>
    <name>CueActions</name>
    <message>
        <source>It cannot be split here: each half needs some text and some time.</source>
        <translation>No se puede dividir aquí: cada mitad necesita algo de texto y de tiempo.</translation>
    </message>
    <message>
        <source>No subtitle breaks a rule of the style.</source>
        <translation>Ningún subtítulo incumple las reglas del estilo.</translation>
    </message>
</context>
<context>
    <name>CueEditor</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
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
        <translation>Subtítulos</translation>
    </message>
</context>
<context>
    <name>CueModel</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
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
        <translation>Se superpone {0} s al siguiente</translation>
    </message>
    <message>
        <source>Line too long: {0} characters, at most {1}</source>
        <translation>Línea demasiado larga: {0} caracteres, máximo {1}</translation>
    </message>
    <message>
        <source>Too many lines: {0}, at most {1}</source>
        <translation>Demasiadas líneas: {0}, máximo {1}</translation>
    </message>
    <message>
        <source>Too brief: {0} s, at least {1}</source>
        <translation>Demasiado breve: {0} s, mínimo {1}</translation>
    </message>
    <message>
        <source>Shown too long: {0} s, at most {1}</source>
        <translation>Dura demasiado: {0} s, máximo {1}</translation>
    </message>
    <message>
        <source>Too fast: {0} characters a second, at most {1}</source>
        <translation>Demasiado rápido: {0} caracteres por segundo, máximo {1}</translation>
    </message>
    <message>
        <source>Too close to the next: {0} s, at least {1}</source>
        <translation>Demasiado cerca del siguiente: {0} s, mínimo {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · With problems: {1}</source>
        <translation>Subtítulos: {0} · Con problemas: {1}</translation>
    </message>
    <message>
        <source>Subtitles: {0} · No problems</source>
        <translation>Subtítulos: {0} · Sin problemas</translation>
    </message>
</context>
<context>
    <name>CueTextField</name>
    <message>
        <source>Text of the subtitle</source>
        <translation>Texto del subtítulo</translation>
    </message>
</context>
<context>
    <name>DeviceChoice</name>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>processor</source>
        <translation>procesador</translation>
    </message>
    <message>
        <source>Automatic ({0})</source>
        <translation>Automático ({0})</translation>
    </message>
    <message>
        <source>{0} (not found)</source>
        <translation>{0} (no se encuentra)</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>&amp;Copy the report</source>
        <translation>Copiar &amp;el informe</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Instalación</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Motor de ejecución</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micrófono</translation>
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
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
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
        <translation>Ya tengo el texto</translation>
    </message>
    <message>
        <source>Label the speakers</source>
        <translation>Identificar a los hablantes</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Transcribir de nuevo</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Comprobar este equipo</translation>
    </message>
    <message>
        <source>Find the fastest set-up</source>
        <translation>Buscar el ajuste más rápido</translation>
    </message>
    <message>
        <source>Inspect the model</source>
        <translation>Inspeccionar el modelo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace {0}?</source>
        <translation>¿Reemplazar {0}?</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>Ya existe un archivo con ese nombre.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Offscribe</source>
        <translation>Acerca de Offscribe</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulario</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>Places to check</source>
        <translation>Partes por revisar</translation>
    </message>
    <message>
        <source>Name the speakers</source>
        <translation>Poner nombre a los hablantes</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>Opciones de grabación</translation>
    </message>
    <message>
        <source>Transcribe the passage again</source>
        <translation>Transcribir de nuevo el pasaje</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>Guías</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Press to start, and again to stop</source>
        <translation>Presionar para iniciar y para detener</translation>
    </message>
    <message>
        <source>Hold while speaking</source>
        <translation>Mantener presionada al hablar</translation>
    </message>
    <message>
        <source>Start Offscribe in the tray when I &amp;sign in</source>
        <translation>&amp;Abrir Offscribe en el área de notificación al iniciar sesión</translation>
    </message>
    <message>
        <source>Default microphone</source>
        <translation>Micrófono predeterminado</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Un micrófono no conectado</translation>
    </message>
    <message>
        <source>The system did not allow that: {0}.</source>
        <translation>El sistema no lo permitió: {0}.</translation>
    </message>
    <message>
        <source>Dictate into any program</source>
        <translation>Dictar en cualquier programa</translation>
    </message>
    <message>
        <source>Dictation options</source>
        <translation>Opciones de dictado</translation>
    </message>
    <message>
        <source>Recent dictations</source>
        <translation>Dictados recientes</translation>
    </message>
</context>
<context>
    <name>DictationController</name>
    <message>
        <source>Dictation</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Press a key in any program, speak, and find the text at your cursor</source>
        <translation>Presione una tecla en cualquier programa y hable: el texto aparece donde está el cursor</translation>
    </message>
    <message>
        <source>Dictation stays on. To quit, use this icon&apos;s menu.</source>
        <translation>El dictado sigue activado. Para salir, use el menú de este icono.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the command “{0}”. The text goes to the clipboard, for you to paste.</source>
        <translation>En macOS, Offscribe no tiene una tecla propia ni puede teclear. En la app Atajos, asigne una tecla al comando «{0}». El texto va al portapapeles para que usted lo pegue.</translation>
    </message>
    <message>
        <source>This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. If it does not allow typing either, the text goes to the clipboard.</source>
        <translation>Este escritorio no da ninguna tecla a Offscribe. En su configuración de teclado, asigne una al comando «{0}». Si tampoco permite teclear, el texto va al portapapeles.</translation>
    </message>
    <message>
        <source>This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.</source>
        <translation>Este escritorio le pide que confirme las teclas y permita teclear. Aquí no se puede cancelar con Esc.</translation>
    </message>
    <message>
        <source>Start, speak, and stop.</source>
        <translation>Inicie, hable y detenga.</translation>
    </message>
    <message>
        <source>Hold {0}, speak, and let go.</source>
        <translation>Mantenga presionada la tecla {0}, hable y suéltela.</translation>
    </message>
    <message>
        <source>Press {0}, speak, and press it again.</source>
        <translation>Presione {0}, hable y vuelva a presionar.</translation>
    </message>
    <message>
        <source>Waiting for the microphone…</source>
        <translation>Esperando al micrófono…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Escuchando</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc cancela</translation>
    </message>
    <message>
        <source>{reason} The text is on the clipboard: paste it.</source>
        <translation>{reason} El texto está en el portapapeles: péguelo.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: click where it belongs, and press {key}.</source>
        <translation>{reason} El texto se conserva: haga clic donde deba ir y presione {key}.</translation>
    </message>
    <message>
        <source>{reason} The text is kept: you can copy it from the notice in Offscribe&apos;s window.</source>
        <translation>{reason} El texto se conserva: puede copiarlo desde el aviso de la ventana de Offscribe.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copiar el texto</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Preparando el modelo {0} para este equipo. Lo que diga mientras tanto no se pierde.</translation>
    </message>
    <message>
        <source>Dictate</source>
        <translation>Dictar</translation>
    </message>
    <message>
        <source>Repeat the last dictation</source>
        <translation>Repetir el último dictado</translation>
    </message>
    <message>
        <source>Dictation options…</source>
        <translation>Opciones de dictado…</translation>
    </message>
    <message>
        <source>Open the &amp;window</source>
        <translation>&amp;Abrir la ventana</translation>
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
        <translation>&amp;Volver a comprobar</translation>
    </message>
    <message>
        <source>The report holds no transcript text and no user name.</source>
        <translation>El informe no contiene texto de transcripciones ni el nombre de usuario.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Something is wrong. Each finding says what to do.</source>
        <translation>Algo no funciona. Cada resultado indica qué hacer.</translation>
    </message>
    <message>
        <source>Nothing is broken, but some things need a look.</source>
        <translation>Nada falla, pero conviene revisar algunas cosas.</translation>
    </message>
    <message>
        <source>Everything works.</source>
        <translation>Todo funciona.</translation>
    </message>
</context>
<context>
    <name>DocumentStyleForm</name>
    <message>
        <source>Paragraphs</source>
        <translation>Párrafos</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Oraciones</translation>
    </message>
    <message>
        <source>with times</source>
        <translation>con tiempos</translation>
    </message>
    <message>
        <source>without times</source>
        <translation>sin tiempos</translation>
    </message>
    <message>
        <source>a time every</source>
        <translation>una marca cada</translation>
    </message>
    <message>
        <source>Paragraphs or sentences</source>
        <translation>Párrafos u oraciones</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Seconds between two times</source>
        <translation>Segundos entre dos marcas de tiempo</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Nombres de hablantes</translation>
    </message>
    <message>
        <source>Title and date</source>
        <translation>Título y fecha</translation>
    </message>
    <message>
        <source>Mark pauses</source>
        <translation>Marcar las pausas</translation>
    </message>
    <message>
        <source>Line numbers</source>
        <translation>Números de línea</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open or transcribe</source>
        <translation>Suelte para abrir o transcribir</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>There are no doubtful words.</source>
        <translation>No hay palabras dudosas.</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>Se copió la transcripción.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Offscribe cannot start.</source>
        <translation>Offscribe no se puede iniciar.</translation>
    </message>
    <message>
        <source>You can carry on. If it happens again, restart Offscribe and report it with the log file.</source>
        <translation>Puede continuar. Si vuelve a ocurrir, reinicie Offscribe e informe del problema con el archivo de registro.</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Algo salió mal.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Mostrar el registro</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message numerus="yes">
        <source>%Ln transcripts</source>
        <translation>
            <numerusform>%Ln transcripción</numerusform>
            <numerusform>%Ln transcripciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported, because your last corrections cannot be saved yet.</source>
        <translation>No se exportó nada porque sus últimas correcciones aún no se pueden guardar.</translation>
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
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>Exportación terminada: {0}.</translation>
    </message>
    <message>
        <source>Not exported: {0}. The file there was edited or is not Offscribe&apos;s, and is left alone.</source>
        <translation>Sin exportar: {0}. El archivo existente se editó o no es de Offscribe, y se deja como está.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other files were not written.</source>
        <translation>
            <numerusform>No se escribió %Ln archivo más.</numerusform>
            <numerusform>No se escribieron otros %Ln archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is synced to a cloud, so transcripts exported there leave this computer.</source>
        <translation>{0} se sincroniza con la nube, así que las transcripciones que se exporten allí saldrán de este equipo.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configuración…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>All in one document</source>
        <translation>Todo en un solo documento</translation>
    </message>
    <message>
        <source>No copy</source>
        <translation>Sin copia</translation>
    </message>
    <message>
        <source>A copy with a subtitle track (quick)</source>
        <translation>Copia con pista de subtítulos (rápido)</translation>
    </message>
    <message>
        <source>A copy with burned-in subtitles (slow)</source>
        <translation>Copia con subtítulos incrustados (lento)</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Format to preview</source>
        <translation>Formato de la vista previa</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre de archivo</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transcripciones</translation>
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
        <translation>Caracteres por línea de subtítulo</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Líneas por subtítulo</translation>
    </message>
    <message>
        <source>Save in</source>
        <translation>Guardar en</translation>
    </message>
    <message>
        <source>lines of</source>
        <translation>líneas de</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caracteres</translation>
    </message>
    <message>
        <source>Speakers&apos; names</source>
        <translation>Nombres de hablantes</translation>
    </message>
    <message>
        <source>Highlight each word</source>
        <translation>Resaltar cada palabra</translation>
    </message>
    <message>
        <source>Verbatim</source>
        <translation>Literal</translation>
    </message>
    <message>
        <source>Clean: no “uh” or “um”, except in subtitles</source>
        <translation>Limpio: sin «eh» ni «em», salvo en subtítulos</translation>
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
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto simple</translation>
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
        <translation>Página web</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Subtítulos SRT</translation>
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
        <translation>CSV de Excel</translation>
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
        <translation>La carpeta de la grabación</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>No file is chosen</source>
        <translation>Ningún archivo elegido</translation>
    </message>
</context>
<context>
    <name>FileImporter</name>
    <message>
        <source>There are no recordings in that folder.</source>
        <translation>No hay grabaciones en esa carpeta.</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>Abriendo {0}…</translation>
    </message>
    <message>
        <source>Looking for recordings… {0} so far</source>
        <translation>Buscando grabaciones… {0} por ahora</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Audio, video and subtitles</source>
        <translation>Audio, video y subtítulos</translation>
    </message>
    <message>
        <source>Subtitles and transcripts</source>
        <translation>Subtítulos y transcripciones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>Open recordings or subtitles</source>
        <translation>Abrir grabaciones o subtítulos</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>FilingController</name>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>The name is for this list and the headings of documents. The file keeps its own.</source>
        <translation>El nombre se usa en esta lista y en los títulos de los documentos. El archivo conserva el suyo.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Put into a project</source>
        <translation>Poner en un proyecto</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Sin proyecto</translation>
    </message>
    <message>
        <source>Choose a project or type a new one. Leave it empty for none.</source>
        <translation>Elija un proyecto o escriba uno nuevo. Déjelo vacío si no quiere ninguno.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Proyecto</translation>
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
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Cerrar la búsqueda</translation>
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
        <translation>Sin resultados</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln reemplazo</numerusform>
            <numerusform>%Ln reemplazos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FirstTryDialog</name>
    <message>
        <source>Your words appear here.</source>
        <translation>Sus palabras aparecen aquí.</translation>
    </message>
    <message>
        <source>What you dictated</source>
        <translation>Lo que dictó</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micrófono</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Use of the key</source>
        <translation>Uso de la tecla</translation>
    </message>
    <message>
        <source>1. Say something. The meter should move.</source>
        <translation>1. Diga algo. El medidor debería moverse.</translation>
    </message>
    <message>
        <source>2. Keep this key, or click it and press another.</source>
        <translation>2. Conserve esta tecla, o haga clic en ella y presione otra.</translation>
    </message>
    <message>
        <source>3. Try it.</source>
        <translation>3. Haga una prueba.</translation>
    </message>
    <message>
        <source>Once dictation is on, the text goes to the cursor in any program. No sound is kept.</source>
        <translation>Con el dictado activado, el texto aparece donde está el cursor en cualquier programa. No se guarda ningún sonido.</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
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
        <translation>Todos los nodos</translation>
    </message>
    <message>
        <source>Merged nodes</source>
        <translation>Nodos fusionados</translation>
    </message>
    <message>
        <source>Where nodes run</source>
        <translation>Dónde se ejecutan los nodos</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Tiempo por operador</translation>
    </message>
    <message>
        <source>The first wrong node</source>
        <translation>El primer nodo erróneo</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Grafos</translation>
    </message>
    <message>
        <source>The &amp;model in use</source>
        <translation>&amp;El modelo en uso</translation>
    </message>
    <message>
        <source>An ONNX &amp;file…</source>
        <translation>&amp;Un archivo ONNX…</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modelos ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>An ONNX file</source>
        <translation>Un archivo ONNX</translation>
    </message>
    <message>
        <source>Reading the graphs…</source>
        <translation>Leyendo los grafos…</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Offscribe turns speech into text without sending anything over the internet. Everything that it needs is in this installer.</source>
        <translation>Offscribe convierte la voz en texto sin enviar nada por Internet. Este instalador incluye todo lo que necesita.</translation>
    </message>
    <message>
        <source>Offscribe is in the Start menu. Drop a recording on its window to get the text.</source>
        <translation>Offscribe está en el menú Inicio. Suelte una grabación en su ventana para obtener el texto.</translation>
    </message>
    <message>
        <source>Transcribe with Offscribe</source>
        <translation>Transcribir con Offscribe</translation>
    </message>
    <message>
        <source>Speech to text that stays on this computer</source>
        <translation>De voz a texto, sin salir de este equipo</translation>
    </message>
    <message>
        <source>Offscribe, with the base model</source>
        <translation>Offscribe, con el modelo base</translation>
    </message>
    <message>
        <source>“Transcribe with Offscribe” in Explorer</source>
        <translation>«Transcribir con Offscribe» en el Explorador</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <translation>Acceso directo en el escritorio</translation>
    </message>
    <message>
        <source>Command for terminals (PATH)</source>
        <translation>Comando para terminales (PATH)</translation>
    </message>
    <message>
        <source>{folder} cannot be written. Choose another folder.</source>
        <translation>No se puede escribir en {folder}. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Offscribe is installed, but could not be added to PATH.</source>
        <translation>Offscribe está instalado, pero no se pudo agregar a PATH.</translation>
    </message>
    <message>
        <source>Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11.</source>
        <translation>Offscribe requiere Windows 10 de 64 bits (versión 1903 o posterior) o Windows 11.</translation>
    </message>
    <message>
        <source>Offscribe is installed in {earlier}. To move it, uninstall it first.</source>
        <translation>Offscribe está instalado en {earlier}. Para moverlo, desinstálelo primero.</translation>
    </message>
    <message>
        <source>Changing Offscribe for all users needs an administrator.</source>
        <translation>Se necesita un administrador para modificar Offscribe para todos los usuarios.</translation>
    </message>
    <message>
        <source>Closing Offscribe</source>
        <translation>Cerrando Offscribe</translation>
    </message>
    <message>
        <source>Offscribe is still running. Close it, also in terminals and for other users, and then retry.</source>
        <translation>Offscribe sigue en ejecución. Ciérrelo, también en las terminales y en las sesiones de otros usuarios, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Also delete your library of transcripts, your settings and your downloaded models?

This deletes {data} for good. Your recordings and the files that you exported stay.</source>
        <translation>¿Eliminar también su biblioteca de transcripciones, su configuración y los modelos descargados?

Esto elimina {data} definitivamente. Sus grabaciones y los archivos que exportó se conservan.</translation>
    </message>
    <message>
        <source>Not all of {data} could be deleted.</source>
        <translation>No se pudo eliminar todo el contenido de {data}.</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>That key belongs to “{0}”. Take it away there first.</source>
        <translation>Esa tecla está asignada a «{0}». Quítela de allí primero.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>Esa tecla se necesita para escribir. Agregue Ctrl o Alt, o use una tecla de función.</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Click here, then press the keys that you want.</source>
        <translation>Haga clic aquí y presione las teclas que desee.</translation>
    </message>
    <message>
        <source>Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already.</source>
        <translation>Solo se recibió Ctrl, Alt o Mayús. Agregue otra tecla. Si ya lo hizo, esa combinación está ocupada.</translation>
    </message>
</context>
<context>
    <name>LabelController</name>
    <message>
        <source>Listening for the speakers in {0}…</source>
        <translation>Buscando a los hablantes de {0}…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln speakers were found in {0}. Click a name to change it.</source>
        <translation>
            <numerusform>Se encontró %Ln hablante en {0}. Haga clic en el nombre para cambiarlo.</numerusform>
            <numerusform>Se encontraron %Ln hablantes en {0}. Haga clic en un nombre para cambiarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {0}</source>
        <translation>Los hablantes no están identificados. {0}</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Hablantes</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelos</translation>
    </message>
    <message>
        <source>The text and your corrections stay as they are, and you can go on editing meanwhile.</source>
        <translation>El texto y sus correcciones no cambian, y puede seguir editando mientras tanto.</translation>
    </message>
    <message>
        <source>Who says what is decided anew; each name stays with its voice.</source>
        <translation>Se vuelve a decidir quién dice qué; cada nombre se queda con su voz.</translation>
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
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Alemán</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Ruso</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugués</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polaco</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalán</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Neerlandés</translation>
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
        <translation>Indonesio</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finés</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ucraniano</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Malayo</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Checo</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Rumano</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Danés</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Húngaro</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamil</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Noruego</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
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
        <translation>Latín</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>Maorí</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>Malayálam</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>Galés</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Eslovaco</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Telugu</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Letón</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengalí</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Serbio</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Azerbaiyano</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Esloveno</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Canarés</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Estonio</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Macedonio</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Bretón</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Euskera</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Islandés</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Armenio</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Nepalí</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Mongol</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Bosnio</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazajo</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Albanés</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suajili</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Gallego</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Maratí</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Panyabí</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Cingalés</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>Jemer</translation>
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
        <translation>Somalí</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>Afrikáans</translation>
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
        <translation>Bielorruso</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Tayiko</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Sindi</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Guyaratí</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Amárico</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Yidis</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Lao</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Uzbeko</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Feroés</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Criollo haitiano</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Pastún</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Turcomano</translation>
    </message>
    <message>
        <source>Nynorsk</source>
        <translation>Nynorsk</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Maltés</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Sánscrito</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Luxemburgués</translation>
    </message>
    <message>
        <source>Myanmar</source>
        <translation>Birmano</translation>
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
        <translation>Malgache</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Asamés</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Tártaro</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Hawaiano</translation>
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
        <translation>Baskir</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Javanés</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Sundanés</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Cantonés</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Sound level</source>
        <translation>Nivel de sonido</translation>
    </message>
</context>
<context>
    <name>LibraryController</name>
    <message>
        <source>Your last corrections could not be saved, and will be lost.</source>
        <translation>Sus últimas correcciones no se pudieron guardar y se perderán.</translation>
    </message>
    <message>
        <source>No history is kept, so whatever you have not exported will be lost.</source>
        <translation>No se guarda historial, así que se perderá todo lo que no haya exportado.</translation>
    </message>
    <message>
        <source>A history is kept from the next start. Export what you need of the present transcripts.</source>
        <translation>Se guardará un historial a partir del próximo inicio. Exporte lo que necesite de las transcripciones actuales.</translation>
    </message>
    <message>
        <source>Your corrections are saved now.</source>
        <translation>Sus correcciones ya están guardadas.</translation>
    </message>
    <message>
        <source>Your corrections are not saved yet; Offscribe keeps trying. {0}</source>
        <translation>Sus correcciones aún no están guardadas; Offscribe sigue intentándolo. {0}</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>No se puede leer {0}. Reinstale Offscribe.</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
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
        <translation>Detener</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The words appear here as they are spoken.</source>
        <translation>Las palabras aparecen aquí a medida que se dicen.</translation>
    </message>
    <message>
        <source>Captions have ended</source>
        <translation>Los subtítulos terminaron</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Subtítulos en directo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Finishing the text…</source>
        <translation>Terminando el texto…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Hide captions</source>
        <translation>Ocultar subtítulos</translation>
    </message>
    <message>
        <source>Show captions</source>
        <translation>Mostrar subtítulos</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>Live text</source>
        <translation>Texto en directo</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit Offscribe?</source>
        <translation>¿Salir de Offscribe?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Contenido</translation>
    </message>
    <message>
        <source>These pages are in English only.</source>
        <translation>Estas páginas solo están en inglés.</translation>
    </message>
    <message>
        <source>{0} cannot be read. Reinstall Offscribe.</source>
        <translation>No se puede leer {0}. Reinstale Offscribe.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{name} has no words to time: check that it is the right file.</source>
        <translation>{name} no tiene palabras que sincronizar: compruebe que es el archivo correcto.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Word document: save it again as .docx or as plain text.</source>
        <translation>{path} está dañado o no es un documento de Word: guárdelo de nuevo como .docx o como texto sin formato.</translation>
    </message>
    <message>
        <source>No speech was found for {name}: check that this is the right recording and audio track.</source>
        <translation>No se encontró voz para {name}: compruebe que la grabación y la pista de audio son las correctas.</translation>
    </message>
    <message>
        <source>{name} does not match the speech: check that it is this recording&apos;s text, in the language spoken.</source>
        <translation>{name} no coincide con lo que se dice: compruebe que es el texto de esta grabación, en el idioma hablado.</translation>
    </message>
    <message>
        <source>The cues of {name} do not fit the speech: check that they are this recording&apos;s subtitles.</source>
        <translation>Los subtítulos de {name} no coinciden con lo que se dice: compruebe que son los de esta grabación.</translation>
    </message>
    <message>
        <source>Line {line} has text that was not heard, and is left out: {text}</source>
        <translation>La línea {line} tiene texto que no se oyó, y se omite: {text}</translation>
    </message>
    <message>
        <source>Lines {line} to {last} have text that was not heard, and is left out: {text}</source>
        <translation>Las líneas {line} a {last} tienen texto que no se oyó, y se omite: {text}</translation>
    </message>
    <message>
        <source>Line {line} has text that could not be made out, so check that it is said here: {text}</source>
        <translation>La línea {line} tiene texto que no se pudo distinguir; compruebe que se dice aquí: {text}</translation>
    </message>
    <message>
        <source>This speech is not in the text: {text}</source>
        <translation>Esto se dice, pero no está en el texto: {text}</translation>
    </message>
    <message>
        <source>The cues were made for another frame rate, and their times were multiplied by {rate:.4f}.</source>
        <translation>Los subtítulos se hicieron para otra velocidad de fotogramas, y sus tiempos se multiplicaron por {rate:.4f}.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s later.</source>
        <translation>Los subtítulos {first} a {last} se retrasaron {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} were moved {seconds:.2f} s earlier.</source>
        <translation>Los subtítulos {first} a {last} se adelantaron {seconds:.2f} s.</translation>
    </message>
    <message>
        <source>Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}</source>
        <translation>Los subtítulos {first} a {last} son de una parte que falta en la grabación, y se encajaron aquí: {text}</translation>
    </message>
    <message>
        <source>There is too little to tell whether the cues are in sync, so they were left as they are.</source>
        <translation>No hay datos suficientes para saber si los subtítulos están sincronizados, así que se dejaron como estaban.</translation>
    </message>
    <message>
        <source>no such file; check the name, and that its drive is connected</source>
        <translation>el archivo no existe; compruebe el nombre y que su unidad está conectada</translation>
    </message>
    <message>
        <source>permission to read it was denied; close any program that holds it, or check its permissions</source>
        <translation>se denegó el permiso de lectura; cierre los programas que lo usen o compruebe sus permisos</translation>
    </message>
    <message>
        <source>cannot be reached ({cause}); check the name and any links in it</source>
        <translation>no se puede acceder ({cause}); compruebe el nombre y los vínculos que contenga</translation>
    </message>
    <message>
        <source>has a name or a path that is too long; check it, or give the file and its folders shorter names</source>
        <translation>tiene un nombre o una ruta demasiado largos; compruébelo, o acorte los nombres del archivo y de sus carpetas</translation>
    </message>
    <message>
        <source>could not be read ({cause}); check the drive or the connection, then try again</source>
        <translation>no se pudo leer ({cause}); compruebe la unidad o la conexión y vuelva a intentarlo</translation>
    </message>
    <message>
        <source>has no audio track; choose a recording with sound</source>
        <translation>no tiene pista de audio; elija una grabación con sonido</translation>
    </message>
    <message>
        <source>has no audio track {wanted!r}; choose one of: {tracks}</source>
        <translation>no tiene la pista de audio {wanted!r}; elija una de estas: {tracks}</translation>
    </message>
    <message>
        <source>track {number} is in a format that cannot be decoded; export it as WAV or MP3</source>
        <translation>la pista {number} tiene un formato que no se puede decodificar; expórtela como WAV o MP3</translation>
    </message>
    <message numerus="yes">
        <source>has {channels} channels, past the limit of {limit}; export the ones with speech</source>
        <translation>
            <numerusform>tiene {channels} canal, más que el límite de {limit}; exporte los que tengan voz</numerusform>
            <numerusform>tiene {channels} canales, más que el límite de {limit}; exporte los que tengan voz</numerusform>
        </translation>
    </message>
    <message>
        <source>has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz</source>
        <translation>tiene una frecuencia de muestreo de {rate:,} Hz, fuera de los límites de {lowest:,} a {highest:,} Hz; expórtelo a 48 000 Hz</translation>
    </message>
    <message>
        <source>it became shorter while it was being read</source>
        <translation>se acortó mientras se leía</translation>
    </message>
    <message>
        <source>The recording is damaged at {start}; words may be missing there.</source>
        <translation>La grabación está dañada en {start}; pueden faltar palabras ahí.</translation>
    </message>
    <message>
        <source>The recording is damaged from {start} to {end}; words may be missing there.</source>
        <translation>La grabación está dañada de {start} a {end}; pueden faltar palabras ahí.</translation>
    </message>
    <message>
        <source>Sound is missing at {start}: it was lost, or never recorded.</source>
        <translation>Falta sonido en {start}: se perdió o nunca se grabó.</translation>
    </message>
    <message>
        <source>Sound is missing from {start} to {end}: it was lost, or never recorded.</source>
        <translation>Falta sonido de {start} a {end}: se perdió o nunca se grabó.</translation>
    </message>
    <message>
        <source>The recording is cut off at {start}: the rest of the file is missing.</source>
        <translation>La grabación se corta en {start}: falta el resto del archivo.</translation>
    </message>
    <message>
        <source>No speech was found in audio track {number}. Choose another track of this recording: {tracks}.</source>
        <translation>No se encontró voz en la pista de audio {number}. Elija otra pista de esta grabación: {tracks}.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>No se encontró ningún micrófono. Conecte uno y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The chosen microphone was not found. Plug it in, or choose another.</source>
        <translation>No se encontró el micrófono elegido. Conéctelo o elija otro.</translation>
    </message>
    <message>
        <source>The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system&apos;s privacy settings, and close any program that keeps it to itself.</source>
        <translation>No se puede abrir el micrófono «{name}». Permita que Offscribe lo use en la configuración de privacidad del sistema y cierre los programas que lo usen en exclusiva.</translation>
    </message>
    <message>
        <source>This system does not let programs record what it is playing.</source>
        <translation>Este sistema no permite que los programas graben lo que reproduce.</translation>
    </message>
    <message>
        <source>The chosen speakers or headphones were not found. Connect them, or choose others.</source>
        <translation>No se encontraron los altavoces o auriculares elegidos. Conéctelos o elija otros.</translation>
    </message>
    <message>
        <source>What the computer is playing cannot be recorded. Check that speakers or headphones are connected and that sound plays.</source>
        <translation>No se puede grabar lo que reproduce el equipo. Compruebe que hay altavoces o auriculares conectados y que se oye el sonido.</translation>
    </message>
    <message>
        <source>The system&apos;s sound server has stopped. Start Offscribe again to use a microphone.</source>
        <translation>El servidor de sonido del sistema se detuvo. Reinicie Offscribe para usar un micrófono.</translation>
    </message>
    <message>
        <source>The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on.</source>
        <translation>Se desconectó el micrófono «{name}». Lo dicho hasta ahora se conserva. Vuelva a conectarlo para continuar.</translation>
    </message>
    <message>
        <source>The speakers were disconnected. What was said so far is kept. Connect them to go on.</source>
        <translation>Se desconectaron los altavoces. Lo dicho hasta ahora se conserva. Conéctelos para continuar.</translation>
    </message>
    <message>
        <source>“{name}” is silent. Check that it is not muted and that Offscribe may use it.</source>
        <translation>«{name}» no capta sonido. Compruebe que no está silenciado y que Offscribe tiene permiso para usarlo.</translation>
    </message>
    <message>
        <source>The computer is playing nothing.</source>
        <translation>El equipo no está reproduciendo nada.</translation>
    </message>
    <message>
        <source>Nothing was recorded for {length}, while the computer slept or stood still.</source>
        <translation>No se grabó nada durante {length}, mientras el equipo estaba suspendido o no respondía.</translation>
    </message>
    <message>
        <source>A sound device was disconnected for {length}.</source>
        <translation>Un dispositivo de sonido estuvo desconectado durante {length}.</translation>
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
        <translation>No se puede guardar la grabación en {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped because it cannot be saved: {reason}.</source>
        <translation>La grabación se detuvo porque no se puede guardar: {reason}.</translation>
    </message>
    <message>
        <source>The recording stopped at the largest size that a file can have.</source>
        <translation>La grabación se detuvo al alcanzar el tamaño máximo de un archivo.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu.</source>
        <translation>Dispositivo {device!r} desconocido: use auto, cpu, directml[:N], cuda[:N] o webgpu.</translation>
    </message>
    <message>
        <source>{problem}. The device auto works without it.</source>
        <translation>{problem}. El dispositivo auto no lo necesita.</translation>
    </message>
    <message>
        <source>This computer has no device {device}: use one that it has ({others}).</source>
        <translation>Este equipo no tiene el dispositivo {device}: use uno de los que tiene ({others}).</translation>
    </message>
    <message>
        <source>The device {device} cannot be used ({problem}): use the device auto.</source>
        <translation>No se puede usar el dispositivo {device} ({problem}): use el dispositivo auto.</translation>
    </message>
    <message>
        <source>CUDA is not installed: replace the package onnxruntime with onnxruntime-gpu</source>
        <translation>CUDA no está instalado: reemplace el paquete onnxruntime por onnxruntime-gpu</translation>
    </message>
    <message>
        <source>DirectML is not installed: it needs Windows and onnxruntime-directml</source>
        <translation>DirectML no está instalado: requiere Windows y onnxruntime-directml</translation>
    </message>
    <message>
        <source>WebGPU is not installed: add the package onnxruntime-ep-webgpu</source>
        <translation>WebGPU no está instalado: agregue el paquete onnxruntime-ep-webgpu</translation>
    </message>
    <message>
        <source>Windows cannot list its graphics adapters, {cause}</source>
        <translation>Windows no puede enumerar sus adaptadores gráficos, {cause}</translation>
    </message>
    <message>
        <source>it is a software adapter, not a GPU</source>
        <translation>es un adaptador de software, no una GPU</translation>
    </message>
    <message>
        <source>DirectML.dll is missing, so reinstall Offscribe</source>
        <translation>falta DirectML.dll, así que reinstale Offscribe</translation>
    </message>
    <message>
        <source>the WebGPU plug-in does not load, {cause}</source>
        <translation>el complemento WebGPU no se carga, {cause}</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>se quedó sin memoria</translation>
    </message>
    <message>
        <source>was reset</source>
        <translation>se restableció</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>se cerró inesperadamente</translation>
    </message>
    <message>
        <source>stopped responding</source>
        <translation>dejó de responder</translation>
    </message>
    <message>
        <source>could not run the model</source>
        <translation>no pudo ejecutar el modelo</translation>
    </message>
    <message>
        <source>gave invalid numbers</source>
        <translation>dio números no válidos</translation>
    </message>
    <message>
        <source>gave other results than the CPU</source>
        <translation>dio resultados distintos a los de la CPU</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>no se pudo iniciar</translation>
    </message>
    <message>
        <source>Dictation is already on in another Offscribe. Turn it off there first.</source>
        <translation>El dictado ya está activado en otro Offscribe. Desactívelo allí primero.</translation>
    </message>
    <message>
        <source>Dictating and repeating need different keys.</source>
        <translation>Dictar y repetir necesitan teclas distintas.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Aún no se ha dictado nada.</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>No se oyó ninguna voz.</translation>
    </message>
    <message>
        <source>Some of the speech could not be transcribed.</source>
        <translation>No se pudo transcribir una parte de lo dicho.</translation>
    </message>
    <message>
        <source>The dictation was stopped after {minutes} minutes.</source>
        <translation>El dictado se detuvo después de {minutes} minutos.</translation>
    </message>
    <message>
        <source>Dictation cannot start, because {folder} cannot be written: {reason}.</source>
        <translation>El dictado no puede iniciarse porque no se puede escribir en {folder}: {reason}.</translation>
    </message>
    <message>
        <source>list the models</source>
        <translation>enumerar los modelos</translation>
    </message>
    <message>
        <source>keep the models</source>
        <translation>guardar los modelos</translation>
    </message>
    <message>
        <source>keep the model {model}</source>
        <translation>guardar el modelo {model}</translation>
    </message>
    <message>
        <source>download the model {model}</source>
        <translation>descargar el modelo {model}</translation>
    </message>
    <message>
        <source>prepare the model {model}</source>
        <translation>preparar el modelo {model}</translation>
    </message>
    <message>
        <source>remove {model}</source>
        <translation>quitar {model}</translation>
    </message>
    <message>
        <source>read the speaker models</source>
        <translation>leer los modelos de hablantes</translation>
    </message>
    <message>
        <source>keep the speaker models</source>
        <translation>guardar los modelos de hablantes</translation>
    </message>
    <message>
        <source>remove the speaker models</source>
        <translation>quitar los modelos de hablantes</translation>
    </message>
    <message>
        <source>cannot be checked ({type}: {cause})</source>
        <translation>no se puede comprobar ({type}: {cause})</translation>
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
        <translation>la biblioteca {library} no se carga ({cause})</translation>
    </message>
    <message>
        <source>Qt does not load, so there is no window ({cause})</source>
        <translation>Qt no se carga, así que no hay ventana ({cause})</translation>
    </message>
    <message>
        <source>files are missing: {files}</source>
        <translation>faltan archivos: {files}</translation>
    </message>
    <message>
        <source>ONNX Runtime {version}, with {providers}</source>
        <translation>ONNX Runtime {version}, con {providers}</translation>
    </message>
    <message>
        <source>conflicting packages overwrite each other: {packages}</source>
        <translation>hay paquetes en conflicto que se sobrescriben entre sí: {packages}</translation>
    </message>
    <message>
        <source>ONNX Runtime does not load ({cause})</source>
        <translation>ONNX Runtime no se carga ({cause})</translation>
    </message>
    <message>
        <source>ONNX Runtime {version} is too old</source>
        <translation>ONNX Runtime {version} es demasiado antiguo</translation>
    </message>
    <message>
        <source>its own DirectML.dll was loaded, {path}</source>
        <translation>se cargó su propio DirectML.dll, {path}</translation>
    </message>
    <message>
        <source>{path} was loaded in place of {own}, and may be too old</source>
        <translation>se cargó {path} en lugar de {own}, y puede ser demasiado antiguo</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>falta {path}</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, with fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} núcleo en uso, con cálculo int8 rápido</numerusform>
            <numerusform>{name}, {cores} núcleos en uso, con cálculo int8 rápido</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {cores} cores in use, without fast int8 products</source>
        <translation>
            <numerusform>{name}, {cores} núcleo en uso, sin cálculo int8 rápido</numerusform>
            <numerusform>{name}, {cores} núcleos en uso, sin cálculo int8 rápido</numerusform>
        </translation>
    </message>
    <message>
        <source>{free} free of {total}</source>
        <translation>{free} libres de {total}</translation>
    </message>
    <message>
        <source>only {free} free of {total}</source>
        <translation>solo {free} libres de {total}</translation>
    </message>
    <message>
        <source>none found, so the CPU does the work</source>
        <translation>no se encontró ninguna, así que la CPU hace el trabajo</translation>
    </message>
    <message>
        <source>{gpu}, is not used: {problem}</source>
        <translation>{gpu}, no se usa: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, is not used: it is a software adapter</source>
        <translation>{gpu}, no se usa: es un adaptador de software</translation>
    </message>
    <message>
        <source>{gpu}, cannot be used: {problem}</source>
        <translation>{gpu}, no se puede usar: {problem}</translation>
    </message>
    <message>
        <source>{gpu}, has failed with {failures}</source>
        <translation>{gpu}, falló con {failures}</translation>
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
        <translation>no se encontró ninguno</translation>
    </message>
    <message>
        <source>Offscribe may not use it</source>
        <translation>Offscribe no tiene permiso para usarlo</translation>
    </message>
    <message>
        <source>Qt&apos;s sound support does not load ({cause})</source>
        <translation>el módulo de sonido de Qt no se carga ({cause})</translation>
    </message>
    <message>
        <source>{where}: {free} free</source>
        <translation>{where}: {free} libres</translation>
    </message>
    <message>
        <source>{where}: only {free} free</source>
        <translation>{where}: solo {free} libres</translation>
    </message>
    <message>
        <source>{where}: cannot write ({cause})</source>
        <translation>{where}: no se puede escribir ({cause})</translation>
    </message>
    <message>
        <source>{where}: cannot write (its drive is not there)</source>
        <translation>{where}: no se puede escribir (falta la unidad)</translation>
    </message>
    <message>
        <source>{model} is here, and takes {size}</source>
        <translation>{model} está aquí y ocupa {size}</translation>
    </message>
    <message>
        <source>{model} is incomplete, or its folder has gone</source>
        <translation>{model} está incompleto, o su carpeta ya no existe</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged</source>
        <translation>{model}: {file} está dañado</translation>
    </message>
    <message>
        <source>{model}, the model in use, is not ready on this computer</source>
        <translation>{model}, el modelo en uso, no está listo en este equipo</translation>
    </message>
    <message>
        <source>{model} is tuned to the CPU in {precision}</source>
        <translation>{model} está optimizado para la CPU en {precision}</translation>
    </message>
    <message>
        <source>{model} is tuned to {gpu} in {precision}</source>
        <translation>{model} está optimizado para {gpu} en {precision}</translation>
    </message>
    <message>
        <source>{run} is right, in {seconds:.1f} s</source>
        <translation>{run} da el texto correcto, en {seconds:.1f} s</translation>
    </message>
    <message>
        <source>{run} gets {percent:.0f}% of the words wrong</source>
        <translation>{run} se equivoca en el {percent:.0f} % de las palabras</translation>
    </message>
    <message>
        <source>driver {version}</source>
        <translation>controlador {version}</translation>
    </message>
    <message>
        <source>{model} in {precision} ({outcome})</source>
        <translation>{model} en {precision} ({outcome})</translation>
    </message>
    <message>
        <source>models in {folder}</source>
        <translation>modelos en {folder}</translation>
    </message>
    <message>
        <source>transcripts in {folder}</source>
        <translation>transcripciones en {folder}</translation>
    </message>
    <message>
        <source>{model} on cpu</source>
        <translation>{model} en cpu</translation>
    </message>
    <message>
        <source>{model} on {device} in {precision}</source>
        <translation>{model} en {device} con {precision}</translation>
    </message>
    <message>
        <source>This model has no attention output, so word times are only estimates.</source>
        <translation>Este modelo no tiene salida de atención, así que los tiempos de las palabras son solo estimaciones.</translation>
    </message>
    <message>
        <source>int8 runs only on the CPU: use fp16 or fp32 on a GPU.</source>
        <translation>int8 solo funciona en la CPU: use fp16 o fp32 en una GPU.</translation>
    </message>
    <message>
        <source>The engine was closed.</source>
        <translation>Se cerró el motor.</translation>
    </message>
    <message>
        <source>The speech engine {failure}, so it was started again.</source>
        <translation>El motor de voz {failure}, así que se inició de nuevo.</translation>
    </message>
    <message>
        <source>The speech engine {failure} again: close other programs or choose a smaller model.</source>
        <translation>El motor de voz {failure} otra vez: cierre otros programas o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>This sounds like speech, but no words could be made out.</source>
        <translation>Parece que alguien habla, pero no se pudo distinguir ninguna palabra.</translation>
    </message>
    <message>
        <source>Speech could not be transcribed here: {cause}.</source>
        <translation>No se pudo transcribir la voz aquí: {cause}.</translation>
    </message>
    <message>
        <source>the model returned no words</source>
        <translation>el modelo no devolvió ninguna palabra</translation>
    </message>
    <message>
        <source>too many attempts failed</source>
        <translation>fallaron demasiados intentos</translation>
    </message>
    <message>
        <source>the runtime failed: {error}</source>
        <translation>el motor de ejecución falló: {error}</translation>
    </message>
    <message>
        <source>{gpu} cannot be used ({problem}), so the CPU does the work.</source>
        <translation>{gpu} no se puede usar ({problem}), así que la CPU hace el trabajo.</translation>
    </message>
    <message>
        <source>{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again.</source>
        <translation>{gpu} ya falló antes con {model}, así que la CPU hace el trabajo; elija {id} para volver a probarla.</translation>
    </message>
    <message>
        <source>{gpu} has too little memory for {model}, so the CPU does the work.</source>
        <translation>{gpu} no tiene memoria suficiente para {model}, así que la CPU hace el trabajo.</translation>
    </message>
    <message>
        <source>{gpu} was interrupted while the computer slept, and now carries on.</source>
        <translation>{gpu} se interrumpió mientras el equipo estaba suspendido, y ahora continúa.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues on the CPU.</source>
        <translation>{gpu} {failure}, así que el trabajo continúa en la CPU.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in smaller batches.</source>
        <translation>{gpu} {failure}, así que el trabajo continúa en lotes más pequeños.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so the work continues in full precision.</source>
        <translation>{gpu} {failure}, así que el trabajo continúa con precisión completa.</translation>
    </message>
    <message>
        <source>{gpu} {failure}, so it is tried once more.</source>
        <translation>{gpu} {failure}, así que se intenta una vez más.</translation>
    </message>
    <message>
        <source>{path} is from a later Offscribe: update Offscribe, or delete that file.</source>
        <translation>{path} es de una versión posterior de Offscribe: actualice Offscribe o elimine ese archivo.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): check that folder.</source>
        <translation>No se puede escribir {path} ({cause}): compruebe esa carpeta.</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>La GPU</translation>
    </message>
    <message>
        <source>The GPU ({name})</source>
        <translation>La GPU ({name})</translation>
    </message>
    <message>
        <source>{failure} (error {code})</source>
        <translation>{failure} (error {code})</translation>
    </message>
    <message>
        <source>a software adapter, which auto never takes</source>
        <translation>un adaptador de software, que auto nunca elige</translation>
    </message>
    <message>
        <source>{failure} with {model} in {precision}</source>
        <translation>{failure} con {model} en {precision}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>{provider} finds no GPU</source>
        <translation>{provider} no encuentra ninguna GPU</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text} (details in {log})</source>
        <translation>Error inesperado {kind}: {text} (detalles en {log})</translation>
    </message>
    <message>
        <source>Unexpected {kind}: {text}</source>
        <translation>Error inesperado {kind}: {text}</translation>
    </message>
    <message>
        <source>{host} has no model at its revision {revision!r}; check that branch, tag or commit</source>
        <translation>{host} no tiene ningún modelo en la revisión {revision!r}; compruebe esa rama, etiqueta o commit</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that it is not there (HTTP 404)</source>
        <translation>el hub, o un filtro intermedio, indica que no está allí (HTTP 404)</translation>
    </message>
    <message>
        <source>the hub, or a filter in front of it, says that {file} is not there (HTTP 404)</source>
        <translation>el hub, o un filtro intermedio, indica que {file} no está allí (HTTP 404)</translation>
    </message>
    <message>
        <source>{host} is blocked here or refuses it (HTTP {status}); try another network</source>
        <translation>{host} está bloqueado aquí o rechaza la descarga (HTTP {status}); pruebe con otra red</translation>
    </message>
    <message>
        <source>{host} is not serving it (HTTP {status}); try again later</source>
        <translation>{host} no lo ofrece en este momento (HTTP {status}); inténtelo más tarde</translation>
    </message>
    <message>
        <source>a web page answers in place of {host}, so this network blocks it or wants you to sign in; open it in a browser and try again</source>
        <translation>responde una página web en lugar de {host}, así que esta red lo bloquea o pide iniciar sesión; ábralo en un navegador y vuelva a intentarlo</translation>
    </message>
    <message>
        <source>the certificate of {host} is not trusted ({reason}); check this computer&apos;s clock and, if your network inspects traffic, have its certificate added to the system&apos;s certificate store</source>
        <translation>el certificado de {host} no es de confianza ({reason}); compruebe el reloj de este equipo y, si su red inspecciona el tráfico, pida que se agregue su certificado al almacén de certificados del sistema</translation>
    </message>
    <message>
        <source>the proxy blocks {host} (HTTP {status}); ask for it to be allowed</source>
        <translation>el proxy bloquea {host} (HTTP {status}); pida que se permita</translation>
    </message>
    <message>
        <source>the address of the proxy or hub is unusable; a proxy must be like http://host:port</source>
        <translation>la dirección del proxy o del hub no es válida; un proxy debe tener la forma http://host:puerto</translation>
    </message>
    <message>
        <source>{host} cannot be reached ({reason}); check the internet connection</source>
        <translation>no se puede acceder a {host} ({reason}); compruebe la conexión a Internet</translation>
    </message>
    <message>
        <source>{host} cannot be reached through the proxy ({reason}); check the internet connection</source>
        <translation>no se puede acceder a {host} a través del proxy ({reason}); compruebe la conexión a Internet</translation>
    </message>
    <message>
        <source>{host} does not answer; check the connection and try again</source>
        <translation>{host} no responde; compruebe la conexión y vuelva a intentarlo</translation>
    </message>
    <message>
        <source>the connection to {host} keeps breaking; try again, and it will resume</source>
        <translation>la conexión con {host} se corta una y otra vez; vuelva a intentarlo y la descarga se reanudará</translation>
    </message>
    <message>
        <source>{host} sent the wrong part of {file}; try another network</source>
        <translation>{host} envió una parte equivocada de {file}; pruebe con otra red</translation>
    </message>
    <message>
        <source>{file} arrives incomplete; try again, and it will resume</source>
        <translation>{file} llega incompleto; vuelva a intentarlo y la descarga se reanudará</translation>
    </message>
    <message>
        <source>{file} arrives damaged, so something on this network alters it; try another network</source>
        <translation>{file} llega dañado, así que algo lo altera en esta red; pruebe con otra red</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check the path.</source>
        <translation>No se puede leer {path} ({cause}): compruebe la ruta.</translation>
    </message>
    <message>
        <source>{path} is not an ONNX model, or is cut short: get that file again.</source>
        <translation>{path} no es un modelo ONNX, o está incompleto: vuelva a obtener ese archivo.</translation>
    </message>
    <message>
        <source>The input {name} is not a tensor, so this graph can be listed but not run.</source>
        <translation>La entrada {name} no es un tensor, así que este grafo se puede mostrar, pero no ejecutar.</translation>
    </message>
    <message>
        <source>{key!r} is not a key: write it like ctrl+alt+space or f9.</source>
        <translation>{key!r} no es una tecla: escriba algo como ctrl+alt+space o f9.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key.</source>
        <translation>Ctrl, Alt, Mayús y la tecla Windows no se pueden usar solas. Agregue otra tecla.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>{key} se necesita para escribir. Agregue Ctrl o Alt, o use una tecla de función.</translation>
    </message>
    <message>
        <source>{key} is taken by the system or another program. Choose another key.</source>
        <translation>El sistema u otro programa ya usa {key}. Elija otra tecla.</translation>
    </message>
    <message>
        <source>This keyboard layout has no {key}. Choose another key.</source>
        <translation>Esta distribución de teclado no tiene {key}. Elija otra tecla.</translation>
    </message>
    <message>
        <source>There is no desktop to type into: DISPLAY names no X server that answers.</source>
        <translation>No hay un escritorio en el que escribir: DISPLAY no indica ningún servidor X que responda.</translation>
    </message>
    <message>
        <source>On macOS, Offscribe cannot have a key that works in other programs.</source>
        <translation>En macOS, Offscribe no puede tener una tecla que funcione en otros programas.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe have a key that works in other programs.</source>
        <translation>Este escritorio no permite que Offscribe tenga una tecla que funcione en otros programas.</translation>
    </message>
    <message>
        <source>The desktop did not give Offscribe its keys.</source>
        <translation>El escritorio no concedió a Offscribe sus teclas.</translation>
    </message>
    <message>
        <source>This desktop does not let Offscribe type into other programs.</source>
        <translation>Este escritorio no permite que Offscribe escriba en otros programas.</translation>
    </message>
    <message>
        <source>That program runs as administrator, so Windows does not let Offscribe type into it.</source>
        <translation>Ese programa se ejecuta como administrador, así que Windows no permite que Offscribe escriba en él.</translation>
    </message>
    <message>
        <source>The system did not let the text through.</source>
        <translation>El sistema no dejó pasar el texto.</translation>
    </message>
    <message>
        <source>Another window came to the front, so the text was not typed there.</source>
        <translation>Otra ventana pasó al primer plano, así que el texto no se escribió allí.</translation>
    </message>
    <message>
        <source>No window was ready for the text.</source>
        <translation>No había ninguna ventana lista para recibir el texto.</translation>
    </message>
    <message>
        <source>Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed.</source>
        <translation>Ctrl, Alt, Mayús o la tecla Windows seguía presionada, así que no se escribió el texto.</translation>
    </message>
    <message>
        <source>That program did not take the text.</source>
        <translation>Ese programa no aceptó el texto.</translation>
    </message>
    <message>
        <source>The clipboard cannot be used.</source>
        <translation>No se puede usar el portapapeles.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: {reason}.</source>
        <translation>{path}: no se puede escribir en la biblioteca: {reason}.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be written: the disk is full.</source>
        <translation>{path}: no se puede escribir en la biblioteca: el disco está lleno.</translation>
    </message>
    <message>
        <source>{path}: the library is damaged. Move it away to start a new one.</source>
        <translation>{path}: la biblioteca está dañada. Muévala a otro lugar para empezar una nueva.</translation>
    </message>
    <message>
        <source>{path}: the library&apos;s transcript of {name} is damaged. Remove it from the list in the window, then transcribe the recording again.</source>
        <translation>{path}: la transcripción de {name} está dañada en la biblioteca. Quítela de la lista de la ventana y vuelva a transcribir la grabación.</translation>
    </message>
    <message>
        <source>The library has been closed.</source>
        <translation>Se cerró la biblioteca.</translation>
    </message>
    <message>
        <source>{path}: still holds deleted text: {reason}. Delete it.</source>
        <translation>{path}: aún contiene texto eliminado: {reason}. Elimine ese archivo.</translation>
    </message>
    <message>
        <source>The transcript has been deleted from the library.</source>
        <translation>La transcripción se eliminó de la biblioteca.</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {reason}.</source>
        <translation>{name}: no se puede leer: {reason}.</translation>
    </message>
    <message>
        <source>{name}: is not the recording that was transcribed, or has changed since.</source>
        <translation>{name}: no es la grabación que se transcribió, o ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>That is too much to search for: give at most {limit} words.</source>
        <translation>La búsqueda es demasiado larga: escriba {limit} palabras como máximo.</translation>
    </message>
    <message>
        <source>{path}: the settings cannot be saved: {reason}.</source>
        <translation>{path}: no se puede guardar la configuración: {reason}.</translation>
    </message>
    <message>
        <source>{model}: the model does not load ({cause}); use another model.</source>
        <translation>{model}: el modelo no se carga ({cause}); use otro modelo.</translation>
    </message>
    <message>
        <source>There is no model folder {name!r}: check the path, or give a size such as small.</source>
        <translation>No existe la carpeta de modelo {name!r}: compruebe la ruta o indique un tamaño, como small.</translation>
    </message>
    <message>
        <source>{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors.</source>
        <translation>{path} es un archivo, no un modelo: indique un tamaño, como small, o una carpeta con config.json y model.safetensors.</translation>
    </message>
    <message>
        <source>{model} has no config.json: choose the folder that holds config.json and model.safetensors.</source>
        <translation>{model} no tiene config.json: elija la carpeta que contiene config.json y model.safetensors.</translation>
    </message>
    <message>
        <source>{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small.</source>
        <translation>{model} es un modelo {model_type!r}, y Offscribe solo ejecuta Whisper y Parakeet: pruebe con small.</translation>
    </message>
    <message>
        <source>{model} has no model.safetensors: use a model in the Transformers safetensors format.</source>
        <translation>{model} no tiene model.safetensors: use un modelo en el formato safetensors de Transformers.</translation>
    </message>
    <message>
        <source>{model}: {file} does not list the files with the weights; get the model again.</source>
        <translation>{model}: {file} no enumera los archivos de los pesos; vuelva a obtener el modelo.</translation>
    </message>
    <message>
        <source>{model} lacks {file}, a part of its weights: get the model again.</source>
        <translation>A {model} le falta {file}, una parte de sus pesos: vuelva a obtener el modelo.</translation>
    </message>
    <message>
        <source>{model} has no tokenizer.json (nor vocab.json and merges.txt): put its files in a folder with the tokenizer.json of the model that it was trained from.</source>
        <translation>{model} no tiene tokenizer.json (ni vocab.json y merges.txt): ponga sus archivos en una carpeta con el tokenizer.json del modelo a partir del cual se entrenó.</translation>
    </message>
    <message>
        <source>{model} is only a LoRA adapter: merge it into its base model, and use the merged folder.</source>
        <translation>{model} es solo un adaptador LoRA: fusiónelo con su modelo base y use la carpeta resultante.</translation>
    </message>
    <message>
        <source>{model} is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} es un modelo de CTranslate2 (faster-whisper), que Offscribe no puede leer: use el modelo de Transformers del que procede.</translation>
    </message>
    <message>
        <source>{model} is a whisper.cpp model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} es un modelo de whisper.cpp, que Offscribe no puede leer: use el modelo de Transformers del que procede.</translation>
    </message>
    <message>
        <source>{model} is an MLX model, which Offscribe cannot read: use the Transformers model that it was made from.</source>
        <translation>{model} es un modelo de MLX, que Offscribe no puede leer: use el modelo de Transformers del que procede.</translation>
    </message>
    <message>
        <source>{model} has its weights only as PyTorch .bin files: save it with Transformers&apos; save_pretrained, which writes model.safetensors.</source>
        <translation>{model} solo tiene sus pesos en archivos .bin de PyTorch: guárdelo con save_pretrained de Transformers, que escribe model.safetensors.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.</source>
        <translation>{folder} contiene varios modelos de sherpa-onnx ({names}): guarde cada uno en su propia carpeta.</translation>
    </message>
    <message>
        <source>{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own.</source>
        <translation>{folder} contiene varios modelos de sherpa-onnx (uno sin nombre, {names}): guarde cada uno en su propia carpeta.</translation>
    </message>
    <message>
        <source>{folder} lacks {file}: copy in all of the model&apos;s files.</source>
        <translation>Falta {file} en {folder}: copie allí todos los archivos del modelo.</translation>
    </message>
    <message>
        <source>There is no {file} in {folder}: the speaker models&apos; folder must hold segmentation.onnx and embedding.onnx.</source>
        <translation>Falta {file} en {folder}: la carpeta de los modelos de hablantes debe contener segmentation.onnx y embedding.onnx.</translation>
    </message>
    <message>
        <source>Cannot read the model in {folder}: {reason}.</source>
        <translation>No se puede leer el modelo de {folder}: {reason}.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({reason}): check that file.</source>
        <translation>{file} no se puede leer ({reason}): compruebe ese archivo.</translation>
    </message>
    <message>
        <source>{file} is cut short or damaged: get that file again.</source>
        <translation>{file} está incompleto o dañado: vuelva a obtener ese archivo.</translation>
    </message>
    <message>
        <source>{file} is a web page, not the file itself: download it with the page&apos;s download button.</source>
        <translation>{file} es una página web, no el archivo en sí: descárguelo con el botón de descarga de la página.</translation>
    </message>
    <message>
        <source>{model}: {file} is damaged (it is not a JSON object); get that file again.</source>
        <translation>{model}: {file} está dañado (no es un objeto JSON); vuelva a obtener ese archivo.</translation>
    </message>
    <message>
        <source>{file} of the model {model} is damaged; fetching it again.</source>
        <translation>El archivo {file} del modelo {model} está dañado; se está descargando de nuevo.</translation>
    </message>
    <message>
        <source>{file} of the model {model} was damaged on disk: try again to fetch it anew.</source>
        <translation>El archivo {file} del modelo {model} se dañó en el disco: vuelva a intentarlo para descargarlo de nuevo.</translation>
    </message>
    <message>
        <source>The model {model} is missing or damaged, and a request never starts a download: download it first.</source>
        <translation>El modelo {model} falta o está dañado, y una solicitud nunca inicia una descarga: descárguelo primero.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}.</source>
        <translation>No se puede descargar el modelo {model}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>No se puede descargar el modelo {model}: {reason}. O bien descargue {files} manualmente de {page} y póngalos en {folder}</translation>
    </message>
    <message>
        <source>Cannot download the model {model}: {reason}. Your copy of {flaw} Or fetch {files} by hand from {page} and put them in {folder}</source>
        <translation>No se puede descargar el modelo {model}: {reason}. Su archivo {flaw} O bien descargue {files} manualmente de {page} y póngalos en {folder}</translation>
    </message>
    <message>
        <source>The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe.</source>
        <translation>No se pueden reemplazar los grafos dañados de {folder}: cierre las demás instancias de Offscribe.</translation>
    </message>
    <message>
        <source>Not enough memory to prepare the model {model}: close other programs or choose a smaller model.</source>
        <translation>No hay memoria suficiente para preparar el modelo {model}: cierre otros programas o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>{model} is being downloaded or prepared: stop that, or wait, and remove it then.</source>
        <translation>{model} se está descargando o preparando: detenga la operación o espere, y quítelo después.</translation>
    </message>
    <message>
        <source>The speaker models are being downloaded: stop that, or wait, and remove them then.</source>
        <translation>Los modelos de hablantes se están descargando: detenga la descarga o espere, y quítelos después.</translation>
    </message>
    <message>
        <source>The model {model} must be prepared anew, and its weights were freed; fetching them again.</source>
        <translation>Hay que volver a preparar el modelo {model}, y sus pesos se liberaron; se están descargando de nuevo.</translation>
    </message>
    <message>
        <source>The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}.</source>
        <translation>El modelo {model!r:.100} no está en este equipo: descárguelo en Offscribe o use uno de estos: {names}.</translation>
    </message>
    <message>
        <source>{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune.</source>
        <translation>{path} no es de un modelo Parakeet TDT ({cause}): use nvidia/parakeet-tdt-0.6b-v3 o una versión ajustada de él.</translation>
    </message>
    <message>
        <source>{folder}: {tensor} is missing or does not fit config.json; take all files from the same model.</source>
        <translation>{folder}: {tensor} falta o no coincide con config.json; tome todos los archivos del mismo modelo.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: take all files from the same model.</source>
        <translation>{path} está dañado o es de otro modelo: tome todos los archivos del mismo modelo.</translation>
    </message>
    <message>
        <source>The model {model} cannot translate: use small, medium or large-v3.</source>
        <translation>El modelo {model} no puede traducir: use small, medium o large-v3.</translation>
    </message>
    <message>
        <source>The model {model} knows only English: use a multilingual one, such as small.</source>
        <translation>El modelo {model} solo sabe inglés: use uno multilingüe, como small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use a multilingual one, such as small.</source>
        <translation>El modelo {model} no conoce este idioma ({language}): use uno multilingüe, como small.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}: use {instead}.</source>
        <translation>El modelo {model} no conoce este idioma ({language}): use {instead}.</translation>
    </message>
    <message>
        <source>The model {model} takes no initial prompt: leave it out, or use another model.</source>
        <translation>El modelo {model} no admite un contexto inicial: omítalo o use otro modelo.</translation>
    </message>
    <message>
        <source>The model {model} has no beam search: use one beam, or another model.</source>
        <translation>El modelo {model} no tiene búsqueda en haz: use un tamaño de haz de 1 u otro modelo.</translation>
    </message>
    <message>
        <source>Using the model {model}, the best on this computer for this speech and these options.</source>
        <translation>Se usa el modelo {model}, el mejor de este equipo para este audio y estas opciones.</translation>
    </message>
    <message>
        <source>The model {model} does not know {language}, so {other} transcribed that speech.</source>
        <translation>El modelo {model} no conoce este idioma ({language}), así que {other} transcribió esa parte.</translation>
    </message>
    <message>
        <source>The recognizer was closed.</source>
        <translation>Se cerró el reconocedor.</translation>
    </message>
    <message>
        <source>{name}: has sound of its own on one channel only; label its speakers by voice</source>
        <translation>{name}: solo un canal tiene sonido propio; identifique a los hablantes por voz</translation>
    </message>
    <message>
        <source>Only one channel has speech of its own: to tell people apart, label the speakers by voice.</source>
        <translation>Solo un canal tiene voz propia: para distinguir a las personas, identifique a los hablantes por voz.</translation>
    </message>
    <message>
        <source>The speakers are not labelled. {problem}</source>
        <translation>Los hablantes no están identificados. {problem}</translation>
    </message>
    <message>
        <source>The speaker models in {folder} cannot be loaded: fetch them again.</source>
        <translation>No se pueden cargar los modelos de hablantes de {folder}: vuelva a descargarlos.</translation>
    </message>
    <message>
        <source>There was not enough memory: close other programs and try again.</source>
        <translation>No hubo memoria suficiente: cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The speaker models stopped ({cause}): check that they are the right two files, and try again.</source>
        <translation>Los modelos de hablantes se detuvieron ({cause}): compruebe que son los dos archivos correctos y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe.</source>
        <translation>Reinstale Offscribe.</translation>
    </message>
    <message>
        <source>Reinstall Offscribe. If that does not help, install Microsoft&apos;s Visual C++ runtime.</source>
        <translation>Reinstale Offscribe. Si eso no ayuda, instale el runtime de Microsoft Visual C++.</translation>
    </message>
    <message>
        <source>Install 1.24.4 or later.</source>
        <translation>Instale la versión 1.24.4 o posterior.</translation>
    </message>
    <message>
        <source>Update the graphics driver. The CPU works meanwhile.</source>
        <translation>Actualice el controlador de gráficos. Mientras tanto, la CPU hace el trabajo.</translation>
    </message>
    <message>
        <source>Install that to use this GPU. The CPU works meanwhile.</source>
        <translation>Instálelo para usar esta GPU. Mientras tanto, la CPU hace el trabajo.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or choose the device {device} to try it again.</source>
        <translation>Actualice el controlador de gráficos, o elija el dispositivo {device} para volver a probarlo.</translation>
    </message>
    <message>
        <source>To record, plug one in, and allow it in the privacy settings.</source>
        <translation>Para grabar, conecte uno y permita su uso en la configuración de privacidad.</translation>
    </message>
    <message>
        <source>Allow that in the system&apos;s privacy settings.</source>
        <translation>Permítalo en la configuración de privacidad del sistema.</translation>
    </message>
    <message>
        <source>To record, install the system&apos;s sound libraries, or reinstall Offscribe.</source>
        <translation>Para grabar, instale las bibliotecas de sonido del sistema o reinstale Offscribe.</translation>
    </message>
    <message>
        <source>Allow writing there, or choose another folder.</source>
        <translation>Permita la escritura allí o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Free some space, or remove a model that you do not use.</source>
        <translation>Libere espacio o quite un modelo que no use.</translation>
    </message>
    <message>
        <source>Choose another model or models folder.</source>
        <translation>Elija otro modelo u otra carpeta de modelos.</translation>
    </message>
    <message>
        <source>Get the model again, or use another. If all models fail, reinstall Offscribe.</source>
        <translation>Vuelva a obtener el modelo o use otro. Si fallan todos los modelos, reinstale Offscribe.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or use the device cpu.</source>
        <translation>Actualice el controlador de gráficos o use el dispositivo cpu.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a smaller model or the device cpu.</source>
        <translation>Cierre los programas que usen la GPU, o elija un modelo más pequeño o el dispositivo cpu.</translation>
    </message>
    <message>
        <source>Close other programs. {otherwise}</source>
        <translation>Cierre otros programas. {otherwise}</translation>
    </message>
    <message>
        <source>That is usual for a model made for another language. Else: {otherwise}</source>
        <translation>Es normal en un modelo hecho para otro idioma. Si no es el caso: {otherwise}</translation>
    </message>
    <message>
        <source>Port {port} is in use, perhaps by another Offscribe: close that program, or choose another port.</source>
        <translation>El puerto {port} está en uso, quizá por otro Offscribe: cierre ese programa o elija otro puerto.</translation>
    </message>
    <message>
        <source>The system does not let Offscribe use port {port}: choose another port.</source>
        <translation>El sistema no permite que Offscribe use el puerto {port}: elija otro puerto.</translation>
    </message>
    <message>
        <source>{port} is not a port: choose a number up to {highest}.</source>
        <translation>{port} no es un puerto: elija un número hasta {highest}.</translation>
    </message>
    <message>
        <source>Cannot listen on {host} ({cause}): give an address of this computer.</source>
        <translation>No se puede escuchar en {host} ({cause}): indique una dirección de este equipo.</translation>
    </message>
    <message>
        <source>{origin!r} is not an origin: write it like app://obsidian.md or http://localhost:3000, with no path.</source>
        <translation>{origin!r} no es un origen: escriba algo como app://obsidian.md o http://localhost:3000, sin ruta.</translation>
    </message>
    <message>
        <source>A request failed: {cause}</source>
        <translation>Una solicitud falló: {cause}</translation>
    </message>
    <message>
        <source>A request failed with an unexpected error: see faults.log in the log folder.</source>
        <translation>Una solicitud falló con un error inesperado: consulte faults.log en la carpeta de registros.</translation>
    </message>
    <message>
        <source>this folder could not be listed a moment ago; try again</source>
        <translation>hace un momento no se pudo leer el contenido de esta carpeta; vuelva a intentarlo</translation>
    </message>
    <message>
        <source>changed while it was being transcribed; try again</source>
        <translation>cambió mientras se transcribía; vuelva a intentarlo</translation>
    </message>
    <message numerus="yes">
        <source>Offscribe has stopped on this recording {count} times; check that it plays</source>
        <translation>
            <numerusform>Offscribe se detuvo {count} vez con esta grabación; compruebe que se reproduce</numerusform>
            <numerusform>Offscribe se detuvo {count} veces con esta grabación; compruebe que se reproduce</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} cannot be reached. Connect its drive again.</source>
        <translation>No se puede acceder a {folder}. Vuelva a conectar su unidad.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full. Make room on it.</source>
        <translation>El disco que contiene {folder} está lleno. Libere espacio en él.</translation>
    </message>
    <message>
        <source>Another Offscribe is transcribing the same recording.</source>
        <translation>Otro Offscribe está transcribiendo la misma grabación.</translation>
    </message>
    <message>
        <source>{folder} cannot be reached. It is watched again once it is back.</source>
        <translation>No se puede acceder a {folder}. Se volverá a vigilar cuando esté disponible.</translation>
    </message>
    <message>
        <source>{name} has no sound at that time.</source>
        <translation>{name} no tiene sonido en ese momento.</translation>
    </message>
    <message>
        <source>That much of {name} does not fit into a WAV file.</source>
        <translation>Un fragmento tan largo de {name} no cabe en un archivo WAV.</translation>
    </message>
    <message>
        <source>{name} exists already. Choose another name.</source>
        <translation>{name} ya existe. Elija otro nombre.</translation>
    </message>
    <message>
        <source>There is no transcript to export yet.</source>
        <translation>Aún no hay ninguna transcripción que exportar.</translation>
    </message>
    <message>
        <source>{path} is the file that was read, and is never changed. Choose another folder or format.</source>
        <translation>{path} es el archivo de origen, y nunca se modifica. Elija otra carpeta u otro formato.</translation>
    </message>
    <message>
        <source>{name!r} cannot be the name of a file: leave out \ / : * ? &quot; &lt; &gt; and |.</source>
        <translation>{name!r} no puede ser un nombre de archivo: no use \ / : * ? &quot; &lt; &gt; ni |.</translation>
    </message>
    <message>
        <source>{folder} is read-only. Choose another output folder.</source>
        <translation>{folder} es de solo lectura. Elija otra carpeta de destino.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Choose another output folder.</source>
        <translation>No se puede escribir {path}: {reason}. Elija otra carpeta de destino.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder.</source>
        <translation>No se puede escribir {path}: {reason}. Cierre los programas que lo tengan abierto o elija otra carpeta de destino.</translation>
    </message>
    <message>
        <source>{path} leads to a recording or a device, and is never replaced. Choose another folder.</source>
        <translation>{path} lleva a una grabación o a un dispositivo, y nunca se reemplaza. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its name is too long. Give the recording a shorter name.</source>
        <translation>No se puede escribir {path}: su nombre es demasiado largo. Acorte el nombre de la grabación.</translation>
    </message>
    <message>
        <source>{path} cannot be written: its folder&apos;s name is too long. Choose another output folder.</source>
        <translation>No se puede escribir {path}: el nombre de su carpeta es demasiado largo. Elija otra carpeta de destino.</translation>
    </message>
    <message>
        <source>{name} was edited by hand, and the files written now lack those edits. Corrections made in Offscribe&apos;s window reach every format.</source>
        <translation>{name} se editó a mano, y los archivos recién escritos no incluyen esos cambios. Las correcciones hechas en la ventana de Offscribe llegan a todos los formatos.</translation>
    </message>
    <message numerus="yes">
        <source>Unfinished jobs that this version of Offscribe cannot read: {count}. They stay in the library, but are not in the list. Add their recordings again to transcribe them.</source>
        <translation>
            <numerusform>Esta versión de Offscribe no puede leer {count} tarea sin terminar. Sigue en la biblioteca, pero no aparece en la lista. Vuelva a agregar su grabación para transcribirla.</numerusform>
            <numerusform>Esta versión de Offscribe no puede leer {count} tareas sin terminar. Siguen en la biblioteca, pero no aparecen en la lista. Vuelva a agregar sus grabaciones para transcribirlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{path} is damaged or unreadable, so the default settings are used: correct or delete that file.</source>
        <translation>{path} está dañado o no se puede leer, así que se usa la configuración predeterminada: corrija o elimine ese archivo.</translation>
    </message>
    <message>
        <source>{gpu} is slower than the CPU with {model}, so the CPU does the work from now on.</source>
        <translation>{gpu} es más lenta que la CPU con {model}, así que la CPU hará el trabajo a partir de ahora.</translation>
    </message>
    <message>
        <source>slower than the CPU with {model}</source>
        <translation>más lenta que la CPU con {model}</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: get that file again.</source>
        <translation>{path} falta o está dañado: vuelva a obtener ese archivo.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check that its disk is there.</source>
        <translation>No se puede leer {path} ({cause}): compruebe que su disco está conectado.</translation>
    </message>
    <message>
        <source>{path}: the file is cut off; fetch the model again.</source>
        <translation>{path}: el archivo está incompleto; vuelva a descargar el modelo.</translation>
    </message>
    <message>
        <source>{path}: {tensor} holds NaN or infinity, so the file or its training went wrong.</source>
        <translation>{path}: {tensor} contiene NaN o infinito, así que algo falló en el archivo o en su entrenamiento.</translation>
    </message>
    <message>
        <source>{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from.</source>
        <translation>{path} está cuantizado ({dtype}): use el modelo fp32, fp16 o bf16 del que procede.</translation>
    </message>
    <message>
        <source>{folder} holds a LoRA adapter that is not merged: merge it, and save it again.</source>
        <translation>{folder} contiene un adaptador LoRA sin fusionar: fusiónelo y guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({cause}): check its name.</source>
        <translation>No se puede leer {path} ({cause}): compruebe su nombre.</translation>
    </message>
    <message>
        <source>{path} cannot be read (it is a folder): check its name.</source>
        <translation>No se puede leer {path} (es una carpeta): compruebe su nombre.</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes:g} MB: check that it is the right file, or split it.</source>
        <translation>{path} ocupa más de {megabytes:g} MB: compruebe que es el archivo correcto, o divídalo.</translation>
    </message>
    <message>
        <source>{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8.</source>
        <translation>{path} es un documento de Word, de Excel u otro documento comprimido: guárdelo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a Word or Excel document: save it as plain text in UTF-8.</source>
        <translation>{path} es un documento de Word o Excel: guárdelo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a PDF document: save it as plain text in UTF-8.</source>
        <translation>{path} es un documento PDF: guárdelo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a rich text document: save it as plain text in UTF-8.</source>
        <translation>{path} es un documento de texto enriquecido: guárdelo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8.</source>
        <translation>{path} no es un archivo de texto, o se desconoce su codificación: guárdelo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right and save it as UTF-8: in Notepad that is File &gt; Save as &gt; Encoding, and in Excel the type CSV UTF-8.</source>
        <translation>{path} no es Unicode, así que se leyó como {encoding}. Si hay letras incorrectas, ábralo donde se vea bien y guárdelo como UTF-8: en el Bloc de notas, con Archivo &gt; Guardar como &gt; Codificación, y en Excel, con el tipo CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {highest}, not {value!r}.</source>
        <translation>{name} debe ser un número entero de 1 a {highest}, no {value!r}.</translation>
    </message>
    <message>
        <source>max_duration must be from 0.5 to {highest:g} seconds, not {value!r}.</source>
        <translation>max_duration debe ser de 0.5 a {highest:g} segundos, no {value!r}.</translation>
    </message>
    <message>
        <source>min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}.</source>
        <translation>min_duration debe ser de 0 a {highest:g} segundos (max_duration), no {value!r}.</translation>
    </message>
    <message>
        <source>max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}.</source>
        <translation>max_reading_speed debe ser de 1 a {highest:g} caracteres por segundo, no {value!r}.</translation>
    </message>
    <message>
        <source>min_gap must be from 0 to {highest:g} seconds, not {value!r}.</source>
        <translation>min_gap debe ser de 0 a {highest:g} segundos, no {value!r}.</translation>
    </message>
    <message>
        <source>A subtitle must start before it ends, and not before the recording.</source>
        <translation>Un subtítulo debe empezar antes de terminar, y no antes que la grabación.</translation>
    </message>
    <message>
        <source>A segment can be split only between two pieces of its text.</source>
        <translation>Un segmento solo se puede dividir entre dos partes de su texto.</translation>
    </message>
    <message>
        <source>A segment must start before it ends, and stay between its neighbours.</source>
        <translation>Un segmento debe empezar antes de terminar, y quedar entre el anterior y el siguiente.</translation>
    </message>
    <message>
        <source>{path} is a folder or a device: give the name of a file.</source>
        <translation>{path} es una carpeta o un dispositivo: indique el nombre de un archivo.</translation>
    </message>
    <message>
        <source>{path} may be a recording, and is never replaced: choose another name.</source>
        <translation>{path} puede ser una grabación, y nunca se reemplaza: elija otro nombre.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}): free it, or choose another place.</source>
        <translation>No se puede escribir {path} ({cause}): libérelo o elija otra ubicación.</translation>
    </message>
    <message>
        <source>{path} is not JSON ({cause}): load a transcript that was saved as json.</source>
        <translation>{path} no es JSON ({cause}): cargue una transcripción guardada como json.</translation>
    </message>
    <message>
        <source>This is not an Offscribe transcript: it has no format_version.</source>
        <translation>Esto no es una transcripción de Offscribe: no tiene format_version.</translation>
    </message>
    <message>
        <source>This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe.</source>
        <translation>Esta transcripción tiene la versión de formato {version}, y este Offscribe lee hasta la {supported}: actualice Offscribe.</translation>
    </message>
    <message>
        <source>This transcript is damaged ({cause}): write it again.</source>
        <translation>Esta transcripción está dañada ({cause}): vuelva a generarla.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing</source>
        <translation>falta &quot;{name}&quot;</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a number</source>
        <translation>&quot;{name}&quot; no es un número</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not text</source>
        <translation>&quot;{name}&quot; no es texto</translation>
    </message>
    <message>
        <source>segment {id} ends before it starts</source>
        <translation>el segmento {id} termina antes de empezar</translation>
    </message>
    <message>
        <source>{path}: in segment {id}, &quot;words&quot; and &quot;text&quot; differ. The text was kept: to change a word, change it in &quot;text&quot;.</source>
        <translation>{path}: en el segmento {id}, &quot;words&quot; y &quot;text&quot; no coinciden. Se conservó el texto: para cambiar una palabra, cámbiela en &quot;text&quot;.</translation>
    </message>
    <message>
        <source>{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those.</source>
        <translation>{path} no es un archivo de subtítulos SRT, WebVTT o ASS, ni una transcripción de Offscribe en JSON: elija uno de esos.</translation>
    </message>
    <message>
        <source>{path} holds no subtitles: check that it is the right file.</source>
        <translation>{path} no contiene subtítulos: compruebe que es el archivo correcto.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle&apos;s times cannot be read, so it was left out. Correct that line.</source>
        <translation>{path}, línea {line}: no se pueden leer los tiempos de un subtítulo, así que se omitió. Corrija esa línea.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times.</source>
        <translation>{path}, línea {line}: un subtítulo termina antes de empezar, así que se omitió. Corrija sus tiempos.</translation>
    </message>
    <message>
        <source>{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it.</source>
        <translation>{path}, línea {line}: un subtítulo tiene más de {limit} caracteres, así que se omitió. Divídalo.</translation>
    </message>
    <message numerus="yes">
        <source>{path}: {count} more subtitles could not be read, and were left out.</source>
        <translation>
            <numerusform>{path}: no se pudo leer {count} subtítulo más, y se omitió.</numerusform>
            <numerusform>{path}: no se pudieron leer {count} subtítulos más, y se omitieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>No speech was found in that recording: choose another, or none.</source>
        <translation>No se encontró voz en esa grabación: elija otra, o ninguna.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>ganador</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>passes, but is not clearly faster</source>
        <translation>válido, pero no claramente más rápido</translation>
    </message>
    <message>
        <source>{precision}, constant weights</source>
        <translation>{precision}, pesos constantes</translation>
    </message>
    <message>
        <source>not tried: the model is too large for it, or has failed there</source>
        <translation>sin probar: el modelo es demasiado grande para él, o ya falló allí</translation>
    </message>
    <message>
        <source>no time left</source>
        <translation>se agotó el tiempo</translation>
    </message>
    <message>
        <source>slow: cut off</source>
        <translation>lento: interrumpido</translation>
    </message>
    <message>
        <source>slow: dropped early</source>
        <translation>lento: descartado pronto</translation>
    </message>
    <message>
        <source>unsteady: the text changes from run to run</source>
        <translation>inestable: el texto cambia de una ejecución a otra</translation>
    </message>
    <message>
        <source>loss above {limit:.3g}</source>
        <translation>pérdida superior a {limit:.3g}</translation>
    </message>
    <message>
        <source>punctuation or capitals differ</source>
        <translation>la puntuación o las mayúsculas difieren</translation>
    </message>
    <message>
        <source>not checked: the fp32 reference did not run</source>
        <translation>sin comprobar: la referencia fp32 no se ejecutó</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model.</source>
        <translation>No se pudo confirmar ningún ajuste, así que no se guardó nada: dé más tiempo o use un modelo más pequeño.</translation>
    </message>
    <message>
        <source>The default, {device} in {precision}, stays: nothing else was clearly faster and right.</source>
        <translation>Se mantiene el ajuste predeterminado, {device} en {precision}: ningún otro fue correcto y claramente más rápido.</translation>
    </message>
    <message>
        <source>Saved: {device} in {precision} is {gain:.2f} times as fast as the default.</source>
        <translation>Guardado: {device} en {precision} alcanza {gain:.2f} veces la velocidad del ajuste predeterminado.</translation>
    </message>
    <message>
        <source>The default was rejected. Saved: {device} in {precision}, the fastest that passes, at {gain:.2f} times its speed.</source>
        <translation>Se rechazó el ajuste predeterminado. Guardado: {device} en {precision}, el más rápido de los válidos, a {gain:.2f} veces su velocidad.</translation>
    </message>
    <message>
        <source>{summary} Some set-ups were left for lack of time.</source>
        <translation>{summary} Algunos ajustes quedaron sin probar por falta de tiempo.</translation>
    </message>
    <message>
        <source>{summary} It is used only while device and precision are automatic and low memory is off.</source>
        <translation>{summary} Solo se usa mientras el dispositivo y la precisión sean automáticos y el ahorro de memoria esté desactivado.</translation>
    </message>
    <message>
        <source>{name} cannot be read as a video ({cause}): check its name, and that it plays.</source>
        <translation>No se puede leer {name} como video ({cause}): compruebe su nombre y que se reproduce.</translation>
    </message>
    <message>
        <source>{name} has no picture to put subtitles on: choose a video.</source>
        <translation>{name} no tiene imagen en la que poner subtítulos: elija un video.</translation>
    </message>
    <message>
        <source>{name} has no subtitles to put into the video.</source>
        <translation>{name} no tiene subtítulos que poner en el video.</translation>
    </message>
    <message>
        <source>{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead.</source>
        <translation>No se puede copiar {name} con una pista de subtítulos ({cause}): incruste los subtítulos en su lugar.</translation>
    </message>
    <message>
        <source>{name} cannot be encoded again ({cause}): add the subtitles as a track instead.</source>
        <translation>No se puede volver a codificar {name} ({cause}): agregue los subtítulos como pista en su lugar.</translation>
    </message>
    <message>
        <source>No font on this computer has the letters {letters}: install one that does, such as Noto Sans.</source>
        <translation>Ninguna fuente de este equipo tiene las letras {letters}: instale una que las tenga, como Noto Sans.</translation>
    </message>
    <message>
        <source>{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end.</source>
        <translation>{name} está dañado o incompleto, así que a su copia le pueden faltar partes. Compruebe que la copia se reproduce hasta el final.</translation>
    </message>
    <message>
        <source>The vocabulary {path} {problem}</source>
        <translation>El vocabulario {path} {problem}</translation>
    </message>
    <message>
        <source>The vocabulary {problem}</source>
        <translation>El vocabulario {problem}</translation>
    </message>
    <message>
        <source>is larger than {megabytes} MB: keep only names, terms and corrections.</source>
        <translation>ocupa más de {megabytes} MB: deje solo nombres, términos y correcciones.</translation>
    </message>
    <message>
        <source>is JSON or a web page: write one term, or one heard =&gt; wanted, a line.</source>
        <translation>es JSON o una página web: escriba en cada línea un término, o bien oído =&gt; deseado.</translation>
    </message>
    <message>
        <source>(line {number}) {problem}</source>
        <translation>(línea {number}) {problem}</translation>
    </message>
    <message>
        <source>has an arrow that points back: write heard =&gt; wanted.</source>
        <translation>tiene una flecha al revés: escriba oído =&gt; deseado.</translation>
    </message>
    <message>
        <source>has more than one arrow: write one heard =&gt; wanted a line.</source>
        <translation>tiene más de una flecha: escriba un solo oído =&gt; deseado por línea.</translation>
    </message>
    <message>
        <source>lacks the text on one side of its arrow: write heard =&gt; wanted.</source>
        <translation>no tiene texto a un lado de la flecha: escriba oído =&gt; deseado.</translation>
    </message>
    <message>
        <source>opens a quote and does not close it: close it on the same line.</source>
        <translation>abre comillas y no las cierra: ciérrelas en la misma línea.</translation>
    </message>
    <message>
        <source>corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.</source>
        <translation>cambia {heard!r} por {wanted!r}, pero la línea {earlier} lo cambia por {other!r}: deje solo una.</translation>
    </message>
    <message>
        <source>mixes a list with a correction: give each its own line, or put quotes around a comma.</source>
        <translation>mezcla una lista con una corrección: ponga cada una en su propia línea, o ponga la coma entre comillas.</translation>
    </message>
    <message>
        <source>has two columns, which could be two terms or a correction: write {first} =&gt; {second}, or head the columns heard and wanted, or put each term on its own line.</source>
        <translation>tiene dos columnas, que pueden ser dos términos o una corrección: escriba {first} =&gt; {second}, titule las columnas heard y wanted, o ponga cada término en su propia línea.</translation>
    </message>
    <message>
        <source>has more cells than the header: put quotes around a cell that holds a separator.</source>
        <translation>tiene más celdas que el encabezado: ponga entre comillas las celdas que contengan un separador.</translation>
    </message>
    <message>
        <source>has an entry of more than {limit} characters: put each term on its own line.</source>
        <translation>tiene una entrada de más de {limit} caracteres: ponga cada término en su propia línea.</translation>
    </message>
    <message>
        <source>{path} is not that of a standard Whisper model: {cause}.</source>
        <translation>{path} no es de un modelo Whisper estándar: {cause}.</translation>
    </message>
    <message>
        <source>{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json.</source>
        <translation>{folder}: falta {tensor} en los pesos; use un modelo Whisper completo y su propio config.json.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); take both from the same model.</source>
        <translation>{folder}: los pesos no coinciden con config.json ({tensor} tiene la forma {shape}, no {expected}); tome ambos del mismo modelo.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); take both from the same model.</source>
        <translation>{folder}: los pesos no coinciden con config.json (el {side} tiene más de {layers} capas); tome ambos del mismo modelo.</translation>
    </message>
    <message>
        <source>{folder}: a vocabulary of {size} tokens is not Whisper&apos;s; use another model.</source>
        <translation>{folder}: un vocabulario de {size} tokens no es el de Whisper; use otro modelo.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer is damaged or another model&apos;s; copy in the tokenizer.json of the model that this one was trained from.</source>
        <translation>{folder}: el tokenizador está dañado o es de otro modelo; copie allí el tokenizer.json del modelo a partir del cual se entrenó este.</translation>
    </message>
    <message>
        <source>{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): Offscribe runs only Whisper models.</source>
        <translation>{path} no es un modelo Whisper de sherpa-onnx (sus metadatos no tienen un {key} válido): Offscribe solo ejecuta modelos Whisper.</translation>
    </message>
    <message>
        <source>{path} is damaged or another model&apos;s: get the one that came with the graphs.</source>
        <translation>{path} está dañado o es de otro modelo: obtenga el que venía con los grafos.</translation>
    </message>
    <message>
        <source>{folder} is not in sherpa-onnx&apos;s usual Whisper layout: use its files for the CPU, not for an NPU.</source>
        <translation>{folder} no tiene la estructura habitual de Whisper de sherpa-onnx: use sus archivos para CPU, no para NPU.</translation>
    </message>
    <message>
        <source>{decoder} does not belong to {encoder}: take both from the same model.</source>
        <translation>{decoder} no corresponde a {encoder}: tome ambos del mismo modelo.</translation>
    </message>
    <message>
        <source>{path} does not load ({cause}): get the model again.</source>
        <translation>{path} no se carga ({cause}): vuelva a obtener el modelo.</translation>
    </message>
</context>
<context>
    <name>ModelAdvice</name>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Which languages will your recordings be in?</source>
        <translation>¿En qué idiomas estarán sus grabaciones?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Language {0}</source>
        <translation>Idioma {0}</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>Ningún otro</translation>
    </message>
    <message>
        <source>Main language</source>
        <translation>Idioma principal</translation>
    </message>
    <message>
        <source>Recommended for this computer: {0}.</source>
        <translation>Recomendación para este equipo: {0}.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min on the processor, and less on the graphics card.</source>
        <translation>Una hora de sonido tarda unos {0} min con el procesador, y menos con la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>An hour of sound takes about {0} min.</source>
        <translation>Una hora de sonido tarda unos {0} min.</translation>
    </message>
    <message>
        <source>It is on this computer already.</source>
        <translation>Ya está en este equipo.</translation>
    </message>
    <message>
        <source>It is a download of {0}.</source>
        <translation>Es una descarga de {0}.</translation>
    </message>
    <message>
        <source>Meanwhile you can begin with {0}.</source>
        <translation>Mientras tanto, puede empezar con {0}.</translation>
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
        <translation>El modelo {0} está listo y funciona sin conexión. En Modelos puede liberar casi todo el espacio que ocupa.</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Speaker models</source>
        <translation>Modelos de hablantes</translation>
    </message>
    <message>
        <source>Looking for the speaker models…</source>
        <translation>Buscando los modelos de hablantes…</translation>
    </message>
    <message>
        <source>The speaker models are on this computer, and work offline.</source>
        <translation>Los modelos de hablantes están en este equipo y funcionan sin conexión.</translation>
    </message>
    <message>
        <source>Remove the speaker models?</source>
        <translation>¿Quitar los modelos de hablantes?</translation>
    </message>
    <message>
        <source>They can be downloaded again.</source>
        <translation>Se pueden volver a descargar.</translation>
    </message>
    <message>
        <source>Looking for {0}…</source>
        <translation>Buscando {0}…</translation>
    </message>
    <message>
        <source>{0} is on this computer, and works offline.</source>
        <translation>El modelo {0} está en este equipo y funciona sin conexión.</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>¿Quitar {0}?</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Se puede volver a descargar.</translation>
    </message>
    <message>
        <source>The previous large model</source>
        <translation>El modelo large anterior</translation>
    </message>
    <message>
        <source>The first large model</source>
        <translation>El primer modelo large</translation>
    </message>
    <message>
        <source>English only; fastest, rough drafts</source>
        <translation>Solo inglés; el más rápido, para borradores</translation>
    </message>
    <message>
        <source>English only; fast, for clear speech</source>
        <translation>Solo inglés; rápido, para voz clara</translation>
    </message>
    <message>
        <source>English only; good accuracy on most computers</source>
        <translation>Solo inglés; buena precisión en casi cualquier equipo</translation>
    </message>
    <message>
        <source>English only; more accurate, slow</source>
        <translation>Solo inglés; más preciso, lento</translation>
    </message>
    <message>
        <source>English only; a lighter small</source>
        <translation>Solo inglés; un small más ligero</translation>
    </message>
    <message>
        <source>English only; a lighter medium</source>
        <translation>Solo inglés; un medium más ligero</translation>
    </message>
    <message>
        <source>English only; a lighter large-v2</source>
        <translation>Solo inglés; un large-v2 más ligero</translation>
    </message>
    <message>
        <source>English only; a lighter large-v3</source>
        <translation>Solo inglés; un large-v3 más ligero</translation>
    </message>
    <message>
        <source>English only; the newest lighter large-v3</source>
        <translation>Solo inglés; el large-v3 ligero más reciente</translation>
    </message>
    <message>
        <source>Telling voices apart, beside any model above</source>
        <translation>Distinguir voces, con cualquier modelo de arriba</translation>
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
        <translation>Descargar</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>En disco</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Usar</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>Free &amp;space…</source>
        <translation>&amp;Liberar espacio…</translation>
    </message>
    <message>
        <source>Add from &amp;Hugging Face…</source>
        <translation>Agregar de &amp;Hugging Face…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>&amp;Agregar carpeta…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>Keep the models in</source>
        <translation>Guardar los modelos en</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Guardados en</translation>
    </message>
    <message>
        <source>Moving the models…</source>
        <translation>Moviendo los modelos…</translation>
    </message>
    <message>
        <source>Models are now kept in {0}.</source>
        <translation>Los modelos se guardan ahora en {0}.</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Descargado</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Chosen, not downloaded</source>
        <translation>Elegido, sin descargar</translation>
    </message>
    <message>
        <source>Add from Hugging Face</source>
        <translation>Agregar de Hugging Face</translation>
    </message>
    <message>
        <source>Model id or address</source>
        <translation>Id. o dirección del modelo</translation>
    </message>
    <message>
        <source>Give the id of a Whisper or Parakeet model, or the address of its page.</source>
        <translation>Indique el identificador de un modelo Whisper o Parakeet, o la dirección de su página.</translation>
    </message>
    <message>
        <source>A folder with a speech model</source>
        <translation>Una carpeta con un modelo de voz</translation>
    </message>
    <message>
        <source>Free {0} of {1}?</source>
        <translation>¿Liberar {0} del modelo {1}?</translation>
    </message>
    <message>
        <source>It goes on working offline, on the processor. To use a graphics card or another precision, and perhaps after an update of Offscribe, you would have to download it again.</source>
        <translation>Seguirá funcionando sin conexión, con el procesador. Para usar una tarjeta gráfica u otra precisión, y quizá tras actualizar Offscribe, tendría que volver a descargarlo.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Freeing space…</source>
        <translation>Liberando espacio…</translation>
    </message>
    <message>
        <source>{0} was freed.</source>
        <translation>Espacio liberado: {0}.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Quitando…</translation>
    </message>
    <message>
        <source>Your own folder stays.</source>
        <translation>Su propia carpeta se conserva.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Recordings in the queue need the models. Wait for them, or cancel them.</source>
        <translation>Hay grabaciones en la cola que necesitan los modelos. Espere a que terminen o cancélelas.</translation>
    </message>
</context>
<context>
    <name>NameOffer</name>
    <message>
        <source>Correct everywhere</source>
        <translation>Corregir en todo el texto</translation>
    </message>
    <message>
        <source>Add to the vocabulary</source>
        <translation>Agregar al vocabulario</translation>
    </message>
    <message>
        <source>“{0}” is now “{1}”. Other places with “{0}”: {2}.</source>
        <translation>«{0}» es ahora «{1}». Otras apariciones de «{0}»: {2}.</translation>
    </message>
    <message>
        <source>Should “{1}” be favoured in future recordings?</source>
        <translation>¿Dar preferencia a «{1}» en futuras grabaciones?</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Name for {0}</source>
        <translation>Nombre para {0}</translation>
    </message>
    <message>
        <source>Listen to {0}</source>
        <translation>Escuchar a {0}</translation>
    </message>
    <message>
        <source>Listen (F5)</source>
        <translation>Escuchar (F5)</translation>
    </message>
    <message>
        <source>F5 plays the voice. Give two of them the same name to merge them.</source>
        <translation>F5 reproduce la voz. Ponga el mismo nombre a dos hablantes para unirlos.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombres</translation>
    </message>
</context>
<context>
    <name>NotesController</name>
    <message>
        <source>The note was deleted.</source>
        <translation>Se eliminó la nota.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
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
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <translation>Se copió la cita.</translation>
    </message>
    <message>
        <source>{0} quotes</source>
        <translation>{0} - citas</translation>
    </message>
    <message>
        <source>Export the quotes</source>
        <translation>Exportar las citas</translation>
    </message>
    <message>
        <source>Save the sound as a clip</source>
        <translation>Guardar el sonido como clip</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}. Choose another folder.</source>
        <translation>No se puede guardar {0}: {1}. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>Guardando {0}…</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Guardado: {0}.</translation>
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
        <translation>Eliminar la nota</translation>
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
        <translation>Teclear</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Many terminals need one of the last two.</source>
        <translation>Muchos terminales necesitan una de las dos últimas combinaciones.</translation>
    </message>
    <message>
        <source>Make a &amp;break when I say “{0}” or “{1}”</source>
        <translation>&amp;Insertar un salto cuando diga «{0}» o «{1}»</translation>
    </message>
    <message>
        <source>Press &amp;Enter for it, which may send a message</source>
        <translation>Usar &amp;Entrar para el salto, lo que puede enviar un mensaje</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Micrófono</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tecla</translation>
    </message>
    <message>
        <source>&amp;Use of the key</source>
        <translation>&amp;Uso de la tecla</translation>
    </message>
    <message>
        <source>Key to &amp;repeat the text</source>
        <translation>Tecla para &amp;repetir el texto</translation>
    </message>
    <message>
        <source>&amp;Insert the text by</source>
        <translation>Modo &amp;de insertar el texto</translation>
    </message>
    <message>
        <source>&amp;Paste with</source>
        <translation>&amp;Pegar con</translation>
    </message>
    <message>
        <source>&amp;Leave out “uh” and “um”</source>
        <translation>&amp;Omitir «eh» y «em»</translation>
    </message>
    <message>
        <source>Show the &amp;words while I speak</source>
        <translation>Mostrar las palabras mientras &amp;hablo</translation>
    </message>
    <message>
        <source>Keep the microphone &amp;open, for a headset that is slow to start</source>
        <translation>Dejar el micrófono abierto, para auriculares &amp;que tardan en activarse</translation>
    </message>
    <message>
        <source>The language, the live quality and the vocabulary are those of Record.</source>
        <translation>El idioma, la calidad en directo y el vocabulario son los de «Grabar».</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Offscribe dictation</source>
        <translation>Dictado de Offscribe</translation>
    </message>
</context>
<context>
    <name>PassageController</name>
    <message>
        <source>Transcribing the passage again…</source>
        <translation>Transcribiendo de nuevo el pasaje…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Some of its speech could not be transcribed.</source>
        <translation>No se pudo transcribir una parte de lo que se dice en él.</translation>
    </message>
    <message>
        <source>No speech was found in it.</source>
        <translation>No se encontró voz en él.</translation>
    </message>
    <message>
        <source>The passage is ready. It is put in when you open its transcript again.</source>
        <translation>El pasaje está listo. Se insertará cuando vuelva a abrir su transcripción.</translation>
    </message>
    <message>
        <source>You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”</source>
        <translation>Usted cambió el pasaje mientras tanto, así que se queda como está. {0} oyó: «{1}»</translation>
    </message>
    <message>
        <source>{0} heard the same words.</source>
        <translation>{0} oyó las mismas palabras.</translation>
    </message>
    <message>
        <source>Transcribed again. Undo brings back: “{0}”</source>
        <translation>Se transcribió de nuevo. «Deshacer» recupera: «{0}»</translation>
    </message>
    <message>
        <source>The passage stays as it was. {0}</source>
        <translation>El pasaje se queda como estaba. {0}</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Calidad</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Only these words are replaced, and you can undo it. You can go on editing meanwhile.</source>
        <translation>Solo se reemplazan estas palabras, y puede deshacerlo. Mientras tanto, puede seguir editando.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcribir</translation>
    </message>
</context>
<context>
    <name>PedalKeys</name>
    <message>
        <source>While a recording is open, these keys work in every program: {0}. Tap the first to play or pause, or hold it down like a pedal.</source>
        <translation>Mientras haya una grabación abierta, estas teclas funcionan en cualquier programa: {0}. Toque la primera para reproducir o pausar, o manténgala presionada como un pedal.</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Cambiar las teclas…</translation>
    </message>
    <message>
        <source>The playback keys cannot work in other programs here. {0}</source>
        <translation>Aquí las teclas de reproducción no pueden funcionar en otros programas. {0}</translation>
    </message>
</context>
<context>
    <name>PlayableCopy</name>
    <message>
        <source>This recording cannot be played here.</source>
        <translation>Esta grabación no se puede reproducir aquí.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>No speakers or headphones were found. Connect some to listen.</source>
        <translation>No se encontraron altavoces ni auriculares. Conecte unos para escuchar.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
</context>
<context>
    <name>ProblemWording</name>
    <message>
        <source>Unknown model {name!r}: choose one under File &gt; Models, or give a Hugging Face id or a folder there.</source>
        <translation>Modelo {name!r} desconocido: elija uno en Archivo &gt; Modelos, o indique allí un identificador de Hugging Face o una carpeta.</translation>
    </message>
    <message>
        <source>Unknown model {name!r} (did you mean {guess}?): choose one under File &gt; Models.</source>
        <translation>Modelo {name!r} desconocido (¿quiso decir {guess}?): elija uno en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>{file} is only a Git LFS pointer: download the file itself into that folder.</source>
        <translation>{file} es solo un puntero de Git LFS: descargue el archivo en sí en esa carpeta.</translation>
    </message>
    <message>
        <source>There is nothing of {model} in {folder}.</source>
        <translation>No hay nada de {model} en {folder}.</translation>
    </message>
    <message>
        <source>The model {model} is prepared. You can now free {size} of disk space under File &gt; Models.</source>
        <translation>El modelo {model} está preparado. Ya puede liberar {size} de espacio en disco en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>{model} has no downloaded weights to free.</source>
        <translation>{model} no tiene pesos descargados que liberar.</translation>
    </message>
    <message>
        <source>This needs the weights of {model}, which were freed: download it again under File &gt; Models.</source>
        <translation>Se necesitan los pesos de {model}, que se liberaron: vuelva a descargarlo en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>The model {model} cannot tell which language is spoken: choose the language, or download the model {detector}, which can. {cause}</source>
        <translation>El modelo {model} no puede detectar qué idioma se habla: elija el idioma o descargue el modelo {detector}, que sí puede. {cause}</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is saved on this computer; check the name and the token</source>
        <translation>{host} no acepta el token guardado en este equipo; compruebe el nombre y el token</translation>
    </message>
    <message>
        <source>Cannot {action} in {folder} ({reason}): check that folder, or choose another under File &gt; Models.</source>
        <translation>No es posible {action} en {folder} ({reason}): compruebe esa carpeta o elija otra en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free some space, or choose another folder under File &gt; Models.</source>
        <translation>No hay espacio en disco suficiente para {action} en {folder}: libere espacio o elija otra carpeta en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Not enough disk space to {action} in {folder}: free {size}, or choose another folder under File &gt; Models.</source>
        <translation>No hay espacio en disco suficiente para {action} en {folder}: libere {size} o elija otra carpeta en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>it is not on this computer, and Hugging Face downloads are switched off here; choose a model that is here</source>
        <translation>no está en este equipo, y aquí las descargas de Hugging Face están desactivadas; elija un modelo que ya esté aquí</translation>
    </message>
    <message>
        <source>the Hugging Face address that is set on this computer is not valid; have it corrected</source>
        <translation>la dirección de Hugging Face configurada en este equipo no es válida; pida que la corrijan</translation>
    </message>
    <message>
        <source>the Hugging Face token that is set on this computer is not valid; have it corrected</source>
        <translation>el token de Hugging Face configurado en este equipo no es válido; pida que lo corrijan</translation>
    </message>
    <message>
        <source>{host} does not accept the token that is set on this computer; check the name and the token</source>
        <translation>{host} no acepta el token configurado en este equipo; compruebe el nombre y el token</translation>
    </message>
    <message>
        <source>it is gated; accept its terms at {page}, download its files there, and add their folder under File &gt; Models</source>
        <translation>es de acceso restringido; acepte sus condiciones en {page}, descargue allí sus archivos y agregue la carpeta en Archivo &gt; Modelos</translation>
    </message>
    <message>
        <source>there is no such folder here and no public model of that name on {host}; check the name</source>
        <translation>aquí no existe esa carpeta, ni hay un modelo público con ese nombre en {host}; compruebe el nombre</translation>
    </message>
    <message>
        <source>the proxy wants a password; ask the network&apos;s administrator, or try another network</source>
        <translation>el proxy pide una contraseña; consulte al administrador de la red o pruebe con otra red</translation>
    </message>
    <message>
        <source>Not enough memory for this model: close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>No hay memoria suficiente para este modelo: cierre otros programas, elija una calidad inferior o active «Usar la menor memoria posible» en Configuración &gt; Avanzado.</translation>
    </message>
    <message>
        <source>The model cannot run ({cause}): choose the precision fp32 under Settings &gt; Advanced, or another quality.</source>
        <translation>El modelo no se puede ejecutar ({cause}): elija la precisión fp32 en Configuración &gt; Avanzado, u otra calidad.</translation>
    </message>
    <message>
        <source>The processor cannot compute in fp16: choose another precision under Settings &gt; Advanced, or a graphics card.</source>
        <translation>El procesador no puede calcular en fp16: elija otra precisión en Configuración &gt; Avanzado, o una tarjeta gráfica.</translation>
    </message>
    <message>
        <source>a folder, not a recording; choose a file in it</source>
        <translation>es una carpeta, no una grabación; elija uno de sus archivos</translation>
    </message>
    <message>
        <source>a pipe or a device, not a recording; save the sound to a file first</source>
        <translation>es una canalización o un dispositivo, no una grabación; guarde primero el sonido en un archivo</translation>
    </message>
    <message>
        <source>a playlist or link, not a recording; choose the recordings that it points to</source>
        <translation>es una lista de reproducción o un vínculo, no una grabación; elija las grabaciones a las que apunta</translation>
    </message>
    <message>
        <source>a web page, not a recording; download the recording again</source>
        <translation>es una página web, no una grabación; vuelva a descargar la grabación</translation>
    </message>
    <message>
        <source>empty (0 bytes); copy or download it again</source>
        <translation>archivo vacío (0 bytes); vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>incomplete: it holds a tag but no sound; copy or download it again</source>
        <translation>archivo incompleto: tiene metadatos, pero no sonido; vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>incomplete: it ends before its sound begins; copy or download it again</source>
        <translation>archivo incompleto: termina antes de que empiece el sonido; vuelva a copiarlo o descargarlo</translation>
    </message>
    <message>
        <source>incomplete or damaged: its index is missing; copy or download it again, or let the recorder finish</source>
        <translation>archivo incompleto o dañado: le falta el índice; vuelva a copiarlo o descargarlo, o deje que la grabadora termine</translation>
    </message>
    <message>
        <source>incomplete or damaged: part of its header is missing; copy or download it again, or let the recorder finish</source>
        <translation>archivo incompleto o dañado: le falta parte del encabezado; vuelva a copiarlo o descargarlo, o deje que la grabadora termine</translation>
    </message>
    <message>
        <source>incomplete or damaged: its beginning is missing; copy or download it again, or let the recorder finish</source>
        <translation>archivo incompleto o dañado: le falta el principio; vuelva a copiarlo o descargarlo, o deje que la grabadora termine</translation>
    </message>
    <message>
        <source>not an audio or video file that can be read; check that it plays, or export it as WAV or MP3</source>
        <translation>no es un archivo de audio o video que se pueda leer; compruebe que se reproduce, o expórtelo como WAV o MP3</translation>
    </message>
    <message>
        <source>not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays</source>
        <translation>no es una grabación que se pueda decodificar: está dañada, incompleta o protegida contra copia; compruebe que se reproduce</translation>
    </message>
    <message numerus="yes">
        <source>longer than the limit of {hours} hours; split it into shorter recordings</source>
        <translation>
            <numerusform>supera el límite de {hours} hora; divida el archivo en grabaciones más cortas</numerusform>
            <numerusform>supera el límite de {hours} horas; divida el archivo en grabaciones más cortas</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no {precision} graphs: choose the precision {choices} under Settings &gt; Advanced.</source>
        <translation>{folder} no tiene grafos {precision}: elija la precisión {choices} en Configuración &gt; Avanzado.</translation>
    </message>
    <message>
        <source>{path} was edited, or not written by Offscribe, and is left alone. Rename it, or export to another folder.</source>
        <translation>{path} se editó o no lo escribió Offscribe, y se deja como está. Cámbiele el nombre o exporte a otra carpeta.</translation>
    </message>
    <message>
        <source>{path}: the library cannot be opened: {reason}. Check that folder and its drive.</source>
        <translation>{path}: no se puede abrir la biblioteca: {reason}. Compruebe esa carpeta y su unidad.</translation>
    </message>
    <message>
        <source>{path}: the library is read-only. Check its permissions and its drive.</source>
        <translation>{path}: la biblioteca es de solo lectura. Compruebe sus permisos y su unidad.</translation>
    </message>
    <message>
        <source>{path}: the library is from a newer Offscribe. Update Offscribe.</source>
        <translation>{path}: la biblioteca es de una versión más reciente de Offscribe. Actualice Offscribe.</translation>
    </message>
    <message>
        <source>A request for the name {host!r:.100} was refused: give that program the address above.</source>
        <translation>Se rechazó una solicitud dirigida al nombre {host!r:.100}: indique a ese programa la dirección de arriba.</translation>
    </message>
    <message>
        <source>A request from {origin!r:.100} was refused: if you trust it, add it to “Allowed web apps”.</source>
        <translation>Se rechazó una solicitud de {origin!r:.100}: si es de confianza, agregue esa dirección a «Apps web permitidas».</translation>
    </message>
    <message>
        <source>not an ordinary file; save the recording as one first</source>
        <translation>no es un archivo normal; guarde primero la grabación en uno</translation>
    </message>
    <message>
        <source>Close other programs, choose a lower quality, or have Offscribe use as little memory as possible under Settings &gt; Advanced.</source>
        <translation>Cierre otros programas, elija una calidad inferior o active «Usar la menor memoria posible» en Configuración &gt; Avanzado.</translation>
    </message>
    <message>
        <source>Uninstall these packages with pip, then install only {kept}.</source>
        <translation>Desinstale estos paquetes con pip y luego instale solo {kept}.</translation>
    </message>
    <message>
        <source>Download {model} under File &gt; Models, or transcribe something while you are online.</source>
        <translation>Descargue {model} en Archivo &gt; Modelos, o transcriba algo mientras tenga conexión.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models.</source>
        <translation>Quite {model} en Archivo &gt; Modelos.</translation>
    </message>
    <message>
        <source>Remove {model} under File &gt; Models, then download it again.</source>
        <translation>Quite {model} en Archivo &gt; Modelos y vuelva a descargarlo.</translation>
    </message>
    <message>
        <source>Choose the precision fp32 under Settings &gt; Advanced. {otherwise}</source>
        <translation>Elija la precisión fp32 en Configuración &gt; Avanzado. {otherwise}</translation>
    </message>
    <message>
        <source>No set-up could be confirmed, so nothing was saved: “Check this computer” may show why.</source>
        <translation>No se pudo confirmar ningún ajuste, así que no se guardó nada: «Comprobar este equipo» puede mostrar el motivo.</translation>
    </message>
    <message>
        <source>{model}: {device} {failure}; try “Check this computer”.</source>
        <translation>{model}: {device} {failure}; pruebe con «Comprobar este equipo».</translation>
    </message>
    <message>
        <source>{path}: {device} {failure}; the file may need other inputs than the random ones that it got.</source>
        <translation>{path}: {device} {failure}; quizá el archivo necesite entradas distintas de las aleatorias que recibió.</translation>
    </message>
    <message>
        <source>The input {name} would hold {count:.3g} values, so this graph can be listed but not run.</source>
        <translation>La entrada {name} tendría {count:.3g} valores, así que este grafo se puede mostrar, pero no ejecutar.</translation>
    </message>
</context>
<context>
    <name>QualityChoice</name>
    <message>
        <source>{0} to download</source>
        <translation>{0} por descargar</translation>
    </message>
    <message>
        <source>{0}, on this computer</source>
        <translation>{0}, en este equipo</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
</context>
<context>
    <name>QueueActions</name>
    <message numerus="yes">
        <source>%Ln recordings</source>
        <translation>
            <numerusform>%Ln grabación</numerusform>
            <numerusform>%Ln grabaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>¿Quitar {0}?</translation>
    </message>
    <message>
        <source>You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for good. Recordings and exported files stay.</source>
        <translation>Tiene un minuto para deshacerlo. Después, el texto, sus correcciones y todas las versiones anteriores se eliminan definitivamente. Las grabaciones y los archivos exportados se conservan.</translation>
    </message>
    <message>
        <source>Delete for good at once</source>
        <translation>Eliminar definitivamente ahora</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar definitivamente</translation>
    </message>
    <message>
        <source>Removed {0}.</source>
        <translation>Se quitó de la lista: {0}.</translation>
    </message>
    <message>
        <source>Where is {0} now?</source>
        <translation>¿Dónde está ahora {0}?</translation>
    </message>
    <message>
        <source>The recording for {0}</source>
        <translation>La grabación de {0}</translation>
    </message>
    <message>
        <source>{0} is not the same file. Use it anyway?</source>
        <translation>{0} no es el mismo archivo. ¿Usarlo de todos modos?</translation>
    </message>
    <message>
        <source>If it is another recording, or was cut, the times of the words will not fit it.</source>
        <translation>Si es otra grabación, o se recortó, los tiempos de las palabras no coincidirán.</translation>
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
        <translation>{0} Hasta que se solucione, las transcripciones se pierden al salir, así que expórtelas.</translation>
    </message>
</context>
<context>
    <name>QueueFooter</name>
    <message>
        <source>{0} to do</source>
        <translation>{0} por hacer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No history is kept</source>
        <translation>No se guarda historial</translation>
    </message>
    <message>
        <source>Resume the &amp;queue</source>
        <translation>&amp;Reanudar la cola</translation>
    </message>
    <message>
        <source>Pause the &amp;queue</source>
        <translation>Pausar &amp;la cola</translation>
    </message>
</context>
<context>
    <name>QueueNotices</name>
    <message>
        <source>Preparing the model {0} for this computer. This is needed only once.</source>
        <translation>Preparando el modelo {0} para este equipo. Solo es necesario una vez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files were skipped because they are text, not recordings.</source>
        <translation>
            <numerusform>Se omitió %Ln archivo porque es texto, no una grabación.</numerusform>
            <numerusform>Se omitieron %Ln archivos porque son texto, no grabaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The model has to be downloaded once. Connect to the internet, or choose another.</source>
        <translation>Hay que descargar el modelo una vez. Conéctese a Internet o elija otro.</translation>
    </message>
    <message>
        <source>Transcription cannot start. {0}</source>
        <translation>No se puede iniciar la transcripción. {0}</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Finished. Transcribed: {0}. Failed: {1}.</source>
        <translation>Terminado. Transcritas: {0}. Con error: {1}.</translation>
    </message>
    <message>
        <source>Everything is transcribed.</source>
        <translation>Todo está transcrito.</translation>
    </message>
</context>
<context>
    <name>RecentDialog</name>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>History is off, so no dictation is listed.</source>
        <translation>El historial está desactivado, así que no se muestra ningún dictado.</translation>
    </message>
    <message>
        <source>Nothing has been dictated yet.</source>
        <translation>Aún no se ha dictado nada.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Delete all</source>
        <translation>&amp;Eliminar todo</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Escuchando…</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Detener la grabación</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>Res&amp;ume recording</source>
        <translation>&amp;Reanudar la grabación</translation>
    </message>
    <message>
        <source>Pa&amp;use recording</source>
        <translation>&amp;Pausar la grabación</translation>
    </message>
    <message>
        <source>The text is {0} s behind. Nothing is lost. A faster live quality would keep up.</source>
        <translation>El texto lleva {0} s de retraso. No se pierde nada. Una calidad en directo más rápida seguiría el ritmo.</translation>
    </message>
    <message>
        <source>Preparing the model {0} for this computer. What you say meanwhile is not lost.</source>
        <translation>Preparando el modelo {0} para este equipo. Lo que diga mientras tanto no se pierde.</translation>
    </message>
    <message>
        <source>{0} The sound is still being saved, and is transcribed when you stop.</source>
        <translation>{0} El sonido se sigue guardando y se transcribirá cuando detenga la grabación.</translation>
    </message>
    <message>
        <source>There is no live text.</source>
        <translation>No hay texto en directo.</translation>
    </message>
    <message>
        <source>{0} What was said until then is kept.</source>
        <translation>{0} Lo dicho hasta entonces se conserva.</translation>
    </message>
    <message>
        <source>Recording {0}</source>
        <translation>Grabación {0}</translation>
    </message>
    <message>
        <source>Recording options…</source>
        <translation>Opciones de grabación…</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Terminar más tarde</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed.</source>
        <translation>No se pudieron transcribir algunas partes.</translation>
    </message>
    <message>
        <source>The sound is saved as you speak</source>
        <translation>El sonido se guarda mientras habla</translation>
    </message>
    <message>
        <source>Nothing is saved</source>
        <translation>No se guarda nada</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Cargando el modelo…</translation>
    </message>
</context>
<context>
    <name>RecordingOptions</name>
    <message>
        <source>Automatic: the best that keeps up</source>
        <translation>Automática: la mejor que siga el ritmo</translation>
    </message>
    <message>
        <source>Captions &amp;only: save nothing</source>
        <translation>Solo subtítulos: &amp;no guardar nada</translation>
    </message>
    <message>
        <source>Show &amp;captions above other windows</source>
        <translation>&amp;Mostrar subtítulos sobre otras ventanas</translation>
    </message>
    <message>
        <source>Computer sound is whatever your speakers or headphones play, such as a meeting or a video.</source>
        <translation>El sonido del equipo es lo que suena por sus altavoces o auriculares, como una reunión o un video.</translation>
    </message>
    <message>
        <source>Computer sound &amp;from</source>
        <translation>&amp;Sonido del equipo desde</translation>
    </message>
    <message>
        <source>&amp;Listen to</source>
        <translation>&amp;Escuchar</translation>
    </message>
    <message>
        <source>Live &amp;quality</source>
        <translation>&amp;Calidad en directo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The speakers or headphones in use</source>
        <translation>Los altavoces o auriculares en uso</translation>
    </message>
    <message>
        <source>A device that is not connected</source>
        <translation>Un dispositivo no conectado</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search all transcripts</source>
        <translation>Buscar en todas las transcripciones</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>SearchResults</name>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>The name matches</source>
        <translation>El nombre coincide</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln found</source>
        <translation>
            <numerusform>Primer resultado (%Ln)</numerusform>
            <numerusform>Primeros %Ln resultados</numerusform>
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
        <translation>No se encontró nada.</translation>
    </message>
</context>
<context>
    <name>ServerPage</name>
    <message>
        <source>&amp;Let other programs on this computer use Offscribe</source>
        <translation>Permitir que &amp;otros programas de este equipo usen Offscribe</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>El servidor está desactivado</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>None. For Obsidian, write app://obsidian.md</source>
        <translation>Ninguna. Para Obsidian, escriba app://obsidian.md</translation>
    </message>
    <message>
        <source>Also answer programs in &amp;Docker Desktop</source>
        <translation>&amp;Responder también a programas de Docker Desktop</translation>
    </message>
    <message>
        <source>Programs made for OpenAI&apos;s transcription then work without the internet while Offscribe is open. Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1.</source>
        <translation>Así, los programas hechos para la transcripción de OpenAI funcionan sin Internet mientras Offscribe esté abierto. Indíqueles esta dirección, el modelo whisper-1 y cualquier clave. Para Bazarr, omita /v1.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>Allowed &amp;web apps</source>
        <translation>&amp;Apps web permitidas</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Categorías de configuración</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportación</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Carpetas vigiladas</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Offscribe.</source>
        <translation>El idioma cambiará la próxima vez que inicie Offscribe.</translation>
    </message>
    <message>
        <source>Without it, new transcripts are never stored: they last until you quit, unless you export them. Those that you have already are hidden, not deleted.</source>
        <translation>Sin historial, las transcripciones nuevas nunca se guardan: se pierden al salir, salvo que las exporte. Las que ya tiene se ocultan, no se eliminan.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Language of the window</source>
        <translation>&amp;Idioma de la interfaz</translation>
    </message>
    <message>
        <source>&amp;Notify me when everything is transcribed</source>
        <translation>Avisarme &amp;cuando todo esté transcrito</translation>
    </message>
    <message>
        <source>Keep a &amp;history of transcripts</source>
        <translation>&amp;Guardar un historial de transcripciones</translation>
    </message>
    <message>
        <source>In the language spoken</source>
        <translation>En el idioma hablado</translation>
    </message>
    <message>
        <source>Translated into English</source>
        <translation>Traducido al inglés</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Sensitive, for faint or distant voices</source>
        <translation>Sensible, para voces débiles o lejanas</translation>
    </message>
    <message>
        <source>Off: listen to everything</source>
        <translation>Desactivada: escucharlo todo</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Como se reconozcan</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>Simplificados</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Tradicionales</translation>
    </message>
    <message>
        <source>A sentence in the style and on the subject to expect</source>
        <translation>Una frase con el estilo y el tema esperados</translation>
    </message>
    <message>
        <source>&amp;Write the text</source>
        <translation>&amp;Escribir el texto</translation>
    </message>
    <message>
        <source>S&amp;peakers</source>
        <translation>&amp;Hablantes</translation>
    </message>
    <message>
        <source>Speaker mo&amp;dels</source>
        <translation>M&amp;odelos de hablantes</translation>
    </message>
    <message>
        <source>&amp;Speech detection</source>
        <translation>&amp;Detección de voz</translation>
    </message>
    <message>
        <source>C&amp;hinese characters</source>
        <translation>C&amp;aracteres chinos</translation>
    </message>
    <message>
        <source>C&amp;ontext</source>
        <translation>&amp;Contexto</translation>
    </message>
    <message>
        <source>&amp;Vocabulary…</source>
        <translation>&amp;Vocabulario…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelos…</translation>
    </message>
    <message>
        <source>These apply to recordings that you add from now on.</source>
        <translation>Estas opciones se aplican a las grabaciones que agregue a partir de ahora.</translation>
    </message>
    <message>
        <source>Export each transcript &amp;automatically when it is done</source>
        <translation>&amp;Exportar automáticamente cada transcripción al terminar</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Agregar carpeta…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Vigilar una carpeta</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Dejar de vigilar</translation>
    </message>
    <message>
        <source>While Offscribe is open, it transcribes the recordings in these folders and any that arrive.</source>
        <translation>Mientras Offscribe esté abierto, transcribe las grabaciones de estas carpetas y las que vayan llegando.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>&amp;Beam size</source>
        <translation>&amp;Tamaño del haz</translation>
    </message>
    <message>
        <source>&amp;Precision</source>
        <translation>&amp;Precisión</translation>
    </message>
    <message>
        <source>Processor &amp;threads</source>
        <translation>&amp;Hilos del procesador</translation>
    </message>
    <message>
        <source>A beam size of 5 weighs more alternatives: a little more accurate, and slower.</source>
        <translation>Un tamaño de haz de 5 considera más alternativas: algo más preciso, y más lento.</translation>
    </message>
    <message>
        <source>Use as little &amp;memory as possible</source>
        <translation>&amp;Usar la menor memoria posible</translation>
    </message>
    <message>
        <source>Tries the processor and any graphics card, and keeps the fastest that is right.</source>
        <translation>Prueba el procesador y las tarjetas gráficas, y se queda con lo más rápido que dé el texto correcto.</translation>
    </message>
    <message>
        <source>Looks for faults, says how to mend them, and makes a report for a bug report.</source>
        <translation>Busca problemas, indica cómo resolverlos y crea un informe para notificar errores.</translation>
    </message>
    <message>
        <source>For developers: the model&apos;s nodes, where they run and how long they take.</source>
        <translation>Para desarrolladores: los nodos del modelo, dónde se ejecutan y cuánto tardan.</translation>
    </message>
</context>
<context>
    <name>ShiftForm</name>
    <message>
        <source>All subtitles</source>
        <translation>Todos los subtítulos</translation>
    </message>
    <message>
        <source>From the selected one on</source>
        <translation>Desde el seleccionado</translation>
    </message>
    <message>
        <source>Which subtitles</source>
        <translation>Qué subtítulos</translation>
    </message>
    <message>
        <source>Measure to the playhead</source>
        <translation>Medir hasta el cabezal</translation>
    </message>
    <message>
        <source>Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should start, and measure.</source>
        <translation>Escriba un número, con signo menos para adelantar. O seleccione un subtítulo, lleve el cabezal de reproducción a donde debe empezar y mida.</translation>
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
        <translation>Desplazar los tiempos</translation>
    </message>
    <message>
        <source>Select a subtitle first.</source>
        <translation>Seleccione primero un subtítulo.</translation>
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
        <translation>Nueva tecla</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>To change a key, choose the command, press Enter, and then the new key.</source>
        <translation>Para cambiar una tecla, elija el comando, presione Entrar y luego la nueva tecla.</translation>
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
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Cerrar el panel</translation>
    </message>
    <message>
        <source>Tools for all subtitles</source>
        <translation>Herramientas para todos los subtítulos</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>{0} cannot be written. Check that the drive has room and is not read-only.</source>
        <translation>No se puede escribir {0}. Compruebe que la unidad tiene espacio y no es de solo lectura.</translation>
    </message>
    <message>
        <source>Offscribe is already open but does not answer. Close it and try again.</source>
        <translation>Offscribe ya está abierto, pero no responde. Ciérrelo y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>SourceChoice</name>
    <message>
        <source>Default microphone</source>
        <translation>Micrófono predeterminado</translation>
    </message>
    <message>
        <source>A microphone that is not connected</source>
        <translation>Un micrófono no conectado</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Sonido del equipo</translation>
    </message>
    <message>
        <source>{0} and computer sound</source>
        <translation>{0} y sonido del equipo</translation>
    </message>
</context>
<context>
    <name>SpeakerActions</name>
    <message>
        <source>A new speaker</source>
        <translation>Un nuevo hablante</translation>
    </message>
    <message>
        <source>&amp;{0}  {1}</source>
        <translation>&amp;{0}  {1}</translation>
    </message>
    <message>
        <source>Speaker &amp;{0}</source>
        <translation>Hablante &amp;{0}</translation>
    </message>
    <message>
        <source>A &amp;new speaker</source>
        <translation>&amp;Un nuevo hablante</translation>
    </message>
</context>
<context>
    <name>SpeakerModelsField</name>
    <message>
        <source>Downloaded when first needed</source>
        <translation>Se descargan en el primer uso</translation>
    </message>
    <message>
        <source>Download instead</source>
        <translation>Descargarlos</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Usar una carpeta…</translation>
    </message>
    <message>
        <source>The folder with segmentation.onnx and embedding.onnx</source>
        <translation>La carpeta con segmentation.onnx y embedding.onnx</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Not labelled</source>
        <translation>Sin identificar</translation>
    </message>
    <message>
        <source>By voice, however many there are</source>
        <translation>Por voz, sean cuantos sean</translation>
    </message>
    <message>
        <source>By channel, as in a recorded call</source>
        <translation>Por canal, como en una llamada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people, by voice</source>
        <translation>
            <numerusform>%Ln persona, por voz</numerusform>
            <numerusform>%Ln personas, por voz</numerusform>
        </translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
</context>
<context>
    <name>SpellCheck</name>
    <message>
        <source>&amp;Ignore this word</source>
        <translation>&amp;Omitir esta palabra</translation>
    </message>
    <message>
        <source>&amp;Add to the vocabulary</source>
        <translation>&amp;Agregar al vocabulario</translation>
    </message>
    <message>
        <source>The spelling cannot be checked, because this text has no single language.</source>
        <translation>No se puede revisar la ortografía porque este texto no tiene un único idioma.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder.</source>
        <translation>No hay diccionario para este idioma ({0}). Ponga sus archivos de Hunspell (.dic y .aff) en la carpeta.</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir la configuración</translation>
    </message>
    <message>
        <source>There is no dictionary for {0}. Add that language in the settings of Windows.</source>
        <translation>No hay diccionario para este idioma ({0}). Agregue el idioma en la configuración de Windows.</translation>
    </message>
    <message>
        <source>There are no misspelt words.</source>
        <translation>No hay errores ortográficos.</translation>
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
        <translation>En espera</translation>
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
        <translation>Transcribiendo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Some speech is missing</source>
        <translation>Faltan partes</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Sin exportar</translation>
    </message>
    <message>
        <source>No speech</source>
        <translation>Sin voz</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Traducida</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Su texto</translation>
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
        <translation>Primer punto, actual</translation>
    </message>
    <message>
        <source>First point, as it should be</source>
        <translation>Primer punto, deseado</translation>
    </message>
    <message>
        <source>Second point, as it is</source>
        <translation>Segundo punto, actual</translation>
    </message>
    <message>
        <source>Second point, as it should be</source>
        <translation>Segundo punto, deseado</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Fijar 1</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Fijar 2</translation>
    </message>
    <message>
        <source>For subtitles that drift. Select one near the start, move the playhead to where it should start, and take that point. Then do the same near the end.</source>
        <translation>Para subtítulos que se van desfasando. Seleccione uno cerca del inicio, lleve el cabezal de reproducción a donde debe empezar y fije ese punto. Haga lo mismo cerca del final.</translation>
    </message>
    <message>
        <source>Stretch the times</source>
        <translation>Estirar los tiempos</translation>
    </message>
    <message>
        <source>Take two different points, and keep their order.</source>
        <translation>Fije dos puntos distintos y mantenga su orden.</translation>
    </message>
</context>
<context>
    <name>SubtitleCommands</name>
    <message>
        <source>&amp;Play the subtitle</source>
        <translation>&amp;Reproducir el subtítulo</translation>
    </message>
    <message>
        <source>&amp;Edit the text</source>
        <translation>Editar el te&amp;xto</translation>
    </message>
    <message>
        <source>Type the &amp;times</source>
        <translation>Escri&amp;bir los tiempos</translation>
    </message>
    <message>
        <source>It&amp;alics</source>
        <translation>&amp;Cursiva</translation>
    </message>
    <message>
        <source>Move to the top or the &amp;bottom</source>
        <translation>Colocar arriba &amp;o abajo</translation>
    </message>
    <message>
        <source>Let the st&amp;yle decide again</source>
        <translation>Dejar &amp;que el estilo vuelva a decidir</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Dividir</translation>
    </message>
    <message>
        <source>&amp;Merge with the next</source>
        <translation>U&amp;nir con el siguiente</translation>
    </message>
    <message>
        <source>I&amp;nsert a subtitle</source>
        <translation>&amp;Insertar un subtítulo</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Eli&amp;minar</translation>
    </message>
    <message>
        <source>Start at the playhead (&amp;in)</source>
        <translation>Inicio en el cabe&amp;zal (entrada)</translation>
    </message>
    <message>
        <source>End at the playhead (&amp;out)</source>
        <translation>&amp;Fin en el cabezal (salida)</translation>
    </message>
    <message>
        <source>One frame &amp;earlier</source>
        <translation>&amp;Un fotograma antes</translation>
    </message>
    <message>
        <source>One frame &amp;later</source>
        <translation>Un fotograma &amp;después</translation>
    </message>
    <message>
        <source>&amp;Start one frame earlier</source>
        <translation>&amp;Inicio un fotograma antes</translation>
    </message>
    <message>
        <source>S&amp;tart one frame later</source>
        <translation>Ini&amp;cio un fotograma después</translation>
    </message>
    <message>
        <source>E&amp;nd one frame earlier</source>
        <translation>&amp;Fin un fotograma antes</translation>
    </message>
    <message>
        <source>En&amp;d one frame later</source>
        <translation>Fi&amp;n un fotograma después</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;back</source>
        <translation>Cabezal un fotograma &amp;atrás</translation>
    </message>
    <message>
        <source>Playhead one frame &amp;forward</source>
        <translation>Ca&amp;bezal un fotograma adelante</translation>
    </message>
    <message>
        <source>Ne&amp;xt problem</source>
        <translation>Problema si&amp;guiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious problem</source>
        <translation>&amp;Problema anterior</translation>
    </message>
    <message>
        <source>Sty&amp;le</source>
        <translation>E&amp;stilo</translation>
    </message>
    <message>
        <source>S&amp;hift all times</source>
        <translation>Desplazar &amp;todos los tiempos</translation>
    </message>
    <message>
        <source>St&amp;retch between two points</source>
        <translation>&amp;Estirar entre dos puntos</translation>
    </message>
    <message>
        <source>Snap to &amp;words and frames</source>
        <translation>Ajustar a palabras &amp;y fotogramas</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Preview &amp;full screen</source>
        <translation>&amp;Vista previa en pantalla completa</translation>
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
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisión</translation>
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
        <translation>Video vertical</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Characters a line</source>
        <translation>Caracteres por línea</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Caracteres por segundo</translation>
    </message>
    <message>
        <source>Shortest, seconds</source>
        <translation>Duración mín. (s)</translation>
    </message>
    <message>
        <source>Longest, seconds</source>
        <translation>Duración máx. (s)</translation>
    </message>
    <message>
        <source>Gap, seconds</source>
        <translation>Separación (s)</translation>
    </message>
    <message>
        <source>Show the speakers&apos; names</source>
        <translation>Mostrar nombres de hablantes</translation>
    </message>
    <message>
        <source>Highlight each word as it is said</source>
        <translation>Resaltar cada palabra al decirse</translation>
    </message>
</context>
<context>
    <name>SubtitleView</name>
    <message>
        <source>Style and timing</source>
        <translation>Estilo y tiempos</translation>
    </message>
    <message>
        <source>Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel</source>
        <translation>Entrar: listo · Mayús+Entrar: nueva línea · Ctrl+K: dividir aquí · Esc: cancelar</translation>
    </message>
    <message>
        <source>Making the subtitles…</source>
        <translation>Creando los subtítulos…</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform with the subtitles</source>
        <translation>Forma de onda con los subtítulos</translation>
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
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Label who says what, in the recordings that you add next</source>
        <translation>Identificar quién dice qué en las próximas grabaciones que agregue</translation>
    </message>
    <message>
        <source>{0}, for the recordings that you add next</source>
        <translation>{0}, para las próximas grabaciones que agregue</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>Cualquier idioma</translation>
    </message>
</context>
<context>
    <name>TranscribeAgainDialog</name>
    <message>
        <source>Translate into English</source>
        <translation>Traducir al inglés</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Calidad</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;Speakers</source>
        <translation>&amp;Hablantes</translation>
    </message>
    <message>
        <source>The present transcript stays until the new one is complete.</source>
        <translation>La transcripción actual se conserva hasta que la nueva esté completa.</translation>
    </message>
    <message>
        <source>The transcript that you corrected is kept, and the new one is listed beside it.</source>
        <translation>La transcripción que corrigió se conserva, y la nueva aparece junto a ella en la lista.</translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>Transcribir</translation>
    </message>
</context>
<context>
    <name>TranscriptLoader</name>
    <message>
        <source>These subtitles have no recording yet. Choose it to see the picture and the sound.</source>
        <translation>Estos subtítulos aún no tienen grabación. Elíjala para ver la imagen y el sonido.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>The recording is no longer in {0}, so it cannot be played.</source>
        <translation>La grabación ya no está en {0}, así que no se puede reproducir.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>There is no “uh” or “um” in this transcript.</source>
        <translation>No hay ningún «eh» ni «em» en esta transcripción.</translation>
    </message>
</context>
<context>
    <name>TranscriptPage</name>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>{0}, translated into English</source>
        <translation>{0}, traducido al inglés</translation>
    </message>
    <message>
        <source>This transcript is empty.</source>
        <translation>Esta transcripción está vacía.</translation>
    </message>
    <message>
        <source>No speech was found in this recording.</source>
        <translation>No se encontró voz en esta grabación.</translation>
    </message>
    <message>
        <source>Your text appears here once the whole recording has been heard.</source>
        <translation>Su texto aparecerá aquí cuando se haya escuchado toda la grabación.</translation>
    </message>
    <message>
        <source>The text appears here as it is recognised.</source>
        <translation>El texto aparece aquí a medida que se reconoce.</translation>
    </message>
    <message>
        <source>The queue is paused. Resume it with the button under the list.</source>
        <translation>La cola está en pausa. Reanúdela con el botón que hay debajo de la lista.</translation>
    </message>
    <message>
        <source>This recording is waiting for its turn.</source>
        <translation>Esta grabación está esperando su turno.</translation>
    </message>
    <message>
        <source>There is no transcript yet.</source>
        <translation>Aún no hay transcripción.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Stopped before the end. It can carry on from where it was.</source>
        <translation>Se detuvo antes del final. Puede continuar desde donde quedó.</translation>
    </message>
    <message>
        <source>Being transcribed again. This text stays until the new one is complete.</source>
        <translation>Se está transcribiendo de nuevo. Este texto se conserva hasta que el nuevo esté completo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Some speech could not be transcribed: {0}</source>
        <translation>No se pudieron transcribir algunas partes: {0}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
</context>
<context>
    <name>TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>Transcripción</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it</comment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that gives the right text. It takes up to two minutes. Leave the computer idle meanwhile.</source>
        <translation>Offscribe prueba las formas en que este equipo puede ejecutar el modelo {0} y se queda con la más rápida que dé el texto correcto. Tarda hasta dos minutos. No use el equipo mientras tanto.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Accept only &amp;exactly the text of full precision</source>
        <translation>&amp;Aceptar solo un texto idéntico al de la precisión completa</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Start with &amp;my recording…</source>
        <translation>Iniciar &amp;con mi grabación…</translation>
    </message>
    <message>
        <source>&amp;Back to the default</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>A recording with speech</source>
        <translation>Una grabación con voz</translation>
    </message>
    <message>
        <source>Recordings in the queue would disturb the timing. Wait for them, or cancel them.</source>
        <translation>Las grabaciones de la cola alterarían la medición. Espere a que terminen o cancélelas.</translation>
    </message>
    <message>
        <source>Trying set-ups…</source>
        <translation>Probando ajustes…</translation>
    </message>
    <message>
        <source>The model runs with the default set-up again.</source>
        <translation>El modelo vuelve a usar el ajuste predeterminado.</translation>
    </message>
    <message>
        <source>Going back…</source>
        <translation>Restableciendo…</translation>
    </message>
</context>
<context>
    <name>VersionController</name>
    <message>
        <source>There is no earlier version yet. Correcting the text keeps one.</source>
        <translation>Aún no hay ninguna versión anterior. Al corregir el texto se guarda una.</translation>
    </message>
    <message>
        <source>That version is back. The one that it replaced is kept too.</source>
        <translation>Se restauró esa versión. También se conserva la que reemplazó.</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Cambios desde esa versión</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>The original
Before any correction</source>
        <translation>El original
Antes de cualquier corrección</translation>
    </message>
    <message>
        <source>While you worked</source>
        <translation>Mientras trabajaba</translation>
    </message>
    <message>
        <source>Before a large change</source>
        <translation>Antes de un cambio grande</translation>
    </message>
    <message>
        <source>Before a version was restored</source>
        <translation>Antes de restaurar una versión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words have changed since. Restoring brings back what is struck out.</source>
        <translation>
            <numerusform>Desde entonces ha cambiado %Ln palabra. Al restaurar se recupera lo tachado.</numerusform>
            <numerusform>Desde entonces han cambiado %Ln palabras. Al restaurar se recupera lo tachado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words are the same as now; times or breaks may differ.</source>
        <translation>Las palabras son las mismas que ahora; los tiempos o los cortes pueden variar.</translation>
    </message>
</context>
<context>
    <name>VideoSaver</name>
    <message>
        <source>A video is still being saved, and that would stop.</source>
        <translation>Aún se está guardando un video, y se interrumpiría.</translation>
    </message>
    <message>
        <source>Saving the video…</source>
        <translation>Guardando el video…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saving {0}</source>
        <translation>Guardando {0}</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Guardado: {0}.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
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
        <translation>Vocabulario</translation>
    </message>
    <message>
        <source>Ouagadougou
photogrammetry
off scribe =&gt; Offscribe</source>
        <translation>Uagadugú
fotogrametría
off scribe =&gt; Offscribe</translation>
    </message>
    <message>
        <source>Write names and terms that are often misheard, one on each line. To correct something every time, write what is heard, then =&gt;, then what you want. It applies to recordings that you add from now on.</source>
        <translation>Escriba los nombres y términos que suelen entenderse mal, uno por línea. Para corregir algo siempre, escriba lo que se oye, luego =&gt; y luego lo que desea. Se aplica a las grabaciones que agregue a partir de ahora.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Agregar de un archivo…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The vocabulary cannot be saved: {0}.</source>
        <translation>No se puede guardar el vocabulario: {0}.</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Agregar de un archivo</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Qué se encontró</translation>
    </message>
    <message>
        <source>Choose a line to go to its place in the recording.</source>
        <translation>Elija una línea para ir a ese punto de la grabación.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Position in the recording</source>
        <translation>Posición en la grabación</translation>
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
        <translation>Grabar</translation>
    </message>
    <message>
        <source>I have the text</source>
        <translation>Ya tengo el texto</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Drop recordings here</source>
        <translation>Suelte aquí sus grabaciones</translation>
    </message>
    <message>
        <source>Audio, video, subtitles or whole folders, of any length.</source>
        <translation>Audio, video, subtítulos o carpetas enteras, de cualquier duración.</translation>
    </message>
    <message>
        <source>Your recordings never leave this computer.</source>
        <translation>Sus grabaciones nunca salen de este equipo.</translation>
    </message>
    <message>
        <source>Your first recording starts a download of {0}: the model {1}.</source>
        <translation>Su primera grabación inicia una descarga de {0}: el modelo {1}.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{0} s left</source>
        <translation>quedan {0} s</translation>
    </message>
    <message>
        <source>{0} h {1} min left</source>
        <translation>quedan {0} h {1} min</translation>
    </message>
    <message>
        <source>{0} min left</source>
        <translation>quedan {0} min</translation>
    </message>
    <message>
        <source>Connecting, to download the speaker models…</source>
        <translation>Conectando para descargar los modelos de hablantes…</translation>
    </message>
    <message>
        <source>Downloading the speaker models: {done} of {all}. This is needed only once.</source>
        <translation>Descargando los modelos de hablantes: {done} de {all}. Solo es necesario una vez.</translation>
    </message>
    <message>
        <source>Connecting, to download the model {model}…</source>
        <translation>Conectando para descargar el modelo {model}…</translation>
    </message>
    <message>
        <source>Downloading the model {model}: {done} of {all}. This is needed only once.</source>
        <translation>Descargando el modelo {model}: {done} de {all}. Solo es necesario una vez.</translation>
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
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Speaker {0}</source>
        <translation>Hablante {0}</translation>
    </message>
    <message>
        <source>(Speech up to {0} could not be transcribed.)</source>
        <translation>(No se pudo transcribir lo dicho hasta {0}.)</translation>
    </message>
    <message>
        <source>To listen, choose the recording:</source>
        <translation>Para escuchar, elija la grabación:</translation>
    </message>
</context>
<context>
    <name>_RetimingForm</name>
    <message>
        <source>The first subtitle would be over before the recording starts.</source>
        <translation>El primer subtítulo terminaría antes de que empiece la grabación.</translation>
    </message>
</context>
</TS>
