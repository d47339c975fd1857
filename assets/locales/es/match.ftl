## Items. $value is the number of rows, or 0 when the text names the kind of item in general.

item-add-rows =
    { $value ->
        [0] Más filas
        [one] Suma 1 fila
       *[other] Suma { $value } filas
    }
item-remove-rows =
    { $value ->
        [0] Menos filas
        [one] Quita 1 fila
       *[other] Quita { $value } filas
    }
item-clear = Vaciar
item-speed-up = Acelerar
item-slow-down = Frenar
item-collapse = Derrumbe
item-quake = Sismo
item-scatter = Huecos
item-bomb = Bomba
item-swap = Canje
item-strip = Despojo
item-shield = Escudo
about-item-add-rows = Suben de golpe hasta tres filas con un hueco.
about-item-remove-rows = Borra hasta tres filas de abajo.
about-item-clear = Borra toda la pila.
about-item-speed-up = Las piezas caen muy rápido un rato.
about-item-slow-down = Las piezas caen lento un rato.
about-item-collapse = Las celdas caen y las filas llenas se borran.
about-item-quake = Cada fila se mueve de lado.
about-item-scatter = Borra celdas al azar y deja huecos.
about-item-bomb = Abre un cráter y sus celdas caen en otro lado.
about-item-swap = Cambias de pila con tu objetivo.
about-item-strip = El objetivo pierde todos sus ítems.
about-item-shield = Bloquea el próximo ítem de un rival.
items-none =
    { $value ->
        [one] Haz una línea y gana un ítem
       *[other] Haz { $value } o más líneas a la vez y gana ítems
    }
items-kept = Ahora no. Conservas el ítem
items-helps = { $value }: para ti
items-neediest = { $value }: a la pila más alta
items-harms = { $value }: a tu objetivo
landing-no-effect = Sin efecto
landing-blocked = Bloqueado
hit-from = de { $value }
hit-rows = +{ $rows } de { $name }
hit-help = -{ $rows } gracias a { $name }

## The match

stat-hold = Reser.
stat-next = Sigue
stat-score = Puntos
stat-lines = Líneas
stat-lines-left = Faltan
stat-level = Nivel
stat-wave = Oleada
stat-waiting = Basura
stat-time = Tiempo
stat-time-left = Quedan
stat-sudden-death = Suelo sube
stat-seconds = { $value } s
figure-keys = Teclas por pieza
figure-faults = Fallos finesse
figure-fault-percent = Fallos de finesse, % de piezas
figure-pace-short = PPS
figure-attack-short = APM
figure-keys-short = KPP
figure-faults-short = Fallos
clear-four = ¡4 líneas!
clear-spin = ¡Spin!
clear-mini-spin = Mini spin
clear-perfect = ¡Perfecto!
clear-back-to-back = Back to back
clear-combo = Combo { $value }
feed-empty = Aquí verás ataques e ítems.
feed-race = Gana quien llegue antes. Nadie ataca.
feed-attack =
    { $value ->
        [one] Ataque, 1 fila
       *[other] Ataque, { $value } filas
    }
feed-cancelled =
    { $value ->
        [one] Anuló 1 fila
       *[other] Anuló { $value } filas
    }
feed-helped =
    { $value ->
        [one] Quitó 1 fila
       *[other] Quitó { $value } filas
    }
feed-out = Fuera
feed-seat = Puesto { $value }
board-out = KO
board-away = Suple un bot
board-late = Lag
board-returning = Vuelve en { $value }
bench-short = Banca
bench-coming = Al banquillo
bench-return =
    { $value ->
        [one] 1 línea para volver
       *[other] { $value } líneas para volver
    }
bench-no-return = Ya no se puede volver
bench-help = Cada { $value } líneas quitan una fila a un compañero.
score-knock-outs = { $value } KO
status-you = Tú
status-watching = Estás mirando
status-out = Estás fuera
status-out-by = Estás fuera: te eliminó { $value }
status-shown = Mirando a { $value }
play-menu = Menú
play-go = ¡Ya!
play-continue = Seguir
play-pause-all = Pausar para todos
play-resume-all = Reanudar para todos
play-give-up = Rendirse y mirar
play-skip = Ir al resultado
play-end = Terminar
play-leave = Dejar la sala
play-goes-on = La partida sigue tras este menú.
play-paused = Pausa
play-paused-by-you = Pulsa { $value } para seguir.
play-paused-in-menu = Reanuda desde el menú.
play-paused-by = { $value } puede reanudarla.
play-returning = Volviendo a tu puesto...
play-minded = Mientras, un bot juega por ti.
play-waiting-for = Esperando a { $value }...
play-waiting-for-players = Esperando jugadores...
play-no-majority = Reconectando durante { $value } s más.
play-unrecorded = Seguir contra bots, sin registro
give-up-title = ¿Rendirte?
give-up-button = Me rindo
give-up-text = Quedarás fuera de esta partida y solo podrás mirar.
end-match-title = ¿Terminarla ya?
end-match-text = Nadie gana la partida y los ausentes no podrán volver a ella.
unrecorded-title = ¿Seguir a solas?
unrecorded-button = Seguir
unrecorded-text = Los bots ocupan los otros puestos. La partida ya no cuenta y los demás no podrán volver.
net-rollbacks = Red · { $value } rollbacks
net-figures = { $ping } ms · { $loss }% pérd.
net-depth = Rollback { $value }
net-direct = directa
net-via = vía { $value }
net-server = vía servidor
net-spectator = espectador

## Keys

hint-choose = Elegir
hint-press = Pulsar
hint-help = Ayuda
hint-move = Mover
hint-turn = Giro
hint-half-turn = 180°
hint-drop = Caída
hint-hold = Reserva
hint-use = Usar ítem
hint-use-on = al puesto
hint-discard = Tirar
hint-aim = Mira
hint-watch = Elige qué tablero ver
hint-chat = Chat
hint-menu = Menú
help-title = Cómo jugar
help-rules = Llena filas para borrarlas. Si tu pila llega arriba, quedas fuera. Gana el último equipo en pie.
help-attacks = Borrar varias filas a la vez, encajar una T con un giro o borrar con piezas seguidas envía basura al rival al que apuntas. Primero anula la basura que te llega; si apuntas a alguien de tu equipo, anula la suya.
help-items = Borrar dos o más filas da ítems. Los redondos ayudan y son para ti; los cuadrados dañan y van a tu objetivo.
help-use-on = Usar el ítem en ese puesto
help-mouse = Haz clic en un tablero para apuntar, y clic derecho para usar ahí el ítem.
control-left = Izquierda
control-right = Derecha
control-soft-drop = Caída suave
control-drop = Caída rápida
control-drop-one-row = Bajar una fila
control-sonic-drop = Bajar sin fijar
control-turn = Giro
control-turn-cw = Giro horario
control-turn-ccw = Giro antihorario
control-half-turn = Giro 180°
control-hold = Reserva
control-use-item = Usar el ítem
control-discard-item = Tirar el ítem
control-aim-next = Apuntar al siguiente
control-aim-previous = Apuntar al anterior
control-use-on = Usar ítem en puesto { $value }
control-chat = Chat
control-pause = Pausa
control-restart = Reiniciar
control-menu = Menú (o Esc)
control-network = Datos de red
control-mute = Silencio
control-fullscreen = Pant. completa

## Chat

chat-hint = { $value }: chatear
chat-open-hint = Di algo
chat-to-all = A todos
chat-to-team = A tu equipo
chat-no-team = Nadie de tu equipo lo leerá
chat-too-fast = Muy rápido. Espera.
chat-type = Texto
chat-newest = Último
chat-speaker = { $value }:{" "}
chat-team-speaker = {"[Equipo]"} { $value }:{" "}
chat-joined = { $value } entró
chat-left = { $value } ya no está en la sala
chat-new-owner = { $value } ahora es líder
chat-removed = El líder expulsó a { $value }
chat-renamed = { $name } ahora se llama { $value }
chat-watches = { $value } ahora solo mira
chat-waits-for-seat = { $value } espera un puesto
chat-seated = { $value } tomó un puesto
chat-team = { $name } ahora juega como: { $value }
chat-handicap = { $name } ahora tiene hándicap: { $value }
chat-no-handicap = { $value } ya no tiene hándicap
chat-bot = Nivel del bot { $name }: { $value }
chat-rules = Nuevas reglas: { $value }. Confirmen de nuevo.
chat-series = Ahora se juega: { $value }
chat-adjusting = Los hándicaps se ajustan tras cada partida
chat-not-adjusting = Los hándicaps ya no se ajustan solos
chat-locked = Sala bloqueada
chat-unlocked = Sala abierta de nuevo
phrase-cheer = ¡Vamos!
phrase-praise = ¡Genial!
phrase-help = ¡Ayuda!
phrase-warn = ¡Cuidado!
phrase-thanks = ¡Gracias!
phrase-oops = ¡Uy!
phrase-good-game = Bien jugado
phrase-again = ¿Otra?

## Solo

mode-marathon = Maratón
mode-marathon-about = Aguanta todo lo que puedas. Cada 10 líneas suben el nivel y la velocidad.
mode-sprint = Sprint
mode-sprint-about = Haz 40 líneas lo antes posible.
mode-score-attack = Por puntos
mode-score-attack-about = Suma todos los puntos que puedas en dos minutos. Cuatro líneas a la vez valen por 16.
mode-classic-about = Como antes: una pieza a la vista, sin reserva ni wall kicks, y se acaba cuando la pila pasa el tope.
mode-dig = Excavar
mode-dig-about = Atraviesa la basura lo antes posible. Llegar al tope solo cuesta tiempo.
mode-survival = Aguante
mode-survival-about = Resiste todo lo que puedas. Cada 20 segundos llega una oleada mayor de basura, y tus líneas la frenan.
mode-daily = Del día
mode-daily-about = Suma todos los puntos que puedas en tres minutos de oleadas. Hoy todos juegan la misma partida, tantas veces como quieran.
daily-date = { $value } (UTC)
daily-next = El próximo llega en { $hours } h { $minutes } min.
daily-best-scores = Récord de cada día
daily-new-best = ¡Tu récord del día!
daily-copy = Copiar resultado
daily-copy-best = Copiar el récord de hoy
daily-result =
    { $lines ->
        [one] Reto diario de Stackmates { $date }: { $score } puntos, { $lines } línea en { $time }
       *[other] Reto diario de Stackmates { $date }: { $score } puntos, { $lines } líneas en { $time }
    }
race-best = Contra tu récord
race-about = Tu récord se reproduce a tu lado, y cada 10 líneas ves quién va delante.
race-no-run = Termina un sprint y podrás correr contra su replay.
race-no-replay = El replay de tu récord falta o está dañado.
race-best-run = Récord
race-other-run = Siguiente
race-lines = { $value } líneas
solo-start = Jugar
solo-speed = Veloc. inicial
solo-speed-value = { $speed } (nivel { $level })
solo-board = Tablero
solo-rows = Filas de basura
solo-best-scores = Récords con estas reglas
solo-best = Récord
solo-progress = { $lines } de { $goal }
solo-figures =
    { $lines ->
        [one] 1 línea en { $time }
       *[other] { $lines } líneas en { $time }
    }
solo-pace = Piezas { $pieces } · { $pace } por seg. · Nivel { $level }
solo-pace-in-waves = Piezas { $pieces } · { $pace } por seg. · Oleada { $level }
solo-prompt = Pulsa { $value } y empieza
solo-prompt-touch = Toca y empieza
solo-ready = ¿Listo?
solo-end = Terminar
solo-end-title = ¿Terminar ya?
solo-restart-title = ¿Reiniciar?
solo-end-text = No podrás continuar esta partida. Si está entre tus mejores, se guarda.
solo-new-record = ¡Nuevo récord!
solo-finished = ¡Meta!
solo-game-over = Se acabó
solo-place = N.º { $value } entre tus mejores
solo-again = Otra vez

## Replays

replays-cap = { $used } de { $cap } MB en uso. Al llenarse, se borran los más antiguos sin fijar.
replays-all = Todo
replays-kept = Fijos
replays-next = Viejos
replays-keep = Fijar
replays-none-kept = Pulsa Fijar junto a un replay para conservarlo.
replays-none-next = No se borrará ningún replay.
replays-damaged = No se puede ver este replay
replays-not-stored = Este navegador no guarda replays. Descarga los que quieras antes de cerrar la página.
viewer-leap = 5 seg.
viewer-speed = Veloc.
viewer-step = Un cuadro

## Learning to play

warm-up = Practicar
warm-up-learn = Aprender
lessons-done-title = ¡Eso es todo!
lessons-done = Completa filas para borrarlas. Sigue jugando cuanto quieras.
help-tab-controls = Controles
guide-drag = Arrastra a los lados en cualquier parte y la pieza te sigue.
guide-tap = Toca el lado derecho para girar a la derecha, o el izquierdo al revés.
guide-drag-down = Arrastra despacio hacia abajo para bajarla fila a fila.
guide-flick-down = Desliza rápido hacia abajo y suelta. La pieza cae en su contorno.
guide-flick-up = Desliza rápido hacia arriba para guardar la pieza.
guide-drag-item = Toca tu ítem para usarlo, o arrástralo a cualquier tablero.
guide-tap-board = Toca el tablero de otro jugador para enviarle tus ataques.
guide-move = Púlsalos para mover la pieza. Mantén uno para deslizarla.
guide-turn = Pulsa uno de estos para girar la pieza.
guide-soft-drop = Mantenlo para bajar la pieza más rápido.
guide-drop = Púlsalo y la pieza cae al instante en su contorno.
guide-hold = Púlsalo para guardar la pieza.
guide-item = Púlsalo para usar el ítem que hay bajo tu tablero.
guide-aim = Púlsalo para elegir a quién atacas.
guide-reminder = Arrastra: mover{"\u000A"}Toca: girar{"\u000A"}Abajo rápido: caer
help-drops-title = Las dos caídas
help-drops = La caída suave solo baja la pieza, que aún puede moverse. La rápida la fija al instante.
help-ghost = El contorno de abajo muestra dónde caerá la pieza.
help-hold = La reserva guarda la pieza actual y saca la que guardaste antes. Vale una vez por pieza.
help-meter-title = La barra roja
help-meter = Cuenta las filas que te han enviado. Las brillantes suben tras tu próxima pieza, si no borra una fila.
