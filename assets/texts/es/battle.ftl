## The HUD

hud-round = Ronda { $round }
hud-end-turn = Fin de turno
hud-practice = Práctica
hud-together = Juntos
hud-watch-all = Vigilar
hud-danger = Peligro
hud-skip = Saltar
hud-result = Resultado
hud-menu = Menú
hud-manual-link = { $key }: manual de campaña
hud-more-on-this = Más ({ $key })
compass-north = N
hud-key = Tecla: { $key }
hud-cost =
    { $ap ->
        [0] Gratis, si le queda un punto de acción.
       *[other] Cuesta { $ap } PA.
    }
hud-cost-all = Termina el turno de este soldado.
hud-waypoint-hint = Mayús+clic, o { $key }, marca un punto de paso.
hud-health = Salud { $health }/{ $most }
hud-move = { $cost }{ $light ->
       *[day] {""}
        [lit] {" "}· con luz
        [dark] {" "}· a oscuras
    }{ $exposure ->
       *[none] {""}
        [unseen] {" "}· fuera de su vista
        [covered] {" "}· a cubierto, { $seen }
        [open] {" "}· al descubierto, { $seen }
        [flanked] {" "}· flanqueado, { $seen }
    }
hud-seen-by = a la vista de { $enemies }
hud-unnoticed = inadvertido
hud-noticed =
    { $when ->
       *[now] { $name } lo descubre aquí
        [later] { $name } lo descubre si se queda
        [perhaps] { $name } podría descubrirlo aquí
    }
hud-heard = Ruido aquí
hud-night = Noche: a quien está a oscuras solo se le ve a { $night-sight } casillas. Evita la luz.
hud-move-cost = { $ap } PA
hud-move-then = Ir aquí, y { $action }
hud-move-together = { $ap } PA, y { $others } detrás
hud-left-behind = { $name } se queda atrás: no hay paso seguro
hud-witness = { $name } lo vería caer
hud-odds-from-here = Probabilidad desde donde está
hud-odds-after-move = Probabilidad tras moverse
hud-moves-first = Antes toma posición
hud-range = { $action }: alcance { $range }
hud-no-shot = Sin tiro
hud-hits-nobody = No alcanza a ningún enemigo visible
hud-after-move = Si avanza
hud-damage = { $amount } de daño
hud-healing = +{ $amount } de salud
hud-loaded = { $weapon }, carga { $ammo }
hud-enemy-help = Haz clic para apuntarle. { $key } pasa al siguiente.
hud-enemy-take-up = Haz clic para señalarlo, y otra vez para tomar esta arma.
hud-enemy-again = Haz clic otra vez para atacar.
hud-last-seen = { $class }, visto aquí
hud-deed =
    { $what } · { $ap ->
        [0] gratis
       *[other] { $ap } PA
    }
hud-open-door = Abrir la puerta
hud-shut-door = Cerrar la puerta
hud-search = Recoger
hud-picks-up = Recoge
hud-gives = Entrega
hud-puts-down = Deja
hud-prevent = El enemigo quiere: { $goal }
objective-by-round = { $goal }, hasta la ronda { $round }
objective-optional = Opcional: { $goal }
hud-count-down = { $goal } (bajas: { $count })
hud-count-left = { $goal } (quedan: { $count })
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
hud-floor =
    { $floor ->
        [0] Planta baja
       *[other] Planta { $floor }
    }
hud-go-up = Subir
hud-go-down = Bajar
hud-completes = Cumple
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
name-plain = { $name }
name-pvt = Sdo. { $name }
name-cpl = Cabo { $name }
name-sgt = Sgto. { $name }
name-lt = Tte. { $name }
name-capt = Cap. { $name }
prompts-orders = A actuar · Cruceta ‹ › acciones · Arriba enemigos · LB RB soldados · X punto de paso · RT peligro · Y más · Select fin de turno
prompts-bar = Cruceta ‹ › elegir acción · A tomarla · B dejar la barra · R3 explicarla
prompts-aiming = Palanca izquierda apuntar · LB RB otro blanco · A confirmar · B dejarlo
prompts-waiting = A saltar · Palanca derecha mirar · Start menú
prompts-replay = A reproducir o pausar · Cruceta ‹ › paso · Arriba velocidad · LB RB turno · X otro bando · Y resultado

## Why a click does nothing

refusal-no-enemy-in-range = Ningún enemigo al alcance y a la vista.
refusal-no-ally-in-range = Ningún aliado al alcance lo necesita.
refusal-nobody-downed = No hay ningún aliado caído al alcance.
refusal-nothing-in-range = No hay nada al alcance.
refusal-choose-action = Este soldado no tiene arma de fuego: elige una acción.
refusal-waypoint = Un punto de paso debe estar a un solo movimiento.
refusal-in-contact = La escuadra solo se mueve junta mientras el enemigo no sepa de ella.
refusal-nobody-can-watch = Nadie puede quedarse vigilando.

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
news-halted = Alto: algo ha cambiado. El resto de la orden no se ha cumplido.
news-sighted = Se ha visto a un enemigo por el camino, y la escuadra ha gastado su movimiento en reagruparse.
news-partly-undone = Solo se ha podido deshacer una parte: un paso anterior descubrió algo.
news-alarm = Han dado la alarma
news-reserves =
    Reservas { $whose ->
        [own] propias
       *[enemy] enemigas
    }: { $edge }, ronda { $round }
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
replay-step = Adelante
replay-back = Atrás
replay-turn-back = Turno anterior
replay-turn-on = Turno siguiente
replay-side = Otro bando
replay-side-help = Muestra la batalla como la vio el otro bando, una vez terminada.
replay-speed = Velocidad
replay-speed-now = Velocidad ×{ $speed }

## The debug overlay

debug-rate = { $frames } imágenes por segundo · { $calls } llamadas de dibujo · { $own } ms fuera del motor
debug-waiting = Aquí se explicará la próxima decisión del ordenador.

## El registro de combate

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
log-heard = Se oye algo que no se ve.
log-lamp-out = Se apaga una luz.
log-downed = { $who } cae herido
log-killed = { $who } muere
log-wrecked = { $who } queda destruido
log-died = { $who } muere de sus heridas
log-captured = { $who } se rinde
log-withdrawn = { $who } se retira
log-carried = { $carrier } carga con { $who }
log-put-down = { $who } queda en el suelo
log-count = { $who } · { $what } { $change }, ahora { $amount }
log-zone = Marcado en el mapa: { $what }
log-zone-found = Se descubre: { $what }
log-zone-acts = Hace efecto: { $what }
log-zone-gone = Desaparece: { $what }
log-halted = La orden quedó a medias
news-hold-broken = Posición disputada: la cuenta vuelve a empezar
log-objective = Cumplido: { $goal }
log-brain-fault = Falló el cerebro { $side ->
        [allies] aliado
       *[axis] del Eje
    }

## Consejos. Pueden nombrar cualquier tecla por su control.

hint-move =
    { $device ->
        [pad] Señala con la palanca izquierda, y pulsa { $confirm } para mover al soldado elegido.
       *[mouse] Haz clic en el suelo para mover al soldado elegido.
    } Dentro de la línea azul cuesta uno de sus { $ap } puntos de acción (PA), y dentro de la dorada, los dos. { $next } elige a otro soldado.
hint-together = No hay enemigos a la vista. Activa Juntos ({ $together }), y una sola orden moverá a toda la escuadra.
hint-ambush = No te ha descubierto, ni lo hará si no pisas el terreno rosa. Ataca primero y su grupo quedará sorprendido: solo podrá correr a cubrirse. Pon antes a los demás a vigilar, y dispararán contigo.
hint-cover = ¡Contacto! Termina cada movimiento junto a un seto, un muro o una caja que quede entre el enemigo y tú. Señala una casilla: su rótulo dice si allí estarías a cubierto.
hint-camera =
    { $device ->
        [pad] La palanca derecha mira alrededor. Con LT pulsado, gira la vista y la acerca.
       *[mouse] Arrastra con el botón derecho, o usa { $pan-up } { $pan-left } { $pan-down } { $pan-right }, para mirar alrededor. { $turn-left } y { $turn-right } giran la vista, y la rueda la acerca.
    }
hint-end-turn = Todos han actuado. Termina el turno ({ $end-turn }), y jugará el enemigo.
hint-attack =
    El porcentaje sobre un enemigo es tu probabilidad real de acertar. { $device ->
        [pad] { $next-enemy } lo señala, y { $confirm } dispara.
       *[mouse] Señálalo para ver por qué, y haz clic para disparar.
    } Disparar agota el turno de casi todos, así que cúbrete antes.
hint-flank = La cobertura solo protege por un lado. Rodéala, y el enemigo quedará flanqueado y será mucho más fácil acertarle. Señala una casilla para ver tus opciones desde ella.
hint-flanked = Uno de tus soldados está flanqueado, como indica el escudo rojo sobre él. Llévalo a una cobertura que mire al enemigo.
hint-watch = Nadie tiene tiro. Con Vigilar ({ $watch-all }), la escuadra dispara a los enemigos que se muevan en su turno.
hint-danger = Peligro ({ $danger }) muestra las casillas que los enemigos conocidos pueden alcanzar en su próximo turno.
hint-manual = Señala una marca, una acción o un enemigo, y { $manual } abre su página del manual de campaña.
hint-meter = { $what }: es la barra fina bajo la salud, y el enemigo también la tiene. { $help }
hint-countdown = { $what }: el número sobre el soldado son las rondas que le quedan. { $help }
hint-condition = { $what }, como indica el icono. { $help }
hint-action = Uno de tus soldados ya puede usar { $action }. { $help }
