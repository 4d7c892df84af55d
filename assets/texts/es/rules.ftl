## Why an order is refused

refusal-battle-over = La batalla ha terminado.
refusal-not-your-turn = No es el turno de este soldado.
refusal-not-standing = Este soldado ha caído.
refusal-lacks-action = Este soldado no dispone de { $action }.
refusal-no-ap =
    { $needed ->
        [one] No quedan puntos de acción.
       *[other] Requiere { $needed } puntos de acción.
    }
refusal-no-stock = Sin { $stock }.
refusal-no-weapon = Este soldado no tiene arma.
refusal-forbidden = Ahora no es posible: { $condition }.
refusal-no-facing = Eso no admite una orientación.
refusal-shielded = No puede ser el objetivo: { $reason }.
refusal-no-waypoints = Solo un movimiento admite puntos de paso.
refusal-no-undo = No hay ningún movimiento que deshacer.
refusal-needs-no-target = Esta acción no lleva objetivo.
refusal-needs-tile = Elige una casilla.
refusal-needs-unit = Elige un soldado.
refusal-needs-enemy = Elige un enemigo en pie.
refusal-needs-ally = Elige un aliado en pie.
refusal-needs-downed = Elige un aliado caído.
refusal-unseen = Ese enemigo no está a la vista.
refusal-no-sight = Sin línea de visión.
refusal-already-there = Ya está ahí.
refusal-blocked = Nadie puede estar ahí.
refusal-occupied = Ya hay alguien ahí.
refusal-not-adjacent = Hay que estar al lado.
refusal-outside = Eso queda fuera del campo.
refusal-no-landing = Ahí no puede caer nada.
refusal-nothing-to-take = Ahí no hay nada al alcance que le sirva a este soldado.
refusal-out-of-range = Fuera de alcance: está a { $distance } casillas y el alcance es { $range }.
refusal-fault = El complemento «{ $plugin }» tiene un fallo: { $cause }.
refusal-brain-crashed = El cerebro ha fallado: { $cause }.
refusal-brain-endless = El cerebro dio { $commands } órdenes sin terminar su turno.

## Cerebros

no-effect-fallen = Sin efecto en un caído
no-effect-no-room = No hay sitio
no-effect-gone = Ya no está
no-effect-not-borne = Sin efecto

brain-replaced = No se puede usar el cerebro «{ $brain }», así que juega «{ $replacement }» en su lugar: { $cause }

## The terms of a chance to hit

term-base = Base
term-distance = Distancia
term-no-cover = Al descubierto
term-half-cover = Media cobertura
term-full-cover = Cobertura total
term-flanked = Flanqueado
term-height = Desde arriba
term-streak = Ayuda: tras fallar
term-shield = Ayuda: ya herido este turno
term-multiplier = Ayuda: dificultad

## Objectives with no text of their own

objective-clear = Elimina a todos los enemigos
objective-use = Usa el objeto señalado
objective-destroy = Destruye el blanco señalado
objective-reach = Llega a la zona señalada
objective-hold =
    { $rounds ->
        [one] Mantén la zona señalada durante un turno enemigo
       *[other] Mantén la zona señalada durante { $rounds } turnos enemigos seguidos
    }

## Why a save cannot be written or read

save-error-missing = Esa partida guardada no existe.
save-error-read = No se puede leer la partida: { $cause }.
save-error-write = No se puede guardar la partida: { $cause }. Las anteriores están a salvo.
save-error-disk-full = El disco está lleno. Las partidas anteriores están a salvo.
save-error-read-only = La carpeta de partidas es de solo lectura. Las anteriores están a salvo.
save-error-foreign = Este archivo no es una partida de Bocage.
save-error-truncated = La partida guardada está incompleta.
save-error-damaged = La partida guardada está dañada.
save-error-oversized = La partida supera el límite de { $limit } MiB.
save-error-newer = La partida es de una versión más reciente de Bocage.
save-error-plugin = La partida necesita el complemento «{ $plugin }», que no está instalado.
save-error-rules = Las reglas de la partida no sirven en esta versión: { $cause }.

## Names

class-infantry = Fusilero
class-rocketeer = Anticarro
class-medic = Sanitario
class-officer = Oficial
class-scout = Explorador
class-support = Apoyo
item-rifle = Fusil
item-carbine = Carabina
item-submachine-gun = Subfusil
item-scoped-rifle = Fusil con mira
item-machine-gun = Ametralladora
item-launcher = Lanzacohetes
item-magazine = Cargador
item-grenade = Granada
item-rocket = Cohete
class-rifleman = Granadero
class-gunner = Ametrallador
class-sniper = Francotirador
class-pioneer = Zapador de asalto
class-sergeant = Sargento
class-spotter = Observador de mortero
item-pistol = Pistola
item-bolt-rifle = Fusil de cerrojo
item-machine-pistol = Pistola ametralladora
item-mg42 = MG 42
item-radio = Radio
item-cannon = Cañón
item-dressing = Vendaje
stock-dressings = vendajes
stock-ammo = munición
stock-magazines = cargadores
stock-rockets = cohetes
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto

## Generated missions

skirmish-fields = Campos con setos
skirmish-fields-briefing = Dos morteros baten la carretera desde los campos de delante. Avanza junto a los setos y vuélalos con granadas o cohetes.
skirmish-farm = La granja
skirmish-farm-briefing = El enemigo tiene un puesto de mando en la granja de esta carretera. Silencia la radio del piso alto de la casa y despeja el lugar.
skirmish-armour = Blindados en los campos
skirmish-armour-briefing = Vehículos enemigos guardan dos morteros en los campos de delante. Lleva a tus hombres por delante del tanque, y el tanque de frente al enemigo. Vuela los morteros y despeja los campos.
skirmish-village = El pueblo
skirmish-village-briefing = Desde la torre de la plaza, un observador dirige el fuego contra nuestra columna. Silencia su radio y despeja el pueblo.
skirmish-hamlet = La aldea
skirmish-hamlet-briefing = Cualquier casa de esta calle puede ocultar a un fusilero. Silencia la radio de la torre y despeja la aldea.
skirmish-fair = La encrucijada
skirmish-fair-briefing = Dos escuadras iguales, en un mapa que es el mismo desde ambos extremos. Mantén el centro sin enemigos en él, o no dejes a ninguno en pie.
skirmish-small = Pequeño
skirmish-medium = Mediano
skirmish-large = Grande
skirmish-use-radio = Silencia la radio del piso alto
skirmish-north-mortar = Destruye el mortero del norte
skirmish-south-mortar = Destruye el mortero del sur
