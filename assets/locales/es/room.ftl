## The room

room-code = Código
room-link = Enlace para amigos
room-link-and-others = Tu enlace. Otras direcciones:
room-copy = Copiar
room-share = Compartir
room-share-text = ¡Ven a jugar a Stackmates conmigo!
room-server-lost = Sin servidor: nadie más puede entrar hasta que vuelva
room-offline-note = Nadie más puede entrar
room-copied = Copiado
room-leave = Salir
room-more = Más
room-rename = Otro nombre
room-mode = Modo
room-balance = Equilibrar
room-one-team = Todos juegan en el mismo equipo
room-add-bot = Sumar bot
room-shuffle = Mezclar
room-list = Ver en LAN
room-unlist = Ocultar LAN
room-lock = Bloquear sala
room-unlock = Abrir
room-watch = Solo mirar
room-sit = Sentarse
room-ask-for-seat = Pedir puesto
room-spectators = Mirando: { $value }
room-removed = Vetados: { $value }
room-party = Juegan aquí: { $value }
room-ready = Estoy listo
room-unready = Listo. Pulsa para deshacer
invite-title = Invitar amigos
invite-scan = Escanéalo.
invite-this-network = Solo esta red
invite-this-network-about = Para amigos de fuera, usa "Invitar por internet" en el juego de PC.
invite-this-computer = Solo este PC
invite-this-computer-about = Para otros, conéctate a una red o usa un servidor público.
invite-no-page = Sin versión web
invite-no-page-about = Tus amigos necesitan el juego de PC. Con la descarga completa también entran teléfonos.
leave-title = ¿Dejar la sala?
leave-room-text = Los demás siguen. Puedes volver con el código.
leave-owner-text = Los demás siguen y alguien pasa a ser líder. Puedes volver con el código.
leave-alone-text = No hay nadie más, así que la sala se cierra. Se pierden sus bots, reglas y victorias.
leave-match-text = Sigues en la partida. Si sales, te rindes.
remove-title = ¿Expulsar jugador?
remove-text = { $value } sale de la sala y solo podrá volver si lo permites.
hand-over-title = ¿Ceder la sala?
hand-over-text = { $value } será líder y pondrá las reglas. Solo esa persona podrá devolverla.
shuffle-title = ¿Mezclar equipos?
shuffle-text = Se pierden los equipos actuales.
waiting-match = Esperando el fin de la partida
waiting-opponent = Falta un rival: invita a alguien o suma un bot
waiting-teammate = Falta un compañero: invita a alguien o añade un bot
room-new-title = No hay nadie: la sala es nueva
room-new-text = La sala { $value } no existía y tu enlace la creó. Si tus amigos ya están esperando, quizá una letra del código esté mal.
room-new-correct = Corregir código
waiting-second-team = Falta otro equipo: todos están en el mismo
waiting-you = Solo faltas tú
waiting-ready = Esperando a { $value }
waiting-several =
    { $value ->
        [one] Falta que un jugador esté listo
       *[other] Falta que { $value } jugadores estén listos
    }
waiting-person = Falta que una persona tome un puesto
waiting-seat = No hay puestos. Miras hasta que se libere uno
waiting-edit = Esperando a que { $value } acabe un cambio
seat-empty = Libre
seat-empty-owner = Libre. Pulsa y suma un bot
seat-you = Tú · Otro nombre
seat-bot = Bot · { $value }
seat-here = En este PC
seat-ping = { $value } ms
seat-ping-forwarded = { $value } ms, reenviado
seat-ping-relayed = { $value } ms, servidor
seat-unreachable = Sin conexión
seat-ready = Listo
seat-not-ready = No listo
seat-wins = Ganó { $value } aquí
seat-series-wins = { $wins } de { $goal }
seat-beginner = Novato
seat-team = Equipo
seat-bot-level = Nivel de bot
seat-remove = Echar
seat-hand-over = Hacer líder
seat-allow-back = Readmitir
seat-give = Dar el puesto a { $value }
seat-offer = Pulsa: sentar a { $value }
handicap-as-room = El de la sala
handicap-garbage = Basura recibida
handicap-items = Ítems por una línea
handicap-rows = Filas extra por minuto
handicap-lives = Vidas extra
handicap-short-level = Nv { $value }
handicap-short-garbage = { $value }% filas
handicap-short-items = +ítems
handicap-short-rows = +{ $value } filas/min
handicap-short-lives =
    { $value ->
        [one] +1 vida
       *[other] +{ $value } vidas
    }

## The rules

summary-changed = { $value }, editado
summary-items =
    { $value ->
        [0] sin ítems
        [one] 1 ítem
       *[other] { $value } ítems
    }
summary-time-limit = límite { $value }
summary-sudden-death = muerte súbita en { $value }
summary-lives = { $value } vidas
summary-waves =
    { $value ->
        [one] 1 oleada
       *[other] { $value } oleadas
    }
summary-goal = { $value } líneas
summary-first-to = A { $value } victorias
rules-note = Si cambian las reglas, nadie queda listo.
rules-owner-only = Solo el líder puede cambiar las reglas.
rules-weights = Frecuencia de cada ítem
rules-details = Más reglas
rules-saved = Guardadas
rules-name = Nombre de estas reglas
rules-save = Guardar
rules-replace = Sustituir
rules-none-saved = Las reglas que guardes aquí sirven en cualquier sala tuya.
rules-press-to-use = Pulsa unas reglas para usarlas.
rules-full = Caben { $value }. Borra unas para guardar otras.
rules-delete = Borrar
rules-delete-title = ¿Borrar estas reglas?
rules-delete-text = "{ $value }" no se podrá recuperar.
rule-preset = Modo
rule-width = Ancho
rule-height = Alto
rule-start-level = Nivel inicial
rule-time-limit = Tiempo máx.
rule-sudden-death = Muerte súbita en
rule-scoring = Pts. por x líneas
rule-garbage = Líneas atacan
rule-rise-limit = Máx. de filas por subida
rule-balance-teams = Bono a equipo menor
rule-strict-top = Fuera al pasar el tope
rule-draw = Piezas
rule-preview = Piezas a la vista
rule-hold = Reserva
rule-ghost = Fantasma
rule-kicks = Wall kicks
rule-half-turn = Giro 180°
rule-spins = Spins
rule-lock = Pieza se fija
rule-item-lines = Líneas para un ítem
rule-item-slots = Máx. ítems
rule-lives = Vidas
rule-team-lives = Vidas del equipo
rule-bench = Banquillo
rule-waves = Oleadas
rule-goal = Líneas por jugador
rule-duration = Duración
rule-series = Serie
rule-mess = Basura revuelta
rule-delay = Retraso de la basura
rule-targeting = Se ataca a
targeting-in-turn = Por turnos
targeting-attacker = Quien te ataca
targeting-leader = Quien va ganando
spins-t = Solo T
spins-all = Todas
scoring-squared = 100·x²
scoring-per-line = 100·x
draw-bag = Bolsa de 7
draw-uniform = 7 al azar
draw-turned = 19 al azar
lock-timed = Con retardo
lock-gravity = Al caer
about-rule-preset = Fiesta tiene todos los ítems, Moderno ninguno y Clásico es como los de antes.
about-rule-width = Columnas de cada tablero.
about-rule-height = Filas de cada tablero.
about-rule-start-level = A más nivel, más rápido caen las piezas. Sube cada 10 líneas.
about-rule-time-limit = Al acabarse el tiempo, gana el bando que va por delante.
about-rule-sudden-death = Desde entonces, cada 10 segundos sube una fila imborrable en cada tablero.
about-rule-scoring = Con x², hacer muchas líneas a la vez vale mucho más.
about-rule-garbage = Varias líneas, spins y combos envían basura a un rival.
about-rule-rise-limit = El resto de la basura sube tras las piezas siguientes.
about-rule-balance-teams = El ataque de un equipo menor crece según la proporción de jugadores.
about-rule-strict-top = Quedas fuera en cuanto una celda se fija por encima del tablero.
about-rule-draw = La bolsa da las siete piezas antes de repetir. El orden es igual en todos los tableros.
about-rule-preview = Cuántas piezas próximas se ven.
about-rule-hold = Puedes guardar una pieza para después, una vez por pieza.
about-rule-ghost = Un contorno muestra dónde caerá la pieza.
about-rule-kicks = Un giro trabado prueba sitios cercanos.
about-rule-half-turn = Una tecla pone la pieza al revés.
about-rule-spins = Una pieza encajada con un giro ataca más fuerte.
about-rule-lock = Con retardo, una pieza apoyada aún puede deslizarse medio segundo.
about-rule-item-lines = El mínimo de líneas que da un ítem. Cada línea extra da otro.
about-rule-item-slots = Los ítems que pasen de aquí se pierden.
about-rule-lives = Quien pierde una vida vuelve con el tablero vacío y cinco segundos de escudo.
about-rule-team-lives = Cada pila que llega arriba le cuesta una vida a todo el equipo.
about-rule-bench = En un equipo, quien cae juega en un tablero pequeño. Sus líneas ayudan al equipo y le permiten volver.
about-rule-waves = Cada una dura 20 segundos y es más dura que la anterior.
about-rule-goal = Las líneas del equipo se suman, así que quien juega mejor puede compensar.
about-rule-duration = Con los mismos KO gana quien cayó menos, y luego quien tiene más puntos.
about-rule-series = Las partidas se suceden hasta que un bando logra estas victorias. Al final hay podio.
about-rule-mess = La probabilidad de que el hueco cambie de sitio en cada fila de un ataque.
about-rule-delay = Las filas esperan al menos este tiempo, para poder cancelarlas.
about-rule-targeting = A quién ataca un jugador que no ha elegido tablero.

## The results

end-win = ¡Gana { $value }!
end-you-win = ¡Ganaste!
end-you-lose = Perdiste
end-draw = Empate
end-solo = { $value } puntos
end-abandoned = Partida abandonada
end-desync = Partida desincronizada
end-cut-short = Incompleta
end-why-last = Solo { $value } quedó en pie
end-why-time = Fin del tiempo: { $value } hizo más puntos
end-why-ahead = Se acabó el tiempo con { $value } por delante
end-coop-won = Oleada { $wave } superada, { $score } puntos
end-coop-lost = Caída en la oleada { $wave }, { $score } puntos
end-why-lines = { $value } llegó antes a la meta
end-why-time-draw = Fin del tiempo con puntos iguales
end-why-tie = { $value } empataron en cabeza
end-why-draw = Los últimos equipos acabaron a la vez
end-why-abandoned = Faltaron jugadores para terminarla
end-why-desync = Es un error del juego y la partida no cuenta
results-wins = Vict.
results-attack = Ataque
results-attack-rate = Ataque / min
results-knocked-out = Eliminó a
results-pace = Piezas/s
results-players = Tabla
results-plots = Curvas
results-items = Ítems
results-used = usó
results-received = recib.
results-rematch = Revancha
results-to-room = Sala
results-watch = Ver replay
results-next-rules = Sigue: { $value }
results-no-replay = No se pudo guardar el replay
plot-height = Altura
plot-attack = Ataque total
results-not-saved = No se guardó. { $value }
results-unrecorded = Siguió sin registro
results-desync-saved = Hay un informe en la carpeta de datos

## Several people at one computer

party-title = Jugadores en este PC
party-device = Juega con
party-left = Teclado, izq.
party-right = Teclado, der.
party-pad = Mando { $value }
party-your-pad = El último mando pulsado es el { $value }.
party-unheard-pad = Aún no hay señal del mando { $value }. Conéctalo y pulsa una dirección.
party-no-seat = Sin puesto
party-full = No quedan puestos
party-needs-keys = Necesitan teclado. Lo táctil solo mueve tu tablero.
party-add = Sumar jugador
party-remove = Quitar

## Inviting over the internet

anywhere-title = Invitar por internet
anywhere-is-open = Enlace público activo
anywhere-has-failed = Sin enlace público
anywhere-command = Tu túnel
anywhere-cloudflared = Cloudflare
anywhere-ssh = Túnel SSH
anywhere-router = Router
anywhere-command-about = El servicio de túnel de tu programa { $value } traerá el tráfico de tus amigos a este PC.
anywhere-cloudflared-about = Cloudflare traerá el tráfico de tus amigos a este PC, según sus términos de uso.
anywhere-ssh-about = El servicio { $value } traerá el tráfico de tus amigos a este PC.
anywhere-router-about = Tu router traerá el tráfico de tus amigos a este PC, y el enlace muestra tu dirección de internet.
anywhere-stun = El juego y el chat van cifrados y, si se puede, directo entre jugadores. Para eso, cada uno consulta su propia dirección a { $value }.
anywhere-open = Crear enlace
anywhere-retry = Reintentar
anywhere-trust = Aceptar clave
anywhere-stop = Cerrar enlace
anywhere-opening = Creando enlace...
anywhere-slow = El túnel aún no responde. Quizá tu red lo bloquea. Espera un poco más, o cierra el enlace y elige otra vía.
anywhere-new-link = Ya pueden entrar desde cualquier lugar, en { $value }
anywhere-unknown-key = Este PC aún no conoce a { $value }, que muestra la clave de abajo. Si confías en ella, no se aceptará ninguna otra en adelante.
anywhere-plain-http = El enlace es http simple, y algunos navegadores avisan antes de abrirlo. Si tus amigos no conectan, permite el juego en el firewall de este PC.
anywhere-only-ipv6 = Este enlace solo sirve a amigos con IPv6, y solo si tu router los deja entrar.
anywhere-no-command = No hay comando de túnel. Pon uno bajo [invite] en settings.toml o elige otra vía.
anywhere-cannot-start = No se pudo iniciar { $program }: { $detail }. Revisa que esté instalado o elige otra vía.
anywhere-ended = { $program } terminó con "{ $detail }". Revisa que tengas internet o elige otra vía.
anywhere-no-address = { $program } no dio una dirección válida. Lo último que dijo: "{ $detail }". Quizá tu red lo bloquea; elige otra vía.
anywhere-key-changed = { $host } muestra una clave distinta de la que aceptaste: alguien podría estar suplantándolo. Elige otra vía.
anywhere-key-unavailable = No se pudo obtener la clave de { $host }. Conéctate una vez con ssh en una terminal o elige otra vía.
anywhere-no-router = Ningún router respondió. Activa UPnP o NAT-PMP en los ajustes del tuyo o usa un túnel.
anywhere-router-refused = Tu router no abrió un puerto: { $detail }. Revisa sus ajustes de UPnP o usa un túnel.
anywhere-carrier-nat = Tu router no tiene IPv4 pública: tu proveedor comparte una entre clientes (CGNAT) o hay otro router delante. Usa un túnel.

## Ways to play

game-battle = Batalla
game-coop = Cooperativo
game-dig = Excavación
game-lines = Carrera
game-timed = Contrarreloj
about-game-battle = Entierra a los demás con filas e ítems. Gana el último bando con vida.
about-game-coop = Resistid juntos las oleadas. Tus líneas quitan filas a quien más lo necesita.
about-game-dig = Todos reciben la misma basura. Gana quien la atraviesa primero.
about-game-lines = Sin ataques, solo velocidad. Gana quien completa antes las líneas.
about-game-timed = Nadie se queda fuera. Gana quien suma más KO al final.
coop-record = Récord del grupo: { $score }, oleada { $wave }
coop-wave = Oleada { $value }
coop-new-record = ¡Récord del grupo!

## The series

series-off = Sin serie
series-heading = A { $goal } victorias · jugadas: { $played }
series-wins =
    { $value ->
        [one] 1 victoria
       *[other] { $value } victorias
    }
series-countdown = Siguiente partida en { $value } s
series-next = Siguiente
series-break = Esperar
series-restart = Reiniciar serie
series-restart-title = ¿Reiniciar la serie?
series-restart-text = Se pierden sus victorias y premios.
podium-title = Podio
podium-winner = ¡{ $value } gana la serie!
podium-save = Guardar imagen
podium-share = Compartir imagen
podium-saved = La imagen está en { $value }
award-rescue = El rescate
award-rescue-text =
    { $rows ->
        [one] { $name } le quitó una fila a { $other } en apuros.
       *[other] { $name } le quitó { $rows } filas a { $other } en apuros.
    }
award-attack = El mayor ataque
award-attack-text =
    { $rows ->
        [one] { $name } envió una fila con una pieza.
       *[other] { $name } envió { $rows } filas con una pieza.
    }
award-comeback = La remontada
award-comeback-text = { $name } bajó { $rows } filas desde casi arriba.

## Balancing

balance-proposal = La sala puntúa a todos por sus partidas y propone esto. Pulsa el brote para marcar a un novato.
balance-current = La sala puntúa a todos por sus partidas. El líder fija los hándicaps.
balance-none = Sin hándicap
balance-adjust = Ajustar tras cada partida
balance-keep-teams = Mantener los equipos
balance-apply = Aplicar
