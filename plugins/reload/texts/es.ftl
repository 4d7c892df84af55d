action-reload = Recargar
action-reload-help = Vuelve a cargar el arma.
refusal-weapon-full = El arma ya está cargada.
