action-shoot = Disparar
action-shoot-help = Dispara a un enemigo a tiro. Rodea su cobertura para tener más probabilidad.
