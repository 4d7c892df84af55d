status-surprised = Surprised
status-surprised-help = Caught off guard. In his first turn he can only make one move, to run for cover.
