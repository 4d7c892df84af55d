perk-veteran = Veteran
perk-veteran-help = Each hit adds { $aim }% to every later shot in the battle, up to three times.
