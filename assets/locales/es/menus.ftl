## Shared by all screens

button-back = Atrás
button-cancel = Cancelar
button-done = Listo
button-ok = OK
default-name = Jugador
list-separator = {", "}
value-off = No
value-on = Sí
team-free = Sin equipo
team-free-short = Solo
team-named = Equipo { $value }
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
preset-party = Fiesta
preset-modern = Moderno
preset-classic = Clásico

## The menu, hosting and joining

menu-tagline = Hasta seis amigos. Equipos, ítems y bloques.
menu-nickname = Apodo
menu-return = Volver a tu partida
menu-return-to-room = Volver a tu sala
menu-resume = Seguir tu juego solo
menu-bots = Contra bots
menu-bots-about = Tres contra tres, ya
menu-host = Crear sala
menu-host-about = Un código para tus amigos
menu-join = Ir a una sala
menu-join-about = Escribe el código
menu-together = Un solo PC
menu-together-about = Comparte teclado, suma mandos y bots
menu-solo = Solo
menu-solo-about = Sprint, reto diario y más
menu-replays = Replays
replays-open = Abrir
replays-download = Bajar
download-refused-title = No se guardó nada
download-refused = El navegador de esta app no guarda archivos. Para descargar próximas repeticiones, abre el enlace en el navegador del teléfono. El perfil también se puede copiar como texto.
menu-settings = Ajustes
welcome-title = ¡Esto es Stackmates!
welcome-question = ¿Cómo te llamarán tus amigos?
welcome-go = ¡Vamos!
menu-quit = Salir
settings-problem = Problema con tus archivos
problem-unreadable = No se puede leer { $file }; queda como está. { $cause }
problem-set-aside = { $file } estaba dañado. Ahora se llama { $place } y se guardará en un archivo nuevo.
problem-converted = settings.toml se leyó como GBK y ahora está en UTF-8. Revisa tu apodo. El original es { $value }
problem-not-converted = settings.toml se leyó como GBK y no se pudo guardar como UTF-8. { $value }
problem-repeated = En settings.toml, { $value } aparece más de una vez. Solo se usa uno.
problem-shortened = El apodo de settings.toml es muy largo y se acorta a { $value }.
problem-unknown = En settings.toml, { $value } no es un ajuste de este juego y se ignora.
problem-value = En settings.toml, { $key } debe ser { $expected }. Se usa su valor inicial.
cause-full = No queda espacio. Libera un poco en este dispositivo.
cause-forbidden = El juego no tiene acceso a sus datos. Permítelo en tu navegador o sistema.
cause-missing = El archivo ya no está. Quizá se movió o se borró.
cause-busy = Otro Stackmates usa los archivos. Ciérralo y reintenta.
cause-too-large = El archivo es muy grande para ser del juego. Revisa que sea el correcto.
cause-encoding = Su texto no es UTF-8. Guárdalo como UTF-8.
cause-newer = Es de una versión más nueva. Actualiza el juego.
cause-not-a-replay = No es un replay de Stackmates.
cause-damaged = El archivo está dañado. Prueba otra copia.
cause-line = Hay un error en la línea { $value }. Corrígela o bórrala.
cause-unknown = El almacenamiento no respondió bien. Reinicia el juego y reintenta.
crash-title = El juego se detuvo por un error
crash-report = Perdón. El informe y el replay, si hay, están en { $value }
host-failed = No se puede crear la sala
host-port-in-use = El puerto { $value } está en uso, quizá por otro Stackmates en este PC. Cierra ese programa o usa otro puerto.
host-error = El sistema no dejó al juego usar el puerto { $value }. Revisa tu firewall o usa otro puerto.
host-other-port = Usar otro puerto
join-code = Código de sala o enlace del anfitrión
join-code-hint = Escribe o pega aquí
join-server = Dirección del anfitrión, si la sala no aparece
join-server-hint = 192.168.1.20
join-nearby = Salas en esta red
join-people =
    { $value ->
        [one] 1 persona
       *[other] { $value } personas
    }
join-go = Entrar
join-bad-code = Un código tiene de 4 a 16 letras y números.
join-bad-link = El código del enlace está cortado o mal escrito. Lleva de 4 a 16 letras y números.
join-no-code = Es una dirección sin código de sala. Ponla en el campo de abajo, y el código en el de arriba.
join-nobody = No había nadie en la sala con este código. Compáralo con el de tu amigo.
join-bad-server = Una dirección es como 192.168.1.20, example.org:3536 o wss://example.org.
join-create = Crear esta sala
connecting-title = Entrando a sala { $value }
connecting-server = Llamando al servidor...
connecting-players = Conectando jugadores: { $reached } de { $all }
connecting-still = { $value } Seguimos intentando.
close-title = ¿Cerrar el juego?
close-warning = Aún hay amigos en una sala que aloja este juego. Si se cierra, nadie podrá entrar ni recargar, y quienes juegan a través de él se desconectarán.
close-anyway = Cerrar igual
close-keep-serving = Mantener hasta que se vayan
serving-title = Alojando a tus amigos
serving-friends = Siguen aquí: { $value }
serving-nobody = Ya no hay nadie. Cierra en { $value } s
serving-about = Saliste de la sala, pero su enlace aún funciona. El juego se cerrará cuando todos se vayan. No suspendas este PC hasta entonces.
serving-menu = Ir al menú
serving-close = Cerrar ya

## The profile

profile-title = Perfil
profile-avatar = Avatar
profile-looks = Nombre y avatar
profile-record = Balance
help-tab-rules = Reglas
help-tab-keys = Teclas
profile-shared = En una sala, los demás ven tu apodo, tu avatar y tus victorias, derrotas y empates.
profile-tally = { $wins }G { $losses }P { $draws }E
profile-losses = Derrotas
profile-draws = Empates
profile-best-score = Récord
profile-items = Ítems usados
profile-matches = En partidas
profile-solo = Tus récords en solo
profile-recent = Últimas partidas
profile-no-matches = Aquí verás tus partidas.
profile-figures = Pts. { $score } · Líneas { $lines } · Ítems { $items }
progress-title = Progreso
progress-empty = Termina una partida, a solas o con otros, y aquí verás tu velocidad, ataque, teclas y finesse.
progress-match = Con otros
progress-trend = Media de { $value }
verdict-win = Ganada
verdict-loss = Perdida
verdict-draw = Empate
verdict-unfinished = Incompleta
transfer-title = Exportar/importar
transfer-out = Llévalo contigo
transfer-text-about = El código y el texto llevan tu nombre, manejo y teclas. Escanéalo o pega el texto en el otro dispositivo.
transfer-copy = Copiar texto
transfer-export = Guardar todo en un archivo
transfer-file-about = El archivo también lleva tus otros ajustes, tu balance y tus récords.
transfer-file-about-browser = El archivo también lleva tus otros ajustes, tu balance y tus récords. El navegador tiene un perfil por servidor y puede borrarlo.
transfer-saved = Tu perfil está en { $value }
transfer-in = Tráelo aquí
transfer-paste = Pega el texto aquí
transfer-paste-or-path = Pega el texto o la ruta del archivo
transfer-in-about = El balance y los récords se suman a los de aquí. Antes verás qué cambia.
transfer-import = Importar
transfer-question = ¿Importar el perfil?
transfer-name = Tu apodo será { $value }.
transfer-changes = Cambia ajustes de: { $value }. Los demás se conservan.
transfer-no-changes = Ningún ajuste cambia.
transfer-record = Su balance ({ $tally }) y sus récords ({ $scores }) se unen a los tuyos. Ninguna partida cuenta doble.
transfer-done = Perfil importado.
transfer-failed = No se importó nada
transfer-foreign = No es un perfil ni un replay de Stackmates, ni un config.ttc de TETR.IO.
transfer-damaged = El texto está cortado o alterado. Cópialo entero otra vez.
transfer-newer = Se exportó con una versión más nueva. Actualiza el juego aquí.

## The settings

settings-general = General
settings-touch = Táctil
settings-handling = Manejo
settings-keyboard = Teclado
settings-gamepad = Mando
settings-left-half = Lado izq.
settings-right-half = Lado der.
settings-language = Idioma · Language
settings-translation = Traducción hecha por un modelo de IA, sin revisar por hablantes nativos.
settings-music = Música
settings-effects = Efectos
settings-colour-blind = Modo daltónico
settings-reduced-motion = Menos animación
settings-live-figures = Cifras en vivo
settings-saved = Los cambios se aplican al instante y se guardan en settings.toml.
settings-saved-browser = Los cambios se aplican al instante y se guardan en el navegador.
settings-reset = Restablecer
reset-title = ¿Restablecer?
reset-text = Se reemplaza todo lo que ajustaste en esta página.
unit-percent = { $value }%
unit-ms = { $value } ms
unit-ms-or-instant =
    { $value ->
        [0] Directo
       *[other] { $value } ms
    }
unit-ms-or-off =
    { $value ->
        [0] No
       *[other] { $value } ms
    }
unit-factor-or-off =
    { $value ->
        [0] No
       *[other] ×{ $value }
    }
handling-das = Retardo inicial (DAS)
handling-arr = Repetición (ARR)
handling-soft-drop = Caída suave, por fila
handling-drop-guard = Anticaída
handling-up = Giro con Arriba
handling-buffer-turn = Giro anticipado
handling-buffer-hold = Reserva previa
handling-soft-drop-factor = Factor de caída suave
handling-das-cut = Pausa de repetición
handling-cancel-das = Cancelar al cambiar de lado
handling-soft-drop-first = Bajar antes de mover
handling-person = Jugador
handling-own = Ajustes propios
about-handling-das = Cuánto mantener Izquierda o Derecha para que la pieza se deslice.
about-handling-arr = El tiempo entre dos pasos al deslizar. Directo va de golpe a la pared.
about-handling-soft-drop = Directo baja de golpe al suelo, sin fijar la pieza.
about-handling-drop-guard = Si una pieza se fija sola, la caída rápida se ignora este tiempo. Así se salva la siguiente.
about-handling-up = Según reglas es antihorario en Clásico y horario en los demás.
about-handling-buffer-turn = Un giro al final de la cuenta atrás vale para la primera pieza. Si mantienes la tecla, gira cada pieza nueva.
about-handling-buffer-hold = Una reserva al final de la cuenta atrás vale para la primera pieza. Si mantienes la tecla, reserva cada pieza nueva.
about-handling-soft-drop-factor = La caída suave multiplica la gravedad por este número. Sustituye al tiempo por fila.
about-handling-das-cut = El deslizamiento se detiene este tiempo tras un giro o una pieza nueva.
about-handling-cancel-das = Al soltar un lado, el otro vuelve a esperar su retardo.
about-handling-soft-drop-first = Con caída suave instantánea, la pieza cae en el primer hueco y no lo salta.
about-handling-person = Cada persona de este ordenador puede tener sus ajustes.
about-handling-own = Si está desactivado, usa los ajustes del primer jugador.
direction-auto = Según reglas
direction-cw = Horario
direction-ccw = Antihorario
buffer-tap = En la primera pieza
buffer-held = En todas, si mantienes
practice-try = Probar aquí
practice-stop = Parar
keys-bind = Asignar
keys-clear = Quitar
keys-press-key = Pulsa una tecla para "{ $value }" (Esc cancela)
keys-press-button = Pulsa un botón para "{ $value }", o espera y se cancela
keys-conflict = { $key } se asignó a "{ $first }" y a "{ $second }". Solo hace "{ $first }".
keys-other-half = { $value }, en el otro lado
keys-half-about = Estas teclas son para dos personas en un teclado. Chat, pausa y demás conservan las de la página Teclado, si ningún lado las usa.

## Touch settings

touch-controls = Jugar con
touch-gestures = Gestos
touch-buttons = Botones
touch-sensitivity = Sensibilidad
touch-vibration = Vibración
touch-note = El navegador del iPhone no vibra. Si no suena, desactiva el modo silencio.
touch-arrange = Colocar botones
touch-arrange-upright = Arrastra un botón para moverlo y cambia su tamaño con – y +. Gira el teléfono para la vista horizontal.
touch-arrange-wide = Arrastra un botón para moverlo y cambia su tamaño con – y +. Gira el teléfono para la vista vertical.
touch-mirror = Espejo
touch-reset = Original

## Piece colours

colours-title = Colores de las piezas
colours-own = Stackmates
colours-familiar = Como en otros juegos
colours-about = O elige una pieza y luego su color. Solo tú ves estos colores.

## Importing from TETR.IO

tetrio-title = Importar de TETR.IO
tetrio-about = Exporta tus ajustes en la página Config de TETR.IO y obtendrás el archivo config.ttc. Ábrelo aquí o suéltalo sobre el juego. Trae tu manejo, teclas y volumen, y antes verás qué cambia.
tetrio-path = Pega la ruta del archivo
tetrio-taken = Del archivo. Los demás ajustes se conservan.
tetrio-moved = Teclas que cambian para no coincidir
tetrio-left-out = Sin equivalente aquí
tetrio-foreign = Esto no es un config.ttc de TETR.IO.
tetrio-damaged = Este config.ttc está incompleto o dañado. Expórtalo de nuevo.
tetrio-bad-value = En este config.ttc, { $key } debe ser { $expected }.
