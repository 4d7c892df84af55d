## El manual de campaña

manual-guides = Cómo se juega
manual-marks = Marcas del campo
manual-actions = Acciones
manual-conditions = Estados, ventajas y peligros
manual-classes = Soldados, enemigos y vehículos
manual-items = Armas
manual-contents = Índice
manual-health = Salud
manual-ap = Puntos de acción
manual-move = Casillas por paso
manual-sight = Vista
manual-damage = Daño
manual-ammo = Tiros cargados
manual-range = Alcance
manual-odds =
    { $tiles ->
        [one] A 1 casilla
       *[other] A { $tiles } casillas
    }

## Guías

guide-turns = Turnos y puntos de acción
guide-turns-help =
    Actúa toda tu escuadra, en cualquier orden, y después el enemigo. Cada soldado tiene { $ap } puntos de acción (PA) por turno. Moverse cuesta uno, y casi todos los ataques gastan los que queden: muévete primero y dispara después.

    Cada acción conserva su sitio en la barra, sea quien sea el elegido. { $next } elige al siguiente soldado, y { $end-turn } termina el turno.
guide-moving = Moverse
guide-moving-help =
    { $device ->
        [pad] Señala con la palanca izquierda, y pulsa { $confirm } para ir allí.
       *[mouse] Haz clic en el suelo para ir allí.
    } El contorno azul es un movimiento, y el dorado, dos. El rótulo bajo el cursor da el coste, y dice quién vería allí al soldado.

    { $waypoint } marca un punto de paso: el camino pasa por él, y la siguiente acción se hace desde allí. { $undo } deshace un movimiento, salvo que haya descubierto a un enemigo o atraído fuego.
guide-cover = Cobertura y flancos
guide-cover-help =
    Termina cada movimiento junto a un seto, un muro o una caja. La media cobertura resta un { $half } % a un disparo, y la completa un { $full } %, pero solo si está entre el soldado y el tirador.

    Quien la rodea lo flanquea, y acierta más que al descubierto. De ahí la instrucción: localiza al enemigo, clávalo con fuego, flanquéalo y remátalo.
guide-shooting = Disparar
guide-shooting-help =
    El porcentaje sobre un enemigo es la probabilidad que se tira. Señálalo para ver de dónde sale, y qué harían un acierto y un fallo. Señala una casilla para ver las opciones desde ella.

    Si queda fuera de alcance, la misma orden lleva al soldado a un buen sitio y luego dispara. { $next-enemy } recorre los enemigos a la vista. Las explosiones no fallan, y hieren también a los tuyos.
guide-sight = Vista y alarma
guide-sight-help =
    Un soldado ve a { $sight } casillas. Los muros, los tejados, los setos altos y el humo tapan la vista; la cobertura baja, no. El enemigo solo sabe lo que ven y oyen sus hombres.

    Los centinelas siguen tranquilos hasta que te descubren u oyen disparos, y entonces alertan a su grupo.
guide-ambush = Emboscada
guide-ambush-help =
    Un enemigo tranquilo solo descubre lo que tiene delante, a { $notice } casillas: la mitad si estás a cubierto, y otra vez la mitad a oscuras. Al empezar su turno descubre además a quien esté a { $behind } casillas.

    Ataca antes, y su grupo y quienes lo oigan quedan sorprendidos: en su primer turno solo corren a cubrirse. Los soldados que vigilan dejan pasar a los enemigos tranquilos y disparan en cuanto un amigo abre la emboscada.

    El cuchillo abate sin ruido a un hombre tranquilo, pero el compañero que vea el cuerpo dará la alarma.
guide-night = Noche
guide-night-help =
    A oscuras solo se ve a alguien a { $night-sight } casillas. Donde alumbra una luz, un fuego o una bengala, se le ve como de día. Así que puedes ver a un enemigo que no te ve.

    Disparar delata al tirador hasta su próximo turno. Una luz se apaga con la mano, sin ruido, o de un tiro. El enemigo busca hacia donde oye algo, y sus sargentos llevan bengalas.
guide-orders = Órdenes a toda la escuadra
guide-orders-help =
    Juntos ({ $together }): mientras el enemigo no sepa de ella, la escuadra sigue al soldado elegido y se cubre a su alrededor, donde ningún enemigo conocido la descubra. Si él se detiene al ver a uno, los demás se le unen.

    Vigilar ({ $watch-all }): todo el que puede reserva un disparo para quien se mueva en el turno enemigo.

    Peligro ({ $danger }): muestra adónde pueden disparar en su próximo turno los enemigos conocidos.
guide-camera = La cámara
guide-camera-help =
    { $device ->
        [pad] La palanca derecha desplaza la vista. Con LT pulsado, la gira y la acerca.
       *[mouse] Desplaza la vista con { $pan-up } { $pan-left } { $pan-down } { $pan-right }, arrastrando con el botón derecho o en el borde de la ventana. { $turn-left } y { $turn-right } la giran, y la rueda la acerca.
    } La brújula de arriba a la derecha señala el norte.

    { $floor-up } y { $floor-down } cambian de planta. { $skip } salta el resto del turno enemigo.
guide-winning = Ganar y perder
guide-winning-help =
    Cumple todos los objetivos de arriba a la izquierda, y habrás ganado. Una bandera marca cada uno en el campo, o lo señala desde el borde de la vista.

    Pierdes si nadie queda en pie, o si un objetivo ya no puede cumplirse. Si va mal, los soldados pueden retirarse por la salida verde.

## Marcas

mark-ap = Puntos de acción
mark-ap-help = Un punto dorado por cada punto de acción que le queda al soldado.
mark-health = Salud y temple
mark-health-help = La barra gruesa es la salud, y la fina, el temple. La parte pálida es lo que quitaría la orden señalada.
mark-range = Alcance del movimiento
mark-range-help = El azul es hasta donde llega un movimiento, y el dorado, dos. Tras dos ya no puede disparar.
mark-reach = Alcance del arma
mark-reach-help = El contorno rojo y fino es hasta donde llega el arma. Se ve mientras apuntas.
mark-cover-half = Media cobertura
mark-cover-half-help = Resta un { $half } % a los disparos que llegan por su lado.
mark-cover-full = Cobertura completa
mark-cover-full-help = Resta un { $full } % a los disparos que llegan por su lado.
mark-flanked = Flanqueado
mark-flanked-help = Su cobertura no mira al tirador, y no sirve de nada. En dorado es tu ocasión; en rojo, tu peligro.
mark-odds = Probabilidad de acierto
mark-odds-help = La probabilidad real del soldado elegido, desde la casilla señalada. En dorado, lo flanquea. Entre paréntesis, el movimiento no le deja puntos para disparar en este turno.
mark-alert = Alerta
mark-alert-help = Este enemigo sabe de ti, y luchará.
mark-calm = Tranquilo
mark-calm-help = Este enemigo aún no te ha descubierto.
mark-noticed = Te descubrirían
mark-noticed-help = Un enemigo tranquilo descubre a quien pise las casillas rosas, y a quien acabe el turno en las rayadas. Los cuadros pequeños son de un enemigo que no ves, y que puede haberse movido.
mark-lit = Con luz
mark-lit-help = A un soldado en terreno de tono cálido se le ve como de día.
mark-dark = A oscuras
mark-dark-help = A un soldado en terreno azulado solo se le ve a { $night-sight } casillas, salvo que dispare.
mark-heard = Ruido
mark-heard-help = Un enemigo que no ves hizo ruido aquí.
mark-last-seen = Visto por última vez
mark-last-seen-help = Aquí estaba un enemigo cuando se perdió de vista. Puede haberse movido.
mark-seen = Te vería
mark-seen-help = Este enemigo vería al soldado en la casilla señalada. En naranja, nada lo cubriría de él.
mark-warning = Peligro en el camino
mark-warning-help = Un vigilante conocido dispararía aquí, o el terreno haría daño.
mark-danger = Peligro
mark-danger-help = El próximo turno, los enemigos conocidos alcanzan las casillas rojas desde donde están, y las rayadas tras moverse. La cobertura sigue contando.
mark-objective = Objetivo
mark-objective-help = Aquí hay algo que hacer. Fuera de la vista, su rótulo indica el camino.
mark-exit = Salida
mark-exit-help = Desde las casillas verdes, un soldado puede retirarse y salir vivo de la batalla.
mark-waypoint = Punto de paso
mark-waypoint-help = El camino pasa por aquí, y la siguiente acción se hace desde aquí.
mark-item = Algo que recoger
mark-item-help = Un arma o suministros. Quien pueda usarlos los recoge desde esta casilla o la de al lado.
mark-downed = Caído
mark-downed-help = Está fuera de combate, pero vivo. Un sanitario puede reanimarlo, y cualquiera, estabilizarlo o cargar con él.
mark-captured = Prisionero
mark-captured-help = Se ha rendido, y cuenta como eliminado.
mark-fog = Terreno no visto
mark-fog-help = El terreno se oscurece donde no lo ve ningún soldado tuyo. Puede haber cualquiera.

## Clases

class-infantry-help = Vale para todo: un fusil bueno a cualquier distancia, y granadas para romper coberturas.
class-rocketeer-help = Sus cohetes rompen muros, piezas y vehículos. Lleva pocos, y recarga tras cada uno.
class-medic-help = Es rápido. Cura a los heridos, reanima a los caídos y lanza humo.
class-officer-help = Letal de cerca, y puede moverse tras disparar. Da temple a los que tiene cerca, y puede arengar a uno.
class-scout-help = El mejor tirador de lejos, y flojo de cerca o tras moverse. Búscale buena vista, y déjalo ahí.
class-support-help = Su ametralladora quita temple, acierte o no. Clava a un enemigo mientras los demás lo rodean.
class-rifleman-help = El soldado enemigo corriente, con fusil de cerrojo.
class-rifleman-advice = Castiga quedarse al descubierto. Cúbrete.
class-gunner-help = Vigila un arco, que se pinta en cuanto lo ves, y dispara a todo el que se mueve en él.
class-gunner-advice = Evita su arco. Clávalo, flanquéalo o lanza humo.
class-sniper-help = Marca a un soldado en un turno, y dispara en el siguiente.
class-sniper-advice = Si te marca, corre, sal de su vista o clávalo.
class-pioneer-help = Se acerca bajo el humo, con un subfusil y una granada.
class-pioneer-advice = Vigilar no lo detiene. Clávalo, y dispérsate.
class-sergeant-help = Devuelve el temple a sus hombres, y pide reservas.
class-sergeant-advice = Le conviene un combate largo. Abátelo primero.
class-spotter-help = Marca el terreno, y un turno después cae allí una granada de mortero.
class-spotter-advice = No te apiñes, y sal del terreno que marque.
