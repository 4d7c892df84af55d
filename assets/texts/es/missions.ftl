mission-untitled = Combate

# `ID-briefing` is that of the edition for `basic`, and of old saves.
mission-glider = El planeador
mission-glider-briefing = 6 de junio de 1944, al amanecer. Tu planeador ha caído en el campo equivocado, a kilómetros del resto de la compañía. Tras los setos, al noreste, hay una granja con un camión en el patio y unos centinelas que aún no te han visto. Ve por el manzanal o por el trigal, rodea sus coberturas y hazte con ese camión.
mission-glider-clear = Despeja el camino y la granja
mission-glider-truck = Hazte con el camión
mission-glider-landed = Los seis enteros, y solo nos han visto las vacas. Al camino se sale por el hueco del norte.
mission-glider-roadblock = Hay un control en el camino y mira hacia aquí. Por el hueco del seto del este le ganaríamos la espalda.
mission-glider-orchard = Este manzanal llega hasta la parte de atrás del patio.
mission-glider-farm = Ahí está nuestro camión. Vigilarán la entrada, así que pegaos a los muros.
mission-glider-taken = Tiene las llaves puestas y medio depósito.
mission-glider-full-briefing = 6 de junio de 1944, al amanecer. Tu planeador ha caído en el campo equivocado, lejos de la compañía. Al noreste hay una granja con un camión en el patio y unos centinelas que aún no te han visto. Una ametralladora cubre la entrada: ve por el manzanal, o clava al tirador con fuego mientras otros lo rodean. Hazte con el camión antes de que llegue la patrulla. Si la cosa se tuerce, retírate por detrás del planeador.
mission-glider-gun = Ahí está el camión, y una ametralladora en la entrada. Hasta un tiro fallado lo pone nervioso. Fuego hasta dejarlo clavado, y luego lo rodeamos.
mission-glider-patrol = La patrulla de la mañana, por el camino del este. Llevamos aquí demasiado tiempo.

mission-village = El pueblo
mission-village-briefing = Mediodía. La carretera del río cruza Sainte-Marie-du-Mont, y un mortero la bate desde el huerto que hay tras la iglesia. En la otra punta, en el piso alto de la casona, la guarnición guarda los planos de las defensas del río. Silencia el mortero, hazte con los planos y despeja el pueblo. La calle mayor va derecha a la plaza y a sus guardias; las callejas los rodean.
mission-village-mortar = Destruye el mortero
mission-village-plans = Coge los planos de la casona
mission-village-clear = Despeja el pueblo
mission-village-start = El mortero, al noroeste; la casona, al noreste. Primero uno y luego otro, y sin separarnos.
mission-village-blast = A ese mortero las balas no le hacen nada. Ponédmelo a tiro o lanzadle una granada.
mission-village-upstairs = Esa es la casona. Una puerta da a la entrada y otra al costado, y los planos están arriba.
mission-village-silenced = Se acabó el mortero. La carretera está a salvo.
mission-village-relief = Van a volar el puente esta noche. Y llegan refuerzos por la carretera del norte. ¡Despejad el pueblo!
mission-village-full-briefing = Mediodía. La carretera del río cruza Sainte-Marie-du-Mont. Un mortero dispara desde el huerto de la iglesia adonde le indican sus observadores: sal del terreno marcado y abate a los de la radio. En el piso alto de la casona, junto a un francotirador, están los planos de las defensas del río. Destruye el mortero y coge los planos; después recibirás la orden de despejar el pueblo. Una ametralladora enfila la calle mayor; las callejas la rodean. En cinco rondas llegarán tropas de asalto. La salida es la carretera a tu espalda.
mission-village-orders = El mortero, al noroeste; la casona, al noreste. Hay centinelas en la plaza: fuera del terreno que vigilan, a cubierto y sin amontonarse.
mission-village-demolish = A ese mortero las balas no le hacen nada. Un cohete o una granada sí, y cualquiera puede demolerlo a mano.
mission-village-manor = Esa es la casona, y los planos están arriba. Ojo con las ventanas.
mission-village-plans-read = Van a volar el puente esta noche. Despejad el pueblo, que hay que llegar antes.
mission-village-engines = Motores en la carretera del norte. Tropas de asalto, y vendrán tras el humo.

mission-bridge = El puente
mission-bridge-briefing = Al anochecer. Los carros que vienen de las playas necesitan el último puente de piedra sobre el río, y el enemigo lo ha minado. Hay dos ametralladoras atrincheradas al otro extremo y un tirador en el campanario. Cruza tras una cortina de humo, o da un rodeo por la pasarela del molino, al oeste, o por el vado, al este. Desactiva las dos cargas y despeja la otra orilla.
mission-bridge-span = Desactiva las cargas del puente
mission-bridge-abutment = Desactiva las cargas de la otra orilla
mission-bridge-clear = Despeja la otra orilla
mission-bridge-start = Esas ametralladoras apuntan al puente y de ahí no se moverán. Sus flancos son otra historia.
mission-bridge-mill = Las ventanas altas del molino dominan el puente. Dejadme subir.
mission-bridge-crossed = Ya estamos al otro lado. Ojo con el campanario y con las casas de la carretera.
mission-bridge-wires = ¡Cables cortados! Pero toda la orilla sabe ya que estamos aquí.
mission-bridge-full-briefing = Al anochecer. Los carros de las playas necesitan el último puente de piedra sobre el río, y el enemigo lo ha minado. Dos ametralladoras lo barren desde el otro extremo y hay un francotirador en el campanario. Clávalos con fuego y cruza tras el humo, o gánales el flanco por la pasarela del molino, al oeste, o por el vado, al este. Desactiva las dos cargas y despeja la otra orilla. En cinco rondas llegarán sus zapadores, con un lanzallamas. La salida es la carretera a tu espalda.
mission-bridge-orders = Esas ametralladoras disparan a todo el que se mueva en su arco. Hay que clavarlas, cegarlas o ganarles el flanco.
mission-bridge-sappers = Zapadores por la carretera del norte, y uno lleva depósitos a la espalda. Separaos y que no se acerque.

mission-lane = El camino hondo
mission-lane-briefing = Al amanecer. Una columna va hacia las playas por un camino hondo: un carro, un semioruga con fusileros a bordo y un coche de mando. No tienes blindados, pero los taludes no le dejan sitio y no sabe que estás aquí. Destruye el carro de costado o mínale el paso, y los demás quedarán atrapados detrás. Nada debe llegar al extremo oeste del camino. Hay un cohete de repuesto en la caja de suministros. La salida es el manzanal a tu espalda.
mission-lane-column = Destruye la columna antes de que pase
mission-lane-through = Llega al extremo oeste del camino
mission-lane-orders = Motores, al este. Quien lleve las minas, que ponga las dos en el camino. Los demás, atrás, a la charca: un seto no nos ocultará.
mission-lane-armour = De frente, un cohete solo araña a un carro. Dejadlo pasar y le daré de costado. Si me quedo sin cohetes, quien empiece el turno pegado a su trasera puede destruirlo a mano.
mission-lane-escaping = ¡Que se nos escapan!

mission-advance = El cruce
mission-advance-briefing = Mediodía. El primer carro ha subido de la playa, y el cruce de Les Forges le cierra el paso. Las ametralladoras cubren los campos, y las balas no le hacen nada; pero tras los setos esperan cazacarros, y un impacto en el costado basta. Abre paso con el carro en campo abierto, y con tus hombres donde se cierran los setos. Toma el cruce y despéjalo. En seis rondas llegarán blindados enemigos por el norte. La salida es la carretera a tu espalda.
mission-advance-crossroads = Toma el cruce
mission-advance-clear = Despeja la aldea
mission-advance-orders = Que Bulldog no se nos adelante. Un cazacarros puede salir del seto del fondo y destruirlo en un turno. Quien esté junto al jeep puede subirse.
mission-advance-hunters = Yo me pondría en ese seto con un Panzerfaust. Que el carro no se acerque hasta que echemos un vistazo.
mission-advance-tank = ¡Carro en la carretera del norte! El primero que enseñe el costado está perdido.

mission-arena = Arena
mission-arena-briefing = Dos escuadras iguales en un campo simétrico y con las mismas reglas. Gana quien mantenga el centro sin ningún enemigo dentro.

mission-stick = El salto disperso
mission-stick-briefing = 6 de junio, la una de la madrugada. El avión dio un bandazo al saltar, y tu grupo ha caído en tres parejas, a varios campos unas de otras. Lleva a los seis, vivos, al granero que hay al sur de la carretera; entonces sabrás dónde sigue apagada la baliza de los guías. A oscuras un centinela descubre poco, pero un farol te deja ver desde lejos, y un disparo también. Habrá batidas antes de ocho rondas. La salida es el huerto al oeste del granero.
mission-stick-gather = Reúne a los seis en el granero
mission-stick-beacon = Enciende la baliza
mission-stick-landed = Nadie ha caído cerca de nadie. Id al granero, seguid a oscuras y no empecéis un combate que dos hombres no puedan terminar.
mission-stick-lamp = Un control, bajo el farol. Yo los veo y ellos a mí no. Que siga así.
mission-stick-gathered = Estamos todos. La baliza está en el campo del noreste, con un puesto de guardia encima. Colocaos a oscuras y disparad todos a la vez.

mission-battery = La batería
mission-battery-briefing = Las cuatro de la madrugada. Tras la alambrada hay tres cañones que apuntan a la playa, y las lanchas llegan al alba. Inutiliza los tres y vuelve al campo del que partes. Aquí hay muchos más hombres de los que puedes combatir a la vez, pero casi todos están junto al fuego. La entrada tiene luz y una ametralladora; el lado oeste está a oscuras. Puede hacerse sin un solo disparo. Si el campamento despierta, vendrá ayuda; el relevo llega de todos modos en doce rondas.
mission-battery-west = Inutiliza el cañón oeste
mission-battery-middle = Inutiliza el cañón central
mission-battery-east = Inutiliza el cañón este
mission-battery-out = Retírate al campo del suroeste
mission-battery-orders = Cuchillo si hace falta, y balas si no queda otra. Un solo hombre inutiliza un cañón, y cuantos menos entren, menos habrá que ver.
mission-battery-sentry = Un centinela, y solo mira hacia un lado. Id por la espalda o dejadlo en paz, pero no acabéis el turno a su lado.
mission-battery-spiked = Ese era el último. Ahora fuera, por donde vinimos.
mission-battery-roused = ¡El campamento está en pie! Tendrán camiones aquí en minutos.

mission-junction = Defender el cruce
mission-junction-briefing = Al amanecer. En Neuville se juntan cinco caminos, y quien tenga el cruce tiene la ruta del sur. Has llegado antes. El enemigo viene del norte, por la carretera y por el manzanal, y llegarán más por el camino del este. Mantenlo fuera del cruce, con uno de los tuyos dentro, durante siete rondas. Si lo ocupa él solo dos rondas, se pierde. Hay tiempo para buscar buen terreno, y nada más.
mission-junction-hold = Defiende el cruce siete rondas seguidas, sin enemigos en él
mission-junction-take = Tomar el cruce
mission-junction-orders = Uno se queda en el cruce, pase lo que pase. Los demás, buscad un muro que mire al norte y vigilad.
mission-junction-flank = ¡Más, por el camino del este! Los tenemos detrás del muro.

mission-rescue = El piloto
mission-rescue-briefing = Al anochecer. Un piloto de planeador yace herido en el patio del molino, al otro lado de la marisma, y piensan llevárselo esta noche. Que llegue un sanitario, o cargad con él, y traedlo al embarcadero del suroeste. La calzada es corta y está vigilada; el paso del norte es largo y no lo está. Una escolta viene a por él en siete rondas.
mission-rescue-pilot = Lleva al piloto al embarcadero
mission-rescue-find = Llega hasta el piloto en el patio del molino
mission-rescue-orders = Está en el patio del molino, y no puede andar. Nada de granadas cerca de él.
mission-rescue-found = Ahí está. Ponedlo en pie, y de vuelta a la barca.
mission-rescue-escort = Ahí viene su escolta, por la carretera del este.

mission-prisoner = El comandante
mission-prisoner-briefing = De noche. Un comandante de estado mayor duerme en la casa de labor, y sabe dónde caerá el contraataque. Cógelo vivo: clávalo con fuego y pon a un hombre a su lado, sin que tenga cerca a nadie sereno, o hiérelo y quédate junto a él. El portón está iluminado; el muro del manzanal tiene un hueco. Su coche sale al acabar la ronda doce.
mission-prisoner-major = Captura vivo al comandante
mission-prisoner-maps = Coge sus mapas
mission-prisoner-orders = Muerto no nos sirve. Primero los guardias, y luego a asustarlo.
mission-prisoner-seen = Es ese, junto a la mesa de los mapas.

mission-steeple = Los francotiradores
mission-steeple-briefing = Mediodía. Tres francotiradores cierran la carretera desde el alba entre las ruinas de Saint-Côme. Cada uno marca a un hombre en un turno y dispara al siguiente: el marcado debe correr, quitarse de su vista o lograr que lo claven. Avanza por el cementerio, o por los huertos del sur. Un convoy de ambulancias pasará tras la ronda catorce, esté despejada o no.
mission-steeple-snipers = Silencia a los tres francotiradores
mission-steeple-orders = Estarán arriba, con buena vista. Que nadie se quede quieto si lo marcan.
mission-steeple-last = Queda uno. Ahora, nada de descuidos.

mission-courier = El enlace
mission-courier-briefing = Al amanecer. Un oficial de transmisiones lleva las nuevas claves, y el regimiento que las necesita está al otro lado de las avanzadas enemigas. Llévalo vivo al bosque del noreste. El trigal es rápido y abierto, y la orilla del arroyo, lenta y oculta. Una patrulla os sigue el rastro, y llegará en cinco rondas.
mission-courier-wood = Lleva al enlace al bosque
mission-courier-orders = El enlace va en medio, y es el último en cruzar cualquier hueco.
mission-courier-behind = ¡Patrulla a la espalda! Que no se pare.

mission-rearguard = La retaguardia
mission-rearguard-briefing = Al anochecer. Graignes arde, y sois los últimos que quedan. Saca al menos a cuatro hombres por la senda de la marisma, al oeste. Un piquete ya os ha rodeado y cierra el paso, en el puente y en la presa que hay al sur, y el grueso os pisa los talones, con más cada pocas rondas. No puedes con todos. No lo intentes.
mission-rearguard-out = Retira al menos a cuatro hombres por la senda
mission-rearguard-orders = Al oeste, y sin parar. Romped el piquete por un solo paso, y echad humo detrás.
mission-rearguard-behind = ¡Ahí vienen, desde el pueblo!

mission-streets = Casa por casa
mission-streets-briefing = Mediodía. El enemigo dirige la defensa de Carentan con dos radios, en el piso alto de la posada y del cuerpo de guardia, al otro lado de la calle. Corta las dos. Una ametralladora barre la calle, así que ve por las casas: todas tienen puerta trasera, y se puede entrar por las ventanas bajas. Ha pedido ayuda, y llegará en seis rondas.
mission-streets-inn = Corta la radio de la posada
mission-streets-guardhouse = Corta la radio del cuerpo de guardia
mission-streets-orders = Fuera de la calle. Que alguien esté listo para disparar antes de abrir una puerta.
mission-streets-help = Han pedido ayuda. ¡Zapadores, por el extremo este!

mission-strongpoint = El fortín
mission-strongpoint-briefing = Al amanecer. Dos búnkeres de hormigón cubren en Azeville la carretera del norte, y ningún proyectil los ha mellado. Su munición está en el patio que los separa: pon una carga en cada pila. El frente es terreno pelado, lleno de cráteres y batido por dos ametralladoras. La zanja de drenaje del sur sale tras la alambrada. Su reserva está a siete rondas.
mission-strongpoint-north = Pon una carga en la pila norte
mission-strongpoint-south = Pon una carga en la pila sur
mission-strongpoint-orders = Humo para las ametralladoras, o por la zanja. Esos proyectiles van en cajas de acero: hay que llegar y poner la carga a mano.
mission-strongpoint-reserve = Su reserva está en la carretera del este. ¡Acabad ya!

mission-ridge = El contraataque
mission-ridge-briefing = Al amanecer. El enemigo ha reunido blindados para un último empujón sobre Carentan, y solo tu seto se interpone. Sus hombres forman en los campos del oeste, y por la carretera seguirán un semioruga y un carro. Destruye los dos antes de que lleguen a la carretera del pueblo, a tu espalda. Golpea mientras se reúnen, o atrinchérate en el camino hondo; nos han prometido un carro para la ronda cuatro. Hay cohetes de repuesto junto a la granja.
mission-ridge-armour = Destruye el carro y el semioruga
mission-ridge-through = Los blindados han llegado al pueblo.
mission-ridge-orders = Esto es lo último. Primero sus hombres, y los cohetes, para los costados de los blindados.
mission-ridge-engines = ¡Motores en la carretera del oeste!
mission-ridge-friend = ¡Ese es nuestro! Que no se le acerquen los cazacarros.
