status-surprised = Sorprendido
status-surprised-help = Lo han pillado desprevenido. En su primer turno solo puede moverse una vez, para ponerse a cubierto.
