## The practice board

practice = Entrenar
practice-about = Tablero libre y pistas
practice-undo = Deshacer
practice-redo = Rehacer
practice-hint = Pista
practice-gravity = Gravedad: { $value }
practice-paint = Pintar celdas
practice-queue = Elegir piezas
practice-queue-about = La primera cae ya. Tras la última vienen al azar.
practice-queue-wrong = { $value } no es una pieza. Usa I, O, T, J, L, S y Z.
practice-items = Basura e ítems
practice-garbage-about = Filas que suben si no las anulas
practice-items-about = Ítems que caen ya en tu tablero
practice-bots = Bots: { $value }
practice-bots-matched = a su ritmo
practice-new-board = Tablero nuevo
practice-leave = Salir
practice-waiting = Mueve para seguir
practice-over = Fin. Deshaz o reinicia
practice-won = ¡Has ganado!

## Fumens, the text in which players share boards

fumen-paste = Pegar un fumen
fumen-copy = Copiar fumen
fumen-about = Pega el texto que empieza por v115@ o un enlace que lo contenga.
fumen-not-found = Aquí no hay un fumen, que empieza por v115@. Si es un enlace corto, ábrelo y copia el largo.
fumen-too-long = El texto supera el límite de { $value } KiB.
fumen-version = Este fumen es de la versión { $value }. Solo se leen la 110 y la 115.
fumen-too-many-pages = Este fumen supera el límite de { $value } páginas.
fumen-cut-short = El fumen se corta en la página { $value }. Cópialo entero otra vez.
fumen-piece-outside = La página { $value } del fumen tiene una pieza fuera del tablero.
fumen-damaged = La página { $value } del fumen está dañada.
fumen-width = Un fumen mide 10 celdas de ancho, y este tablero { $value }.
fumen-height = La pila supera las { $value } filas de un fumen.

## The review in the replay viewer

coach-reviewing = Revisando las jugadas…
coach-none = Ninguna jugada costó mucho.
coach-marks =
    { $value ->
        [one] Una jugada costosa
       *[other] { $value } jugadas costosas
    }
coach-mark = { $number }/{ $count }: costó unas { $cost } filas
coach-played = Jugada
coach-best = Bot
coach-try = Probar desde aquí
coach-hint = Fallos
