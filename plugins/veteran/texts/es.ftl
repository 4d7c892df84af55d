perk-veteran = Veterano
perk-veteran-help = Cada acierto suma un { $aim } % a los demás disparos de la batalla, hasta tres veces.
