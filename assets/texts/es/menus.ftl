game-title = Bocage

## Buttons

menu-continue = Continuar
menu-missions = Misiones
menu-skirmish = Escaramuza
skirmish-kind = Paisaje
skirmish-size = Tamaño
skirmish-seed = Número de mapa
menu-load = Cargar
menu-save = Guardar
menu-settings = Ajustes
menu-keys = Teclas
menu-mods = Mods
menu-credits = Créditos
menu-quit = Salir
menu-back = Volver
menu-resume = Reanudar
menu-restart = Reiniciar
menu-main = Menú principal
menu-start = Empezar la misión
menu-watch = Ver la repetición
menu-next-mission = Siguiente misión
menu-play-again = Volver a jugar
menu-delete = Borrar
menu-overwrite = Sobrescribir
menu-save-first = Guardar antes
menu-discard = Seguir sin guardar
menu-load-previous = Cargar la copia anterior

## Titles and questions

title-pause = Pausa
title-notice = Aviso
title-unsaved = Sin guardar
title-not-saved = No se pudo guardar
title-not-loaded = No se pudo cargar
title-victory = Victoria
title-defeat = Derrota
title-replay-over = Fin de la repetición
question-unsaved = Tus últimos movimientos en esta batalla no están guardados.
question-end-turn =
    { $soldiers ->
        [one] A un soldado le quedan puntos de acción.
       *[other] A { $soldiers } soldados les quedan puntos de acción.
    }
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
saves-type = Escribe un nombre para una partida nueva o elige una para sustituirla.
saves-new = Partida nueva
saves-unnamed = Escribe antes un nombre.
saves-done = Guardado.
saves-summary = { $mission } · ronda { $round } · { $difficulty } · { $date }
saves-finished = { $mission } · acabó en la ronda { $round } · { $difficulty } · { $date }

## The debrief

debrief-won = { $mission }: ganada en la ronda { $round }, en { $difficulty }.
debrief-lost = { $mission }: perdida en la ronda { $round }, en { $difficulty }.
debrief-open = { $mission }: aún sin decidir en la ronda { $round }, en { $difficulty }.
debrief-soldier = Soldado
debrief-health = Salud
debrief-hits = Aciertos / tiros
debrief-damage = Daño
debrief-felled = Bajas
debrief-healing = Curación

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
difficulty-easy-help = Las probabilidades te favorecen y el enemigo se arriesga.
difficulty-normal-help = Las probabilidades te favorecen un poco y el enemigo busca cobertura.
difficulty-hard-help = Las mismas probabilidades para ambos bandos y un enemigo que siempre hace su mejor jugada.
difficulty-expert-help = Las mismas probabilidades para ambos bandos y un enemigo que planea el turno de toda su escuadra.

## Keys

keys-press = Pulsa la tecla nueva, o Escape para conservar la anterior. Las teclas van por su posición en el teclado.
keys-reset = Restablecer las teclas
control-confirm = Actuar en el cursor
control-next = Siguiente soldado u objetivo
control-waypoint = Marcar un punto de paso
control-face = Girar un vehículo
control-undo = Deshacer
control-end-turn = Fin de turno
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
control-zoom-in = Acercar
control-zoom-out = Alejar
control-floor-up = Ver una planta más arriba
control-floor-down = Ver una planta más abajo
control-log = Registro de combate
control-dismiss = Quitar un mensaje o consejo
control-quicksave = Guardado rápido
control-quickload = Carga rápida
control-debug = Explicar las decisiones del enemigo
control-action = Acción { $place }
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

    Los soldados y sus batallas son ficticios.
