## The HUD

hud-round = Ronda { $round }
hud-end-turn = Fin de turno
hud-end-turn-help = Ceder el turno al enemigo
hud-undo-help = Deshacer un movimiento, salvo que haya descubierto a un enemigo o atraído fuego
hud-key = Tecla: { $key }
hud-cost = Cuesta { $ap } PA.
hud-cost-all = Termina el turno de este soldado.
hud-waypoint-hint = Mayús+clic, o { $key }, marca un punto de paso.
hud-health = Salud { $health }
hud-move = { $ap } PA
hud-move-flanked = { $ap } PA · quedará flanqueado
hud-draws-fire = El enemigo lo vigila
hud-chance = Probabilidad de acierto
hud-lethal = Cae
hud-friendly-fire = Aliado: { $name }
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
banner-objective-done = Objetivo cumplido
caption-miss = Fallo
caption-damage = −{ $amount }
caption-healing = +{ $amount }
caption-ap = { $change } PA
caption-downed = Caído
caption-killed = Muerto
caption-alerted = ¡Alerta!

## Replays

replay-play = Reproducir
replay-pause = Pausa
replay-step = Paso
replay-speed = ×{ $speed }
replay-pause-help = Reproducir o pausar
replay-step-help = Mostrar la siguiente acción
replay-speed-help = Cambiar la velocidad

## The debug overlay

debug-rate = { $frames } fotogramas por segundo
debug-waiting = Aquí se explicará la próxima decisión del ordenador.
