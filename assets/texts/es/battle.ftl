## The HUD

hud-round = Ronda { $round }
hud-end-turn = Fin de turno
hud-end-turn-help = Ceder el turno al enemigo
hud-undo-help = Deshacer un movimiento, salvo que haya descubierto a un enemigo o atraído fuego
hud-key = Tecla: { $key }
hud-cost =
    { $ap ->
        [0] Gratis, si le queda un punto de acción.
       *[other] Cuesta { $ap } PA.
    }
hud-cost-all = Termina el turno de este soldado.
hud-waypoint-hint = Mayús+clic, o { $key }, marca un punto de paso.
hud-health = Salud { $health }/{ $most }
hud-move = { $ap } PA
hud-move-flanked = { $ap } PA · quedará flanqueado
hud-drive =
    { $crushed ->
        [0] { $ap } PA · { $key } lo gira
       *[other] { $ap } PA · aplasta { $crushed } · { $key } lo gira
    }
hud-ends-facing = Acaba mirando
hud-would-see = Vería: { $arc }
hud-strikes = { $arc } · { $harm }
hud-no-harm = Sin daño
hud-armoured = Blindado
arc-front = Frontal
arc-side = Lateral
arc-rear = Trasera
hud-draws-fire = El enemigo lo vigila
hud-chance = Probabilidad de acierto
hud-lethal = Cae
hud-friendly-fire = Aliado: { $name }
hud-would-flank = Te flanquearía
hud-menu-help = Menú
hud-floor =
    { $floor ->
        [0] Planta baja
       *[other] Planta { $floor }
    }
hud-go-up = Subir
hud-go-down = Bajar
hud-opens-door = Abre la puerta
hud-shuts-door = Cierra la puerta
hud-taken = Se recoge
hud-given-up = Se deja
hud-breaks = Muros y coberturas destruidos
hud-dismiss = Entendido ({ $key })
hud-read-on = Seguir leyendo ({ $key })
hud-more = … y { $count } más
hud-skip-hints = Omitir los consejos
hud-spends =
    { $left ->
        [0] Termina el turno de este soldado
       *[other] Cuesta { $ap } PA, y deja { $left }
    }
hud-chances = Cada disparo
hud-if-hit =
    { $shots ->
        [1] { $name }, si acierta
       *[other] { $name }, si aciertan todos
    }
hud-if-missed =
    { $shots ->
        [1] { $name }, si falla
       *[other] { $name }, si fallan todos
    }
hud-if-still-there = { $name }, si se queda
hud-if-stays = { $what }, si se queda
hud-ends = Termina: { $what }
hud-wrecks-ward = Destruye lo que debes proteger
hud-objective-failed = Fallido: { $goal }
hud-builds = Construye
hud-good-range = mejor a { $tiles }
hud-reach = Alcance { $range }, { $good }
hud-distance = está a { $tiles }
hud-countdown =
    { $what }: { $rounds ->
        [1] última ronda
       *[other] { $rounds } rondas
    }
hud-lasting =
    { $turns ->
        [1] Se acaba al terminar este turno.
        [2] Se acaba al terminar { $whose ->
            [own] tu próximo turno
           *[enemy] el próximo turno enemigo
        }.
       *[other] Se acaba en { $rounds } rondas como mucho.
    }
hud-zone-own = De tu bando.
hud-zone-enemy = Del enemigo.
hud-zone-hidden = El enemigo no lo ve hasta que lo descubre.
hud-exit = Salida
hud-quiet = Ningún enemigo está alerta: se avanza más, y se hace alto al ver a uno.
debrief-prisoners = Prisioneros: { $count }.
window-your-turn = ronda { $round }, tu turno

## Why a click does nothing

refusal-no-enemy-in-range = Ningún enemigo al alcance y a la vista.
refusal-no-ally-in-range = Ningún aliado al alcance lo necesita.
refusal-nobody-downed = No hay ningún aliado caído al alcance.
refusal-nothing-in-range = No hay nada al alcance.
refusal-choose-action = Este soldado no tiene arma de fuego: elige una acción.
refusal-waypoint = Un punto de paso debe estar a un solo movimiento.

## Over the field

banner-your-turn = Tu turno
banner-enemy-turn = Turno enemigo
banner-objective-done = Cumplido: { $goal }
banner-new-objective = Nuevo objetivo: { $goal }
caption-miss = Fallo
caption-damage = −{ $amount }
caption-healing = +{ $amount }
caption-ap = { $change } PA
caption-downed = Caído
caption-killed = Muerto
caption-wrecked = Destruido
caption-alerted = ¡Alerta!
caption-captured = Rendido
caption-withdrawn = Retirado
caption-carried = A cuestas
caption-count = { $what } { $change }
news-quiet = Todo está en calma
news-alarm = Han dado la alarma
news-reserves =
    Reservas { $whose ->
        [own] propias
       *[enemy] enemigas
    }: { $edge }, ronda { $round }
news-reserves-here =
    Llegan reservas { $whose ->
        [own] propias
       *[enemy] enemigas
    }: { $edge }
edge-north = borde norte
edge-east = borde este
edge-south = borde sur
edge-west = borde oeste

## Replays

replay-play = Reproducir
replay-pause = Pausa
replay-step = Paso
replay-speed = ×{ $speed }
replay-pause-help = Reproducir o pausar
replay-step-help = Mostrar la siguiente acción
replay-speed-help = Cambiar la velocidad

## The debug overlay

debug-rate = { $frames } imágenes por segundo · { $calls } llamadas de dibujo · { $own } ms fuera del motor
debug-waiting = Aquí se explicará la próxima decisión del ordenador.

## El registro de combate

log-name = { $name }
log-enemy = { $name } enemigo
log-unseen = Alguien oculto
log-deed = { $who }: { $what }
log-reaction = { $who } reacciona ({ $what })
log-status = { $who } · { $what }
log-hit = { $who } acierta a { $target } ({ $chance })
log-miss = { $who } falla a { $target } ({ $chance })
log-damage = { $who } pierde { $amount } de salud
log-healing = { $who } recupera { $amount } de salud
log-revived = { $who } se levanta
log-downed = { $who } cae herido
log-killed = { $who } muere
log-wrecked = { $who } queda destruido
log-died = { $who } muere de sus heridas
log-captured = { $who } se rinde
log-withdrawn = { $who } se retira
log-carried = { $carrier } carga con { $who }
log-put-down = { $who } queda en el suelo
log-count = { $who } · { $what } { $change }, ahora { $amount }
log-zone = En el terreno: { $what }
log-zone-found = Se descubre: { $what }
log-zone-acts = Hace efecto: { $what }
log-zone-gone = Desaparece: { $what }
log-objective = Cumplido: { $goal }
log-brain-fault = Falló el cerebro { $side ->
        [allies] aliado
       *[axis] del Eje
    }

## Consejos. Pueden nombrar cualquier tecla por su control.

hint-move = Haz clic en el suelo para mover al soldado elegido. La zona azul cuesta un punto de acción (PA), y la dorada, los dos. Haz clic en un soldado, o pulsa { $next }, para elegir otro.
hint-cover = Termina cada movimiento junto a un seto, un muro o una caja. Los escudos indican qué lados de la casilla están cubiertos: medio escudo si la cobertura es baja, y entero si es alta. { $undo } deshace un movimiento.
hint-camera = Arrastra con el botón derecho, o usa { $pan-up } { $pan-left } { $pan-down } { $pan-right }, para mirar alrededor. { $turn-left } y { $turn-right } giran la vista, y la rueda la acerca.
hint-end-turn = Todos han actuado. Termina el turno, y jugará el enemigo.
hint-calm = Hay un enemigo a la vista. Los centinelas siguen tranquilos hasta que te ven u oyen disparos, y entonces alertan a todo su grupo.
hint-attack = El porcentaje sobre un enemigo es tu probabilidad real de acertar. Señálalo para ver de dónde sale, y haz clic para disparar. Con casi todas las armas, disparar agota el turno del soldado, así que muévelo antes.
hint-flank = La cobertura solo protege de los disparos que llegan por su lado. Rodéala, y el enemigo quedará flanqueado y será mucho más fácil acertarle. Señala una casilla para ver tus opciones desde ella.
hint-flanked = Uno de tus soldados está flanqueado, como indica la flecha de su escudo. Llévalo a una cobertura que mire al enemigo.
hint-use = La escuadra tiene algo a su alcance. Elige al soldado que está al lado, y haz clic en su rótulo.
hint-meter = { $what }: es la barra fina bajo la salud, y el enemigo también la tiene. { $help }
hint-countdown = { $what }: el número sobre el soldado son las rondas que le quedan. { $help }
hint-condition = { $what }, como indica el icono. { $help }
hint-action = Tu { $class } ya puede usar { $action }. { $help }
