## Any campaign

menu-campaign = Campaña
campaign-begin-here = Empieza aquí
campaign-new = Nueva campaña
campaign-begin = Empezar
campaign-none-installed = No hay ninguna campaña instalada.
campaign-faulty = No se puede jugar la campaña: { $cause }
campaign-needs-mod = Esta campaña necesita el mod «{ $name }», que no está instalado o está desactivado.
campaign-day = Día { $day }
campaign-day-title = Día { $day } de { $days }: { $date }
campaign-won = Campaña ganada
campaign-lost = Campaña perdida el día { $day }
campaign-defeats = Batallas perdidas: { $lost }. La campaña acaba con { $most }, o si se pierde la última.
campaign-choose = Elige una misión. Las cifras salen de batallas de prueba en que el ordenador mandó este pelotón, con otros dados. Puedes hacerlo mejor, o peor.
campaign-go-on = Seguir con la campaña
campaign-give-up = Abandonar la batalla
campaign-squad = Pelotón
campaign-kit = Equipo
campaign-promote = Ascender
campaign-memorial = Memorial
question-give-up = La batalla cuenta como perdida. Quienes estén en pie escapan, y los caídos quedan prisioneros.
question-restart = La batalla empieza de nuevo, con otros dados.
question-checkpoint = Se perderá todo lo ocurrido desde el punto de control.
question-delete-campaign = ¿Borrar esta campaña para siempre?
checkpoint-save = Guardar punto de control
checkpoint-load = Volver al punto de control
checkpoint-done = Punto de control guardado
checkpoint-none = Esta campaña aún no tiene punto de control.
ironman = Hombre de hierro
ironman-on = Cada orden se guarda al darla, y nada puede repetirse.
ironman-off = La campaña se guarda sola. También puedes guardar un punto de control, y reiniciar una batalla.
ironman-saved = Hombre de hierro: cada orden se guarda, y no hay vuelta atrás
offer-teaches = Enseña a jugar.
offer-pays = Premio: { $pay }.
offer-experience = más experiencia
offer-passed = Si se deja, el enemigo gana { $asset }.
offer-again = Reforzada desde que la dejaste.
offer-asset = Por una misión que dejaste, el enemigo tiene aquí { $asset }.
odds-working = Calculando las opciones. No hace falta esperar.
odds-line = { $verdict }: este pelotón gana un { $low }–{ $high } %, en { $trials } pruebas del ordenador. Bajas: { $lost }. Heridos: { $wounded }.
odds-good = Favorable
odds-fair = Asequible
odds-even = Incierta
odds-poor = Difícil
odds-grim = Desesperada
squad-count = Pelotón: { $going } de { $most }
squad-goes = Va
squad-stays = Se queda
squad-empty = Alguien tiene que ir
squad-full = Solo pueden ir { $most }: deja antes a otro
squad-wounded = Está demasiado herido para ir
squad-not-here = No está aquí
kit-count = { $count } en el almacén
kit-stores = En el almacén: { $items }. Cada soldado puede llevar una cosa que sepa usar, además de su equipo. Un arma vuelve si vuelve él; un suministro se gasta.
kit-empty = El almacén está vacío. Cada misión ganada paga en equipo, y cada soldado lleva siempre el suyo.
kit-own = Solo el suyo
kit-none-to-give = No hay nada en el almacén que le sirva
promotion-count =
    { $count ->
        [one] 1 soldado pendiente
       *[other] { $count } soldados pendientes
    }
promotion-due = Ascenso pendiente
promotion-not-due = No le toca ascender
promotion-pick = Se ha ganado un ascenso. Elige una de estas dos ventajas: la conserva para siempre, y la otra se pierde.
soldier-rested = Descansado
soldier-tired = Cansado
soldier-wounded =
    { $days ->
        [one] Herido: 1 día
       *[other] Herido: { $days } días
    }
soldier-experience = Experiencia: { $experience }. Su próximo ascenso pide { $needed }. Se gana combatiendo y cumpliendo objetivos, no matando.
soldier-experience-full = Experiencia: { $experience }. Ya tiene todos sus ascensos.
soldier-rename = Cambiar el nombre
rename-type = Escribe su nuevo nombre y pulsa Intro.
rename-length = Un nombre tiene de 1 a { $most } letras
rename-taken = Otro soldado se llama así
record-battles = Batallas
record-wounds = Heridas
record-shots = Disparos
record-hits = Aciertos
record-felled = Abatidos
record-healing = Curado
report-won = Jornada ganada en { $place }. Cada uno de los que vuelven gana { $experience } de experiencia.
report-lost = Jornada perdida en { $place }. Cada uno de los que vuelven gana { $experience } de experiencia.
report-squad = Quienes combatieron estarán cansados mañana, y perderán algo de puntería y de paso, así que los relevan los descansados si los hay. En Pelotón puedes elegir a otros.
report-pay = Para el almacén: { $names }.
report-joined = Reemplazos: { $names }.
report-defeats-left =
    { $left ->
        [one] Otra batalla perdida pondrá fin a la campaña.
       *[other] { $left } batallas perdidas más pondrán fin a la campaña.
    }
toll-killed = Muerto
toll-captured = Prisionero
memorial-count =
    { $count ->
        [one] 1 nombre
       *[other] { $count } nombres
    }
fate-record = { $name }, { $class }. Batallas: { $battles }. Heridas: { $wounds }.
fate-killed = Muerto en { $place }, { $date }.
fate-captured = Quedó herido en { $place }, { $date }, y cayó prisionero.
mods-brings-campaigns =
    { $count ->
        [one] 1 campaña
       *[other] { $count } campañas
    }

## Ten days in Normandy

normandy = Diez días en Normandía
normandy-opening = Junio de 1944. Tu sección salta de noche tras la playa de Utah, y debe mantener abierto el camino al interior hasta que desembarque el ejército. Tienes diez hombres, de los que cada día salen seis, y dos misiones para elegir. Los heridos tardan días en sanar, y los muertos no vuelven. Puedes perder una batalla y seguir; si pierdes tres, o la última, se acabó.
normandy-victory = La línea aguantó. Las playas están unidas, el camino de Cherburgo está abierto, y divisiones frescas pasan junto a tus pozos. La sección vuelve a Inglaterra en julio, en muchos menos camiones de los que llenaba.
normandy-defeat = Retiran a la sección del frente, y lo que queda de ella se reparte entre las demás compañías. Otros terminan el trabajo, más tarde y a mayor precio.
normandy-june-6 = 6 de junio
normandy-june-7 = 7 de junio
normandy-june-8 = 8 de junio
normandy-june-9 = 9 de junio
normandy-june-10 = 10 de junio
normandy-june-11 = 11 de junio
normandy-june-12 = 12 de junio
normandy-june-13 = 13 de junio
normandy-june-14 = 14 de junio
normandy-june-15 = 15 de junio
asset-sniper = un francotirador
asset-gun = una ametralladora
asset-mortar = un observador de mortero
asset-patrol = otro fusilero
asset-pioneer = un zapador de asalto
asset-sergeant = un sargento
asset-flamer = un lanzallamas
normandy-later-1 = Volvió a la granja familiar, y jamás plantó un seto.
normandy-later-2 = Siguió en el ejército, y enseñó a una generación de reclutas a agachar la cabeza.
normandy-later-3 = Se hizo maestro, y hablaba de Normandía una vez al año.
normandy-later-4 = Regresó en 1947, se casó con una chica de Carentan y se dedicó a la sidra.
normandy-later-5 = Condujo un autobús urbano treinta años, y nunca llegó tarde.
normandy-later-6 = Lo hirieron en Holanda aquel otoño, y volvió a casa cojeando.
normandy-later-7 = Estudió medicina, y trajo al mundo a medio pueblo.
normandy-later-8 = Abrió un taller, y escribía a todos los demás cada Navidad.
normandy-later-9 = Nunca echó raíces, y durmió mal el resto de su vida.
normandy-later-10 = Fue cartero, y conocía por su nombre a cada perro de su ruta.
normandy-later-11 = Vivió hasta los noventa y cuatro, y fue el último en acudir a las reuniones.
normandy-later-12 = Se aficionó a la pesca, y no quiso un arma en casa.
