game-title = Bocage

## Buttons

menu-continue = Continuar
menu-play = Una misión
menu-missions = Misiones
menu-skirmish = Escaramuza
menu-two-players = Dos jugadores
skirmish-kind = Campo
skirmish-size = Tamaño
skirmish-light = Luz
skirmish-day = Día
skirmish-night = Noche
skirmish-seed = Número de mapa
skirmish-seed-typed = Número de mapa (escríbelo)
skirmish-fair-map = Mapa equilibrado
skirmish-mission = Misión: { $title }
lead = Tu bando
lead-both = Ambos: dos jugadores
side-allies = Aliados
side-axis = Eje
leader-person = Un jugador
leader-computer = El ordenador
leader-brain = El cerebro «{ $name }»
briefing-axis = Diriges al Eje. Una escuadra aliada va a entrar en acción aquí, y tus hombres aún no saben dónde. Haz que fracase, o no dejes a ninguno en pie.
menu-load = Cargar
menu-save = Guardar
menu-settings = Ajustes
menu-picture = Imagen
menu-access = Accesibilidad
menu-keys = Teclas
menu-mods = Mods
menu-credits = Créditos
menu-quit = Salir
import-unknown = Este archivo no es una partida, ni se llama settings o records.
import-faulty = No se puede usar el archivo: { $cause }.
menu-back = Volver
menu-resume = Reanudar
menu-restart = Reiniciar
menu-main = Menú principal
menu-start = Empezar la misión
menu-watch = Ver la repetición
menu-next-mission = Siguiente misión
menu-play-again = Volver a jugar
menu-try-again = Volver a intentarlo
menu-look = Mirar el campo
menu-delete = Borrar
menu-overwrite = Sobrescribir
menu-save-first = Guardar antes
menu-discard = Seguir sin guardar
menu-load-previous = Cargar la copia anterior

## Titles and questions

title-pause = Pausa
title-orders = Órdenes
title-friendly-fire = Fuego amigo
title-notice = Aviso
title-unsaved = Sin guardar
title-not-saved = No se pudo guardar
title-not-loaded = No se pudo cargar
title-victory = Victoria
title-defeat = Derrota
title-side-wins =
    { $side ->
        [allies] Ganan los Aliados
       *[axis] Gana el Eje
    }
title-replay-over = Fin de la repetición
question-unsaved = Tus últimos movimientos en esta batalla no están guardados.
question-end-turn =
    { $soldiers ->
        [one] A este soldado le
       *[other] A estos les
    } quedan puntos de acción: { $names }.
question-friendly-fire = Esto dañaría a los tuyos: { $names }.
answer-fire = Hacerlo de todos modos
answer-watch = Vigilar, y terminar el turno
hand-over-title =
    Ronda { $round }: { $side ->
        [allies] los Aliados
       *[axis] el Eje
    }
hand-over-text =
    Cede el sitio a quien dirige { $side ->
        [allies] a los Aliados
       *[axis] al Eje
    }, y no mires. Cada uno verá primero lo que su bando vio del turno del otro.
hand-over-ready =
    Dirijo { $side ->
        [allies] a los Aliados
       *[axis] al Eje
    }: empezar
question-overwrite = ¿Sustituir la partida «{ $name }»?
question-delete = ¿Borrar para siempre la partida «{ $name }»?
notice-level = No se pudo abrir un nivel: { $cause }
notice-faults = { $faults }
notice-mod = Se ha omitido un mod. { $cause }
notice-mod-unread = Algunos archivos de los mods no se leen. { $cause }
notice-brain-failed = El cerebro que dirige { $side ->
        [allies] a los Aliados
       *[axis] al Eje
    } ha fallado, y su turno ha terminado: { $cause }
notice-brain-refused = Se rechazó una orden del cerebro que dirige { $side ->
        [allies] a los Aliados
       *[axis] al Eje
    }, y su turno ha terminado: { $cause }
notice-shader = El controlador gráfico ha rechazado un sombreador, así que falta parte de la imagen. Un controlador más reciente podría arreglarlo. { $cause }
notice-logged = { $notice }

    Los detalles están en { $file }
notice-settings-damaged = No se pudieron leer los ajustes ({ $cause }), así que se usan los habituales. El archivo anterior se conserva como { $file }
notice-entries-left-out = Se ha omitido una parte de { $file }, y se usa el resto: { $cause }
notice-records-damaged = No se pudieron leer los mejores resultados ({ $cause }). El archivo antiguo se conserva como { $file }
notice-records-not-kept = No se pudo guardar este resultado: { $cause }
notice-best = Tu mejor resultado en esta misión.
missions-progress = Misiones ganadas: { $won } de { $all }.
missions-not-won = Aún sin ganar
missions-best = Mejor: { $difficulty } · { $standing } en pie · ronda { $rounds }
notice-settings-not-kept = No se pudieron guardar los ajustes: { $cause }

## Saves

slot-quick = Guardado rápido
slot-auto = Autoguardado
slot-emergency = Partida de emergencia
saves-none = Aún no hay nada guardado aquí.
saves-type =
    { $device ->
        [pad] Crea una partida nueva
       *[mouse] Escribe un nombre para una partida nueva
    } o elige una para sustituirla.
saves-place = { $mission }, ronda { $round }
saves-new = Partida nueva
saves-done = Guardado.
saves-summary = { $mission } · ronda { $round } · { $difficulty } · { $date }
saves-finished = { $mission } · acabó en la ronda { $round } · { $difficulty } · { $date }

## The debrief

debrief-won = { $mission }: ganada en la ronda { $round }, en { $difficulty }.
debrief-lost = { $mission }: perdida en la ronda { $round }, en { $difficulty }.
debrief-open = { $mission }: aún sin decidir en la ronda { $round }, en { $difficulty }.
debrief-decided = { $mission }: decidida en la ronda { $round }.
ending-wiped-out =
    No quedó en pie ningún soldado { $side ->
        [allies] aliado
       *[axis] del Eje
    }, lo que pone fin a la batalla sean cuales sean los objetivos.
ending-withdrew =
    Se retiró el último soldado { $side ->
        [allies] aliado
       *[axis] del Eje
    }.
ending-failed =
    { $side ->
        [allies] Los Aliados ya no podían
       *[axis] El Eje ya no podía
    } cumplir esto: { $goal }.
ending-achieved =
    { $side ->
        [allies] Los Aliados cumplieron
       *[axis] El Eje cumplió
    } su objetivo: { $goal }.
ending-told = { $text }
debrief-exposed = De los disparos que alcanzaron a tus hombres, { $exposed } de { $hits } los hallaron sin cobertura hacia el tirador.
debrief-health = Salud { $health }
debrief-hits = Acertó { $hits } de { $shots }
debrief-felled = Daño { $damage }, bajas { $felled }
debrief-healed = Curó { $amount }

## Settings

setting-language = Idioma
setting-difficulty = Dificultad
setting-music = Volumen de la música
setting-effects = Volumen de los efectos
setting-window = Ventana
setting-tier = Iluminación
setting-quality = Calidad
setting-render-scale = Escala de renderizado
setting-interface-scale = Escala de la interfaz
setting-speed = Velocidad de animación
setting-hints = Consejos
setting-enemy-turn = Turno enemigo
setting-speech = Frases de los soldados
setting-edge-scrolling = Desplazar en el borde
setting-text-size = Tamaño del texto
setting-colours = Colores
setting-less-motion = Menos movimiento
value-on = Sí
value-off = No
value-language = Español
value-percent = { $value } %
value-plain = Sencilla
value-lit = Completa
value-automatic = Automática
value-instant = Instantánea
value-fullscreen = Pantalla completa
value-windowed = En ventana
value-high = Alta
value-low = Baja
value-shown = Se muestra
value-fast = Rápido
value-skipped = Se salta
value-heard = Voz y texto
value-written = Solo texto
value-usual = Habituales
value-red-green = Daltonismo rojo–verde
value-blue-yellow = Daltonismo azul–amarillo
colour-friend = Aliado
colour-enemy = Enemigo
colour-objective = Objetivo
colour-good = Salida, curación
difficulty-easy-help = Las probabilidades te favorecen y cada enemigo solo atiende al más cercano de los tuyos.
difficulty-normal-help = Las probabilidades te favorecen un poco y el enemigo busca cobertura.
difficulty-hard-help = Las mismas probabilidades para ambos bandos y un enemigo que siempre hace su mejor jugada.
difficulty-expert-help = Las mismas probabilidades para ambos bandos y un enemigo que planea el turno de toda su escuadra.

## Keys

keys-press = Pulsa la tecla nueva, o Escape para conservar la anterior. Las teclas van por su posición en el teclado.
keys-reset = Restablecer las teclas
control-confirm = Actuar en el cursor
control-next = Siguiente soldado u objetivo
control-next-enemy = Siguiente enemigo
control-waypoint = Marcar un punto de paso
control-face = Girar un vehículo
control-together = Moverse juntos
control-together-help = Mientras el enemigo no sepa de ella, la escuadra sigue al soldado elegido y se cubre a su alrededor.
control-watch-all = Vigilar todos
control-watch-all-help = Todo el que puede reserva un disparo para un enemigo que se mueva. Gasta sus puntos de acción. Si el soldado elegido puede abrir una emboscada, queda libre para hacerlo.
control-danger = Mostrar el peligro
control-danger-help = El próximo turno, los enemigos conocidos alcanzan las casillas rojas desde donde están, y las rayadas tras moverse.
control-undo = Deshacer
control-undo-help = Deshace un movimiento, salvo que haya descubierto a un enemigo o atraído fuego.
control-end-turn = Fin de turno
control-end-turn-help = Cede el turno al enemigo.
control-skip = Saltar el turno enemigo
control-skip-help = Pasa directamente a tu turno. El registro cuenta lo ocurrido.
control-cursor-up = Cursor arriba
control-cursor-down = Cursor abajo
control-cursor-left = Cursor a la izquierda
control-cursor-right = Cursor a la derecha
control-pan-up = Cámara arriba
control-pan-down = Cámara abajo
control-pan-left = Cámara a la izquierda
control-pan-right = Cámara a la derecha
control-turn-left = Girar a la izquierda
control-turn-right = Girar a la derecha
control-north = Mirar al norte
control-zoom-in = Acercar
control-zoom-out = Alejar
control-floor-up = Ver una planta más arriba
control-floor-down = Ver una planta más abajo
control-log = Registro de combate
control-manual = Manual de campaña
control-dismiss = Quitar un mensaje o consejo
control-quicksave = Guardado rápido
control-quickload = Carga rápida
control-debug = Explicar las decisiones del enemigo
control-action = Acción { $place }
key-with-shift = Mayús+{ $key }
key-enter = Intro
key-tab = Tab
key-space = Espacio
key-backspace = Retroceso
key-arrowup = Flecha arriba
key-arrowdown = Flecha abajo
key-arrowleft = Flecha izquierda
key-arrowright = Flecha derecha
key-pageup = Re Pág
key-pagedown = Av Pág
key-minus = -
key-equal = =
key-bracketleft = {"["}
key-bracketright = ]
key-semicolon = ;
key-quote = '
pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-bumpers = RB
pad-up = Cruceta arriba
pad-down = Cruceta abajo
pad-sideways = Cruceta a los lados
pad-right-trigger = RT
pad-select = Select
pad-right-thumb = R3
pad-left-stick = Palanca izquierda
pad-right-stick = Palanca derecha
pad-trigger-and-stick = LT + palanca derecha
pad-trigger-and-up = LT + cruceta arriba
pad-trigger-and-down = LT + cruceta abajo
prompts-menu = A elegir · B volver

## Mods

mods-folder = Cada mod es una carpeta dentro de { $folder }
mods-none = No hay ningún mod instalado. Un mod es una carpeta con misiones, clases, armas, arte o textos. Pon uno en { $folder }
mods-reload = Volver a leer los mods
mods-reloaded = Se han vuelto a leer los mods.
mods-switch = Este mod está
mods-on = Activado
mods-off = Desactivado
mods-faulty = { $count } con fallos
mods-warning-skipped = Omitido: { $first }
mods-skipped = Se omite por completo hasta que se corrija esto:
mods-faults = Estos fallos solo afectan a los archivos o mensajes que nombran:
mods-nothing = Nada que el juego pueda leer
mods-brings = Incluye:
mods-brings-texts = Textos: { $names }
mods-brings-class =
    { $count ->
        [one] Clase
       *[other] Clases
    }: { $names }
mods-brings-item =
    { $count ->
        [one] Objeto
       *[other] Objetos
    }: { $names }
mods-brings-perk =
    { $count ->
        [one] Ventaja
       *[other] Ventajas
    }: { $names }
mods-brings-action =
    { $count ->
        [one] Acción
       *[other] Acciones
    }: { $names }
mods-brings-levels =
    { $count ->
        [one] 1 misión
       *[other] { $count } misiones
    }
mods-brings-brains =
    { $count ->
        [one] 1 cerebro
       *[other] { $count } cerebros
    }
mods-brings-rules =
    { $count ->
        [one] 1 archivo de reglas
       *[other] { $count } archivos de reglas
    }
mods-brings-icons =
    { $count ->
        [one] 1 icono
       *[other] { $count } iconos
    }
mods-brings-portraits =
    { $count ->
        [one] 1 retrato
       *[other] { $count } retratos
    }
mods-brings-models =
    { $count ->
        [one] 1 modelo
       *[other] { $count } modelos
    }
mods-brings-sounds =
    { $count ->
        [one] 1 sonido
       *[other] { $count } sonidos
    }
mods-warning =
    { $count ->
        [one] 1 fallo
       *[other] { $count } fallos; el primero
    }: { $first }

## Credits

credits =
    Bocage es software libre, con licencia MIT o Apache 2.0. Sus modelos, sonidos y música salen de programas incluidos en su código fuente.

    Motor: Fyrox, de Dmitry Stepanov y colaboradores (MIT).
    Tipografías: Barlow y Saira Stencil One, de los autores de cada proyecto (SIL Open Font License).
    Instrumentos: el banco de sonidos FluidR3, de Frank Wen y Toby Smithe (MIT).
    Voces: generadas con el modelo de habla Kokoro, de hexgrad (Apache 2.0).

    Los soldados y sus batallas son ficticios.

## Las lecciones del informe

menu-review = Suerte y criterio
luck-none = Nadie disparó, así que los dados no contaron.
luck-sentence =
    { $verdict ->
        [very-good] Los dados favorecieron mucho { luck-whom }: { $amount } de salud por encima de lo previsto.
        [good] Los dados favorecieron un poco { luck-whom }: { $amount } de salud por encima de lo previsto.
        [bad] Los dados perjudicaron un poco { luck-whom }: { $amount } de salud por debajo de lo previsto.
        [very-bad] Los dados perjudicaron mucho { luck-whom }: { $amount } de salud por debajo de lo previsto.
       *[even] Los dados fueron justos: la suerte de ambos bandos difiere en { $amount } de salud.
    }
luck-whom =
    { $side ->
        [axis] al Eje
       *[allies] a los Aliados
    }
luck-side =
    { $side ->
        [axis] Eje
       *[allies] Aliados
    }
luck-shots = Disparos
luck-hits = Aciertos
luck-damage = Daño por tiros
luck-hits-due = Aciertos previstos
luck-damage-due = Daño previsto
luck-figure = { $it }
luck-legend = Daño en cada ronda, y lo previsto
lessons-start = Juzgar las órdenes
lessons-working = Repasando las órdenes…
lessons-cancel = Cancelar
lessons-failed = No se han podido juzgar las órdenes: { $cause }
lessons-none = No se ha hallado ninguna orden claramente peor que otra, con lo que se sabía entonces.
lessons-some = Con lo que se sabía entonces, aquí había una orden claramente mejor:
lesson-title = Ronda { $round }: { $soldier }
lesson-text =
    Tu orden: { $given }.

    Mejor: { $better }.

    { $reason }
lesson-then = { $first } y luego { $next }
lesson-ended = Terminar el turno
lesson-rather = Mejor: { $better }
lesson-elsewhere = { $better }, pero en otro sitio
lesson-yours = La tuya
lesson-better = Mejor
lesson-exposed = Tu orden lo dejó sin cobertura ante este enemigo: { $enemy }.
lesson-no-attack = Pudo atacar y no lo hizo.
lesson-gain =
    { $cost ->
        [objective] Jugada muchas veces con la respuesta del enemigo, la otra orden hizo mucho más por los objetivos.
        [damage] Jugada muchas veces con la respuesta del enemigo, la otra orden sacó unos { $gain } puntos de ventaja (salud, y más por cada caído), sobre todo por dañar más al enemigo.
       *[losses] Jugada muchas veces con la respuesta del enemigo, la otra orden sacó unos { $gain } puntos de ventaja (salud, y más por cada caído), sobre todo por proteger a los tuyos.
    }
lesson-take-over = Tomar el mando desde aquí
lesson-practice = Una batalla de práctica, con dados nuevos. No cuenta para las marcas.
